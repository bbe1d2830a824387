// The codex scene, which describes every creature, item and other entity that the player has seen in any run.

#include "game/messages/behaviour_text.hpp"
#include "game/profile/discoveries.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

void draw_codex(const PlayerDiscoveries& discoveries, MenuFocusState& menu, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    const std::vector<Ref<Prototype>> discovered = discoveries.codex_entries(catalog);
    ListDialog list_dialog{ui.localizer("menu_codex")};
    for (const Ref<Prototype> kind : discovered) {
        list_dialog.rows.push_back(
            {content::capitalized(ui.localizer.entity_name(kind)),
             {ui.localizer(content::text_key_for("chapter", codex_chapter_of(catalog[kind]))),
              content::MessageTone::faint},
             kind});
    }
    if (menu.focus < std::ssize(discovered)) {
        const Prototype& prototype = catalog[discovered[menu.focus]];
        list_dialog.details = messages::build_description(ui.localizer, {discovered[menu.focus]});
        if (const auto& health = prototype.find<Health>(); health && prototype.find<Actor>()) {
            const Attack attack = prototype.find<Attack>().value_or(Attack{});
            list_dialog.details.lines.push_back({ui.localizer(
                "codex_figures",
                {{"health", health->max}, {"damage", messages::range_text(ui.localizer, attack.damage.range())}})});
        }
    }
    draw_list_dialog(ui, list_dialog, menu);
}

} // namespace

ecs::Scene codex_scene() {
    return menu_scene<draw_codex, close_on_key<InputAction::codex>, close_on_back>();
}

} // namespace game::window

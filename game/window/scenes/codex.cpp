// All that the player has met.

#include "game/prose/behaviour.hpp"
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

void draw_codex(const Session& session, Menu& menu, Widgets ui) {
    const Catalog& catalog = ui.words.catalog();
    const std::vector<Ref<Prototype>> met = session.lore.codex(catalog);
    Listing listing{ui.words("menu_codex")};
    for (const Ref<Prototype> kind : met) {
        listing.rows.push_back(
            {content::capitalised(ui.words.name(kind)),
             {ui.words(content::key_for("chapter", chapter_of(catalog[kind]))), content::Tone::faint},
             kind});
    }
    if (menu.focus < std::ssize(met)) {
        const Prototype& thing = catalog[met[menu.focus]];
        listing.details = prose::explain(ui.words, met[menu.focus]);
        if (const auto& health = thing.find<Health>(); health && thing.find<Actor>()) {
            const Attack attack = thing.find<Attack>().value_or(Attack{});
            listing.details.lines.push_back(
                {ui.words("codex_figures", {{"health", health->max},
                                            {"damage", prose::span_text(ui.words, attack.damage.span())}})});
        }
    }
    draw_listing(ui, listing, menu);
}

} // namespace

ecs::Scene codex_scene() {
    return menu_scene<draw_codex, close_by<Action::codex>, back_out>();
}

} // namespace game::window

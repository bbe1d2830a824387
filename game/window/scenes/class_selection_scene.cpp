// The scene in which the player chooses a character class for a new run.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

void focus_on_last_class(const NewRunOptions& next_run, const Catalog& catalog, MenuFocusState& menu) {
    const Ref<PlayerClass> last = catalog.all<PlayerClass>().find(next_run.player_class);
    menu.focus = catalog.class_or_default(last).index;
}

void draw_classes(MenuFocusState& menu, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    ListDialog list_dialog{ui.localizer("classes_title")};
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        list_dialog.rows.push_back({catalog[player_class].name, {}, catalog[player_class].body});
    }
    const PlayerClass& player_class = catalog[Ref<PlayerClass>{menu.focus}];
    std::vector<std::string> starting_items;
    std::ranges::transform(player_class.kit, std::back_inserter(starting_items),
                           [&](Ref<Prototype> kind) { return ui.localizer.entity_name(kind); });
    list_dialog.details = messages::build_description(ui.localizer, player_class.body);
    list_dialog.details.title = player_class.name;
    list_dialog.details.lines.insert(list_dialog.details.lines.begin(), {player_class.description});
    list_dialog.details.lines.push_back(
        {ui.localizer("classes_kit", {{"health", catalog[player_class.body].find<Health>().value_or(Health{}).max},
                                      {"list", ui.localizer.join(starting_items)}}),
         content::MessageTone::good});
    list_dialog.row_actions = {{ui.localizer("menu_start")}};
    draw_list_dialog(ui, list_dialog, menu);
}

void choose_class(ecs::Reader<MenuChoice> choices, const Catalog& catalog, RunSwitcher runs,
                  SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        runs.next_run.player_class = catalog.id(Ref<PlayerClass>{index});
        runs.start_run();
        director.swap(SceneId::play);
    }
}

} // namespace

void start_new_run(const RunSwitcher& runs, SceneDirector& director) {
    if (runs.setup.loaded.content->catalog.all<PlayerClass>().refs().size() > 1) {
        director.push(SceneId::class_selection);
    } else {
        runs.start_run();
        director.swap(SceneId::play);
    }
}

ecs::Scene class_selection_scene() {
    ecs::Scene scene = menu_scene<draw_classes, choose_class, close_on_back>();
    scene.enter.add<focus_on_last_class>();
    return scene;
}

} // namespace game::window

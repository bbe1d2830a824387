// The scene in which the player chooses a character class and the options for a new run.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

void focus_on_last_class(const NewRunOptions& next_run, const Catalog& catalog, MenuFocusState& menu) {
    const Ref<PlayerClass> last = catalog.all<PlayerClass>().find(next_run.player_class);
    menu.focus = catalog.class_or_default(last).index;
}

bool is_turned_on(const NewRunOptions& next_run, const Catalog& catalog, Ref<StartOption> option) {
    return std::ranges::count(next_run.to_start_options(catalog).options, option) > 0;
}

messages::EntityDescription describe_class(const content::Localizer& localizer, const PlayerClass& player_class) {
    std::vector<std::string> starting_items;
    std::ranges::transform(player_class.kit, std::back_inserter(starting_items),
                           [&](Ref<Prototype> kind) { return localizer.entity_name(kind); });
    messages::EntityDescription details = messages::build_description(localizer, {player_class.body});
    details.title = player_class.name;
    details.lines.insert(details.lines.begin(), {player_class.description});
    details.lines.push_back(
        {localizer("classes_kit",
                   {{"health", localizer.catalog()[player_class.body].find<Health>().value_or(Health{}).max},
                    {"list", localizer.join(starting_items)}}),
         content::MessageTone::good});
    return details;
}

/// The list has the classes first, and then the options.
void draw_classes(const NewRunOptions& next_run, MenuFocusState& menu, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    ListDialog list_dialog{ui.localizer("classes_title")};
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        list_dialog.rows.push_back({catalog[player_class].name, {}, catalog[player_class].body});
    }
    const int focused_option = menu.focus - static_cast<int>(list_dialog.rows.size());
    std::vector<std::string> turned_on;
    for (const Ref<StartOption> option : catalog.all<StartOption>().refs()) {
        const bool is_on = is_turned_on(next_run, catalog, option);
        list_dialog.rows.push_back({catalog[option].name,
                                    {ui.localizer(is_on ? "mod_on" : "mod_off"),
                                     is_on ? content::MessageTone::good : content::MessageTone::faint}});
        if (is_on) {
            turned_on.push_back(catalog[option].name);
        }
        if (option.index == focused_option) {
            list_dialog.details = {catalog[option].name, {{catalog[option].description}}};
            list_dialog.row_actions = {{ui.localizer(is_on ? "menu_turn_off" : "menu_turn_on")}};
        }
    }
    if (focused_option < 0) {
        list_dialog.details = describe_class(ui.localizer, catalog[Ref<PlayerClass>{menu.focus}]);
        list_dialog.row_actions = {{ui.localizer("menu_start")}};
    }
    list_dialog.footer =
        turned_on.empty() ? "" : ui.localizer("summary_options", {{"list", ui.localizer.join(turned_on)}});
    draw_list_dialog(ui, list_dialog, menu);
}

void choose_class_or_option(ecs::Reader<MenuChoice> choices, const Catalog& catalog, RunSwitcher runs,
                            SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild) {
    for (const auto [index, row_action] : choices) {
        if (const Ref<StartOption> option{index - static_cast<int>(catalog.all<PlayerClass>().refs().size())};
            !option) {
            runs.next_run.player_class = catalog.id(Ref<PlayerClass>{index});
            runs.start_run();
            director.swap(SceneId::play);
        } else if (std::erase_if(runs.next_run.options, [&](const std::string& id) {
                       return catalog.all<StartOption>().find(id) == option;
                   }) == 0) {
            runs.next_run.options.push_back(catalog.id(option));
        }
        rebuild.send({});
    }
}

} // namespace

void start_new_run(const RunSwitcher& runs, SceneDirector& director) {
    if (const Catalog& catalog = runs.setup.loaded.content->catalog;
        catalog.all<PlayerClass>().refs().size() > 1 || !catalog.all<StartOption>().refs().empty()) {
        director.push(SceneId::class_selection);
    } else {
        runs.start_run();
        director.swap(SceneId::play);
    }
}

ecs::Scene class_selection_scene() {
    ecs::Scene scene = menu_scene<draw_classes, choose_class_or_option, close_on_back>();
    scene.enter.add<focus_on_last_class>();
    return scene;
}

} // namespace game::window

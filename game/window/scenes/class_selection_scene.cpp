// The scene in which the player chooses a character class, a rank and the options for a new run.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// A resource with the highest rank that each class may start at, in the catalog's order.
struct OpenRanks {
    std::vector<int> by_class;
};

void load_open_ranks(const SettingsAndContent& setup, const Catalog& catalog, OpenRanks& open) {
    const std::vector<RunListEntry> history = list_history(setup.folder);
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        open.by_class.push_back(highest_open_rank(history, catalog, player_class));
    }
}

/// Each tab is a rank.
void focus_on_last_choice(const NewRunOptions& next_run, const Catalog& catalog, const OpenRanks& open,
                          MenuFocusState& menu) {
    const Ref<PlayerClass> last = catalog.all<PlayerClass>().find(next_run.player_class);
    menu.focus = catalog.class_or_default(last).index;
    menu.tab = std::min(next_run.rank, open.by_class[menu.focus]);
    menu.keeps_focus_across_tabs = true;
}

/// Returns the options that have their own switch, which are those that belong to no rank.
std::vector<Ref<StartOption>> switchable_options(const Catalog& catalog) {
    std::vector<Ref<StartOption>> options = catalog.all<StartOption>().refs();
    std::erase_if(options, [&](Ref<StartOption> option) { return catalog[option].rank > 0; });
    return options;
}

/// Adds the rule that the rank brings, and the names of the lower ranks' rules.
void describe_rank(messages::EntityDescription& details, int rank, const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    std::vector<std::string> lower;
    for (const Ref<StartOption> ref : catalog.all<StartOption>().refs()) {
        if (const StartOption& option = catalog[ref]; option.rank > 0 && option.rank == rank) {
            details.lines.push_back(
                {localizer("classes_rank_rule",
                           {{"rank", rank}, {"name", option.name}, {"text", option.description}}),
                 MessageTone::notable});
        } else if (option.rank > 0 && option.rank < rank) {
            lower.push_back(option.name);
        }
    }
    if (!lower.empty()) {
        details.lines.push_back(
            {localizer("classes_lower_ranks", {{"list", localizer.join(lower)}}), MessageTone::faint});
    }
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
         MessageTone::good});
    return details;
}

/// The list has the classes first, and then the options.
void draw_classes(const NewRunOptions& next_run, const OpenRanks& open, MenuFocusState& menu, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    ListDialog dialog{ui.localizer("classes_title")};
    const int highest_open = std::ranges::max(open.by_class);
    for (int rank = 0; highest_open > 0 && rank <= highest_open; ++rank) {
        dialog.tabs.push_back(ui.localizer(rank == 0          ? "classes_no_rank"
                                           : rank == menu.tab ? "classes_rank"
                                                              : "classes_rank_number",
                                           {{"rank", rank}}));
    }
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        const bool is_open = menu.tab <= open.by_class[player_class.index];
        dialog.rows.push_back({catalog[player_class].name,
                               {is_open ? "" : ui.localizer("classes_locked"), MessageTone::faint},
                               catalog[player_class].body});
        if (player_class.index == menu.focus) {
            // The rank comes first, because a player who has opened ranks already knows the classes.
            messages::EntityDescription ranks;
            is_open ? dialog.row_actions.push_back({ui.localizer("menu_start")})
                    : ranks.lines.push_back(
                          {ui.localizer("classes_how_to_open", {{"rank", menu.tab - 1}}), MessageTone::bad});
            describe_rank(ranks, menu.tab, ui.localizer);
            dialog.details = describe_class(ui.localizer, catalog[player_class]);
            dialog.details.lines.insert(dialog.details.lines.begin(), ranks.lines.begin(), ranks.lines.end());
        }
    }
    std::vector<std::string> turned_on;
    for (const Ref<StartOption> option : switchable_options(catalog)) {
        const bool is_on = is_turned_on(next_run, catalog, option);
        if (std::ssize(dialog.rows) == menu.focus) {
            dialog.details = {catalog[option].name, {{catalog[option].description}}};
            dialog.row_actions = {{ui.localizer(is_on ? "menu_turn_off" : "menu_turn_on")}};
            if (catalog[option].unranked) {
                dialog.details.lines.push_back({ui.localizer("classes_unranked"), MessageTone::faint});
            }
        }
        dialog.rows.push_back(
            {catalog[option].name,
             {ui.localizer(is_on ? "mod_on" : "mod_off"), is_on ? MessageTone::good : MessageTone::faint}});
        if (is_on) {
            turned_on.push_back(catalog[option].name);
        }
    }
    dialog.footer = !turned_on.empty() ? ui.localizer("summary_options", {{"list", ui.localizer.join(turned_on)}})
                    : highest_open == 0 && catalog.highest_rank() > 0
                        ? ui.localizer("classes_ranks_exist", {{"count", catalog.highest_rank()}})
                        : "";
    draw_list_dialog(ui, dialog, menu);
}

void choose_class_or_option(ecs::Reader<MenuChoice> choices, const Catalog& catalog, const OpenRanks& open,
                            const MenuFocusState& menu, RunSwitcher runs, SceneDirector& director,
                            ecs::Writer<WidgetRebuildRequest> rebuild) {
    std::vector<std::string>& chosen = runs.next_run.options;
    for (const auto [index, row_action] : choices) {
        if (const auto position = index - std::ssize(open.by_class); position >= 0) {
            const Ref<StartOption> option = switchable_options(catalog)[position];
            if (std::erase_if(chosen, [&](const std::string& id) {
                    return catalog.all<StartOption>().find(id) == option;
                }) == 0) {
                chosen.push_back(catalog.id(option));
            }
        } else if (menu.tab <= open.by_class[index]) {
            runs.next_run.player_class = catalog.id(Ref<PlayerClass>{index});
            runs.next_run.rank = menu.tab;
            runs.start_run();
            director.swap(SceneId::play);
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
    scene.enter.add<reset_resource<OpenRanks>, load_open_ranks, focus_on_last_choice>();
    return scene;
}

} // namespace game::window

// The two scenes that list runs: saved runs that can be resumed, and the history of ended runs, with the records.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

struct ListedRuns {
    /// The runs, newest first.
    std::vector<RunListEntry> entries;
    HistoryOrder order = HistoryOrder::date;
};

/// The first tabs of the history. One tab for each class follows them, and then the tab of the records.
enum class HistoryTab { all, won, daily };
constexpr int first_class_tab = 3;

void load_saved_runs(const SettingsAndContent& setup, const Catalog& catalog, ListedRuns& list) {
    list.entries = list_runs_in_progress(setup.folder, catalog);
}

void load_history(const SettingsAndContent& setup, ListedRuns& list) {
    list.entries = list_history(setup.folder);
}

ListDialog::ListDialogRow make_row(const RunListEntry& run, const content::Localizer& localizer) {
    if (!run.summary) {
        return {localizer("card_unreadable"), {}};
    }
    const RunSummary& summary = *run.summary;
    const Catalog& catalog = localizer.catalog();
    const Ref<PlayerClass> player_class = catalog.all<PlayerClass>().find(summary.player_class);
    const Ref<Prototype> killer = catalog.all<Prototype>().find(summary.killer);
    std::vector<std::string> facts{summary.flames.begin(),
                                   summary.flames.begin() + (summary.flames.empty() ? 0 : 1)};
    if (summary.rank > 0) {
        facts.insert(facts.begin(), localizer("summary_rank", {{"rank", summary.rank}}));
    }
    if (summary.ending == RunEnding::died) {
        facts.push_back(killer ? localizer("card_killer", {{"name", localizer.entity_name(killer)}})
                               : summary.cause);
    }
    const std::string note =
        localizer(content::text_key_for("card_note", summary.ending),
                  {{"depth", summary.depth},
                   {"score", summary.practice_mode ? localizer("card_unscored") : std::to_string(summary.score)}});
    return {.name = content::to_printable(player_class ? catalog[player_class].name : summary.class_name),
            .note = {note, summary.ending == RunEnding::won ? MessageTone::good : MessageTone::faint},
            .kind = player_class ? catalog[player_class].body : Ref<Prototype>{},
            .subtitle = content::to_printable(localizer.join(facts))};
}

void list_runs(ListDialog& dialog, std::span<const RunListEntry> runs, int focus, std::string_view action_key,
               const DataFolder& folder, const content::Localizer& localizer) {
    std::ranges::transform(runs, std::back_inserter(dialog.rows),
                           [&](const RunListEntry& run) { return make_row(run, localizer); });
    if (focus < std::ssize(runs)) {
        dialog.details = describe_run(runs[focus], folder, localizer);
        dialog.row_actions = {{localizer(action_key)}};
    }
}

void draw_saved_runs(const SettingsAndContent& setup, const ListedRuns& list, MenuFocusState& menu,
                     WidgetBuilder ui) {
    ListDialog dialog{ui.localizer("menu_runs")};
    list_runs(dialog, list.entries, menu.focus, "menu_take_up", setup.folder, ui.localizer);
    draw_list_dialog(ui, dialog, menu);
}

bool is_records_tab(int tab, const Catalog& catalog) {
    return tab - first_class_tab == std::ssize(catalog.all<PlayerClass>().refs());
}

std::vector<RunListEntry> runs_in_tab(const ListedRuns& list, int tab, const Catalog& catalog) {
    return query_history(
        list.entries,
        {.order = list.order,
         .player_class = tab >= first_class_tab ? catalog.id(Ref<PlayerClass>{tab - first_class_tab}) : "",
         .only_won = tab == static_cast<int>(HistoryTab::won),
         .only_daily = tab == static_cast<int>(HistoryTab::daily)});
}

void list_records(ListDialog& dialog, std::span<const RunListEntry> history, int focus,
                  const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    const std::vector<messages::EntityDescription> records = describe_records(history, localizer);
    for (int index = 0; const auto& [title, lines, notes, details] : records) {
        const bool is_class = index + 1 < std::ssize(records);
        dialog.rows.push_back({.name = title,
                               .note = {},
                               .kind = is_class ? catalog[Ref<PlayerClass>{index}].body : Ref<Prototype>{},
                               .subtitle = lines.front().text});
        ++index;
    }
    dialog.details = records[focus];
}

void draw_history(const SettingsAndContent& setup, const ListedRuns& list, MenuFocusState& menu, WidgetBuilder ui) {
    const Catalog& catalog = ui.localizer.catalog();
    ListDialog dialog{
        .title = ui.localizer("menu_history"),
        .tabs = {ui.localizer("history_all"), ui.localizer("history_won"), ui.localizer("history_daily")}};
    for (const Ref<PlayerClass> player_class : catalog.all<PlayerClass>().refs()) {
        dialog.tabs.push_back(catalog[player_class].name);
    }
    dialog.tabs.push_back(ui.localizer("history_records"));
    if (is_records_tab(menu.tab, catalog)) {
        list_records(dialog, list.entries, menu.focus, ui.localizer);
    } else {
        list_runs(dialog, runs_in_tab(list, menu.tab, catalog), menu.focus, "menu_watch", setup.folder,
                  ui.localizer);
        dialog.list_command = ui.localizer(content::text_key_for("history_by", list.order));
    }
    draw_list_dialog(ui, dialog, menu);
}

void change_order(ecs::Reader<ActionPressed> keys, ListedRuns& list, MenuFocusState& menu,
                  ecs::Writer<WidgetRebuildRequest> rebuild) {
    if (was_pressed(keys, list_command_key)) {
        list.order =
            static_cast<HistoryOrder>((static_cast<std::size_t>(list.order) + 1) % names(list.order).size());
        menu.focus = 0;
        rebuild.send({});
    }
}

void choose_run(ecs::Reader<MenuChoice> choices, const ListedRuns& list, RunSwitcher runs, QuestionDialog& question,
                SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        resume_saved_run(list.entries[index].id, runs, question, director);
    }
}

void choose_replay(ecs::Reader<MenuChoice> choices, const ListedRuns& list, const Catalog& catalog,
                   const MenuFocusState& menu, RunSwitcher runs, QuestionDialog& question,
                   SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        // The tab may have changed in this frame, so the chosen row may be gone.
        if (const auto listed = is_records_tab(menu.tab, catalog) ? std::vector<RunListEntry>{}
                                                                  : runs_in_tab(list, menu.tab, catalog);
            index < std::ssize(listed)) {
            watch_ended_run(listed[index].id, runs, question, director);
        }
    }
}

} // namespace

void watch_ended_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                     SceneDirector& director) {
    try_or_show_error(question, director, [&] {
        runs.watch_replay(open_replay(runs.setup.folder.replay(id), runs.setup.loaded.content));
        director.swap(SceneId::replay_viewer);
    });
}

void resume_saved_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                      SceneDirector& director) {
    try_or_show_error(question, director, [&] {
        runs.play_run(
            AutosavedRun::resume(runs.setup.folder, id, runs.setup.loaded.content, {}, runs.hot_reload.enabled));
        director.swap(SceneId::play);
    });
}

ecs::Scene saved_runs_scene() {
    ecs::Scene scene = menu_scene<draw_saved_runs, choose_run, close_on_back>();
    scene.enter.add<reset_resource<ListedRuns>, load_saved_runs>();
    return scene;
}

ecs::Scene history_scene() {
    ecs::Scene scene = menu_scene<draw_history, change_order, choose_replay, close_on_back>();
    scene.enter.add<reset_resource<ListedRuns>, load_history>();
    return scene;
}

} // namespace game::window

// The two scenes that list runs: saved runs that can be resumed, and finished runs whose replays can be watched.

#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

struct SavedRunsMenuList {
    std::vector<RunListEntry> entries;
};

void load_saved_run_list(const SettingsAndContent& setup, const Catalog& catalog, SavedRunsMenuList& list) {
    list.entries = list_runs_in_progress(setup.folder, catalog);
}

void load_history_list(const SettingsAndContent& setup, SavedRunsMenuList& list) {
    list.entries = list_history(setup.folder);
}

template <bool IsHistory>
void draw_run_list(const SettingsAndContent& setup, const SavedRunsMenuList& list, MenuFocusState& menu,
                   WidgetBuilder ui) {
    ListDialog list_dialog{ui.localizer(IsHistory ? "menu_history" : "menu_runs")};
    for (const auto& [id, summary, play_order] : list.entries) {
        if (!summary) {
            list_dialog.rows.push_back({ui.localizer("card_unreadable"), {}});
            continue;
        }
        const std::string note = ui.localizer(
            content::text_key_for("card_note", summary->ending),
            {{"depth", summary->depth},
             {"score", summary->practice_mode ? ui.localizer("card_unscored") : std::to_string(summary->score)}});
        list_dialog.rows.push_back(
            {summary->format_date(),
             {note, summary->ending == RunEnding::won ? MessageTone::good : MessageTone::faint}});
    }
    if (menu.focus < std::ssize(list.entries)) {
        list_dialog.details = describe_run(list.entries[menu.focus], setup.folder, ui.localizer);
        list_dialog.row_actions = {{ui.localizer(IsHistory ? "menu_watch" : "menu_take_up")}};
    }
    draw_list_dialog(ui, list_dialog, menu);
}

void choose_run(ecs::Reader<MenuChoice> choices, const SavedRunsMenuList& list, RunSwitcher runs,
                QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        resume_saved_run(list.entries[index].id, runs, question, director);
    }
}

void choose_replay(ecs::Reader<MenuChoice> choices, const SavedRunsMenuList& list, RunSwitcher runs,
                   QuestionDialog& question, SceneDirector& director) {
    for (const auto [index, row_action] : choices) {
        try_or_show_error(question, director, [&, &id = list.entries[index].id] {
            runs.watch_replay(open_replay(runs.setup.folder.replay(id), runs.setup.loaded.content));
            director.swap(SceneId::replay_viewer);
        });
    }
}

} // namespace

void resume_saved_run(const std::string& id, const RunSwitcher& runs, QuestionDialog& question,
                      SceneDirector& director) {
    try_or_show_error(question, director, [&] {
        runs.play_run(
            AutosavedRun::resume(runs.setup.folder, id, runs.setup.loaded.content, {}, runs.hot_reload.enabled));
        director.swap(SceneId::play);
    });
}

ecs::Scene saved_runs_scene() {
    ecs::Scene scene = menu_scene<draw_run_list<false>, choose_run, close_on_back>();
    scene.enter.add<reset_resource<SavedRunsMenuList>, load_saved_run_list>();
    return scene;
}

ecs::Scene history_scene() {
    ecs::Scene scene = menu_scene<draw_run_list<true>, choose_replay, close_on_back>();
    scene.enter.add<reset_resource<SavedRunsMenuList>, load_history_list>();
    return scene;
}

} // namespace game::window

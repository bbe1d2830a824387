#pragma once

#include "game/profile/settings_and_content.hpp"
#include "game/run/new_run_options.hpp"
#include "game/window/run_state/current_auto_action.hpp"
#include "game/window/run_state/current_replay.hpp"
#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/mod_hot_reload.hpp"
#include "game/window/run_state/save_errors.hpp"
#include "game/window/run_state/shown_hint.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/run_state/stage_reset.hpp"

namespace game::window {

/// A resource that says whether new runs are saved to disk. Saving is off for screenshots, which must leave no
/// files.
struct SaveToDiskSetting {
    bool saves_new_runs = true;
};

/// A system parameter that changes which run or replay is open, and keeps the related resources consistent. Only
/// systems that switch runs should take a `RunSwitcher`. Such a system must reach these resources through the
/// switcher, because the ECS rejects a system with two parameters for the same resource if one of them writes.
struct RunSwitcher {
    SettingsAndContent& setup;
    /// The options for the next new run.
    NewRunOptions& next_run;
    const SaveToDiskSetting& autosave;
    StageDisplayMode& mode;
    CurrentRun& current;
    CurrentReplay& watched;
    PendingStageReset& pending;
    ModHotReload& hot_reload;
    SaveErrors& save_errors;
    ShownHint& shown_hint;
    CurrentAutoAction& auto_action;

    static RunSwitcher gather(SettingsAndContent& setup, NewRunOptions& next_run, const SaveToDiskSetting& autosave,
                              StageDisplayMode& mode, CurrentRun& current, CurrentReplay& watched,
                              PendingStageReset& pending, ModHotReload& hot_reload, SaveErrors& save_errors,
                              ShownHint& shown_hint, CurrentAutoAction& auto_action) {
        return {setup,   next_run,   autosave,    mode,       current,    watched,
                pending, hot_reload, save_errors, shown_hint, auto_action};
    }

    // Each of these functions first leaves the run or the replay that is open.

    /// Shows the hand-made level named `title` behind the title menu, if a mod defines that level.
    void show_title_backdrop() const;
    /// Starts a new run with the options in `next_run`, and then picks a different seed for the following run.
    void start_run() const;
    /// Starts the hand-made level named `tutorial`. It is saved like any other run.
    void start_tutorial() const;
    void start_saved_run(const NewRunOptions& options) const;
    /// Makes a new or resumed run the current run, and requests a stage reset to show it.
    void play_run(AutosavedRun run) const;
    void watch_replay(Replay replay) const;

    /// Closes the current run or replay. If a run that was being played could not be saved, the reason is stored in
    /// `SaveErrors`.
    void leave() const;
};

} // namespace game::window

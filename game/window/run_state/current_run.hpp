#pragma once

// The resources in this folder connect the scenes to the rules. A scene opens a run or a replay with `RunSwitcher`,
// and then sends `Command` events. `submit_commands` gives each command to the run, and sends the result as an
// `Update` event. Each resource is small, so a system's parameters show which data the system uses.
//
//     current_run, current_replay    the run or the replay that is open
//     stage_mode                     whether the stage shows the title backdrop, a run or a replay
//     run_switcher                   starts, resumes and leaves runs, and opens replays
//     submit_commands                Command → run → Update → the Perception resource
//     stage_reset                    asks `App` to rebuild the stage before the next frame
//     mod_hot_reload                 reloads mods when their files change
//     earlier_log                    completes the message log of a resumed run
//     current_auto_action, shown_hint, save_errors

#include "game/saves/autosaved_run.hpp"

namespace game::window {

/// A resource that owns the run that is being played, or the level that is shown behind the title menu.
struct CurrentRun {
    /// The run is empty while a replay is shown. Destroying the run closes its save.
    std::optional<AutosavedRun> run;
};

} // namespace game::window

#pragma once

#include "ecs/events.hpp"
#include "game/content/mod_file_watcher.hpp"
#include "game/profile/settings_and_content.hpp"
#include "game/window/message_log.hpp"
#include "game/window/run_state/current_auto_action.hpp"
#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/stage_reset.hpp"
#include "game/window/widget_rebuild_request.hpp"

namespace game::window {

/// A resource with the state of `--watch`, which reloads mods when their files change.
struct ModHotReload {
    bool enabled = false;
    /// The watcher for the mod files of the current run. There is none if hot reload is off or no run is open.
    std::optional<content::ModReloader> watcher{};
    /// The errors and warnings from the last reload of the mods if that reload failed; otherwise empty.
    std::vector<content::ModLoadProblem> problems{};
};

/// Reloads the current run's mods if one of their files has changed. If the new files have errors, the run keeps
/// its old content.
void reload_mods(ModHotReload& hot_reload, SettingsAndContent& setup, CurrentRun& current,
                 CurrentAutoAction& auto_action, PendingStageReset& pending, MessageLog& log,
                 ecs::Writer<WidgetRebuildRequest> rebuild);

} // namespace game::window

#pragma once

#include "game/content/load_problems.hpp"
#include "game/profile/settings_and_content.hpp"
#include "game/window/run_state/current_replay.hpp"
#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/mod_hot_reload.hpp"
#include "game/window/run_state/save_errors.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A resource that says what became of the file that was last dropped on the window.
struct DropNotice {
    std::optional<content::MessageLine> line;
};

/// Formats an error or warning from a mod as up to two short lines. The first has the file name, the line number
/// and the cause; the second quotes the source line.
std::vector<content::MessageLine> format_problem_lines(const content::ModLoadProblem& problem);

/// Draws a notice for each problem that still exists, such as a mod edit with errors, a full disk, or mods that
/// failed to load.
void draw_error_notices(const StageDisplayMode& mode, const CurrentRun& current, const CurrentReplay& watched,
                        const SettingsAndContent& setup, const ModHotReload& hot_reload,
                        const SaveErrors& save_errors, const DropNotice& drop_notice, WidgetBuilder ui);

} // namespace game::window

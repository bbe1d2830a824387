#pragma once

#include "game/content/load_problems.hpp"
#include "game/profile/player_setup.hpp"
#include "game/window/run_state/current_replay.hpp"
#include "game/window/run_state/current_run.hpp"
#include "game/window/run_state/mod_hot_reload.hpp"
#include "game/window/run_state/save_errors.hpp"
#include "game/window/run_state/stage_mode.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A mod's problem in two short lines: the file's name, the line and the cause; and what is written there.
std::vector<content::MessageLine> format_problem_lines(const content::LoadProblem& problem);

/// What stays on the screen for as long as it is so: a broken edit, a disk that is full, mods that were left out.
void draw_error_notices(const StageMode& mode, const CurrentRun& current, const CurrentReplay& watched,
                        const PlayerSetup& setup, const ModHotReload& hot_reload, const SaveErrors& save_errors,
                        WidgetBuilder ui);

} // namespace game::window

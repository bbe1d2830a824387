#pragma once

#include "game/content/load_problems.hpp"
#include "game/window/session.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// A mod's problem in two short lines: the file's name, the line and the cause; and what is written there.
std::vector<content::MessageLine> format_problem_lines(const content::LoadProblem& problem);

/// What stays on the screen for as long as it is so: a broken edit, a disk that is full, mods that were left out.
void draw_error_notices(const Session& session, WidgetBuilder ui);

} // namespace game::window

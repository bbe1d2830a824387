#pragma once

#include "game/content/problems.hpp"
#include "game/window/session.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// A mod's problem in two short lines: the file's name, the line and the cause; and what is written there.
std::vector<content::Line> lines_of(const content::Problem& problem);

/// What stays on the screen for as long as it is so: a broken edit, a disk that is full, mods that were left out.
void draw_notices(const Session& session, Widgets ui);

} // namespace game::window

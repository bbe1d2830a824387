#pragma once

#include "game/window/session.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// What stays on the screen for as long as it is so: a broken edit, a disk that is full, mods that were left out.
void draw_notices(const Session& session, Widgets ui);

} // namespace game::window

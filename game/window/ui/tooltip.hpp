#pragma once

#include "game/window/session.hpp"
#include "game/window/stage/marks.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// Explains the cell under the cursor, beside it.
void draw_tooltip(ecs::Reader<Redraw> redraws, const Cursor& cursor, ecs::Local<std::optional<Cell>> shown,
                  const Perception& perception, Widgets ui);

} // namespace game::window

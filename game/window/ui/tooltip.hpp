#pragma once

#include "game/window/redraw_request.hpp"
#include "game/window/stage/map_markers.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// Draws a tooltip that describes the map cell under the cursor, next to that cell.
void draw_tooltip(ecs::Reader<RedrawRequest> redraws, const MapCursor& cursor,
                  ecs::Local<std::optional<Cell>> shown_cell, const Perception& perception, WidgetBuilder ui);

} // namespace game::window

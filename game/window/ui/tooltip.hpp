#pragma once

#include "game/window/stage/map_markers.hpp"
#include "game/window/ui/widget_builder.hpp"
#include "game/window/widget_rebuild_request.hpp"

namespace game::window {

/// Draws a tooltip that describes the map cell under the cursor, next to that cell.
void draw_tooltip(ecs::Reader<WidgetRebuildRequest> rebuilds, const MapCursor& cursor,
                  ecs::Local<std::optional<Cell>> shown_cell, const Perception& perception, WidgetBuilder ui);

} // namespace game::window

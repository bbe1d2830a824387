#pragma once

#include "render/geometry.hpp"

#include <span>

namespace game::window {

/// A part of the screen that a panel should not cover. If something must be covered, the panel covers the least
/// weight.
struct ScreenObstacle {
    render::Rect rect;
    float weight = 1;
};

/// Returns the area that two rectangles share.
float overlap_area(const render::Rect& a, const render::Rect& b);

/// Returns the top left corner for a panel: on the screen, clear of the obstacles, and as near as possible to the
/// corner of `preferred`.
render::Vec2 find_free_position(render::Rect preferred, render::Vec2 screen,
                                std::span<const ScreenObstacle> obstacles);

} // namespace game::window

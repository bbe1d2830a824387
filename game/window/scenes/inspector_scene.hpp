#pragma once

#include "ecs/dispatcher.hpp"
#include "game/model/cell.hpp"
#include "render/painter.hpp"

#include <optional>

namespace game::window {

/// A resource with the system and painting times of the last frame. The resource exists, and frames are timed, only
/// while the inspector is open.
struct FrameProfile {
    std::vector<ecs::Dispatcher::Timing> systems;
    render::Painter::FramePaintStats painting;
};

/// A resource with the map cell whose contents the inspector selects when it opens.
struct InspectedCell {
    std::optional<Cell> cell;
};

} // namespace game::window

#pragma once

#include "ecs/dispatcher.hpp"
#include "render/painter.hpp"

namespace game::window {

/// A resource with the system and painting times of the last frame. The resource exists, and frames are timed, only
/// while the inspector is open.
struct FrameProfile {
    std::vector<ecs::Dispatcher::Timing> systems;
    render::Painter::FramePaintStats painting;
};

} // namespace game::window

#pragma once

#include "ecs/dispatcher.hpp"
#include "render/painter.hpp"

namespace game::window {

/// The resource that holds what the last frame cost. It exists, and frames are timed, only while
/// the inspector is open.
struct FrameProfile {
    std::vector<ecs::Dispatcher::Timing> systems;
    render::Painter::Report painting;
};

} // namespace game::window

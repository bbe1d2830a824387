#pragma once

#include "render/camera.hpp"

namespace game::window {

/// True for a screen as small as a phone's, either way up.
inline bool is_phone_sized(const render::Camera& camera) {
    return camera.screen.x < 640 * camera.density || camera.screen.y < 480 * camera.density;
}

} // namespace game::window

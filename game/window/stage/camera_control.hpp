#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// The resource that says how the camera holds the player.
struct CameraControl {
    /// Where on the screen, as parts of its size from the middle.
    render::Vec2 screen_offset;
    /// What to hold there instead.
    std::optional<render::Vec2> focus_override;
    /// In place of the zoom that the settings give.
    std::optional<int> zoom_override;
    /// In world pixels. It dies away.
    float shake = 0;
    /// Where the camera would be with no shake.
    render::Vec2 unshaken_center;
};

/// The zoom that is this many steps closer than suits a screen, as far as there is such a zoom.
int zoom_for(render::Vec2 screen, int zoom_steps);
/// One step closer or further, unless that would change nothing.
void step_zoom(Settings& settings, render::Vec2 screen, int direction);

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const Settings& settings,
                   const AnimationClock& clock, CameraControl& camera_control, render::Camera& camera);

} // namespace game::window

#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// The resource that says how the camera holds the player.
struct Framing {
    /// Where on the screen, as parts of its size from the middle.
    render::Vec2 off_centre;
    /// What to hold there instead.
    std::optional<render::Vec2> subject;
    /// In place of the zoom that the settings give.
    std::optional<int> zoom;
    /// In world pixels. It dies away.
    float shake = 0;
    /// Where the camera would be with no shake.
    render::Vec2 steady;
};

/// The zoom that is this many steps closer than suits a screen, as far as there is such a zoom.
int zoom_for(render::Vec2 screen, int closer);
/// One step closer or further, unless that would change nothing.
void step_zoom(Settings& settings, render::Vec2 screen, int way);

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const Settings& settings,
                   const Clock& clock, Framing& framing, render::Camera& camera);

} // namespace game::window

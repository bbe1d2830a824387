#pragma once

#include "game/window/stage/stage.hpp"
#include "render/camera.hpp"

namespace game::window {

/// A resource that controls how the camera follows the player.
struct CameraControl {
    /// The player's offset from the centre of the screen, in fractions of the screen size.
    render::Vec2 screen_offset;
    /// If set, the camera follows this world position instead of the player.
    std::optional<render::Vec2> focus_override;
    /// If set, the camera uses this zoom instead of the zoom from the settings.
    std::optional<int> zoom_override;
    /// The shift from the player that keeps threats on the screen, in world pixels.
    render::Vec2 framing_offset;
    /// A further shift, by dragging or by a click on a creature's row. It ends with the player's next command.
    render::Vec2 pan;
    /// The strength of the screen shake, in world pixels. The shake decays to zero over time.
    float shake = 0;
    /// The centre of the camera before the screen shake is added.
    render::Vec2 unshaken_center;

    /// Returns the point that the centre of the camera is moving to.
    [[nodiscard]] render::Vec2 goal(const Perception& perception, const render::Camera& camera) const {
        return focus_override.value_or(cell_center(perception.player.cell) + framing_offset) + pan -
               camera.view().size * screen_offset;
    }
};

/// Returns the default zoom for a screen size plus `zoom_steps`, clamped to the range that the screen size allows.
int zoom_for(const render::Camera& camera, int zoom_steps);
/// Zooms in (`direction` 1) or out (-1) by one step, unless the zoom is already at its limit.
void step_zoom(Settings& settings, const render::Camera& camera, int direction);

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const SpriteAtlas& sprite_atlas,
                   const Settings& settings, const AnimationClock& clock, CameraControl& camera_control,
                   render::Camera& camera);

} // namespace game::window

#include "game/window/stage/camera_control.hpp"

namespace game::window {

int zoom_for(render::Vec2 screen, int zoom_steps) {
    constexpr float rows_in_view = 15;
    const int default_zoom =
        std::max(1, static_cast<int>(std::min(screen.y, screen.x * 0.75F) / (rows_in_view * tile_size)));
    return std::clamp(default_zoom + zoom_steps, 1 + default_zoom / 5, 2 * default_zoom + 1);
}

void step_zoom(Settings& settings, render::Vec2 screen, int direction) {
    constexpr int max_steps = 9;
    const int new_steps = zoom_for(screen, settings.zoom) + direction - zoom_for(screen, 0);
    settings.zoom = std::clamp(zoom_for(screen, new_steps) - zoom_for(screen, 0), -max_steps, max_steps);
}

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const SpriteAtlas& sprite_atlas,
                   const Settings& settings, const AnimationClock& clock, CameraControl& camera_control,
                   render::Camera& camera) {
    // With fine sprites, the zoom goes in larger steps, so that all their pixels are equally large.
    const int step = settings.glyphs ? 1 : sprite_atlas.detail();
    camera.zoom = camera_control.zoom_override.value_or((zoom_for(camera.screen, settings.zoom * step) + step - 1) /
                                                        step * step);
    camera.detail = std::min(step, camera.zoom);
    bool snap = settings.reduced_motion;
    for (const Update& update : updates) {
        snap = snap || has_arrival(update);
        camera_control.pan = {};
        camera_control.framing_offset = has_arrival(update) ? render::Vec2{} : camera_control.framing_offset;
    }
    const render::Vec2 goal = camera_control.goal(perception, camera);
    camera_control.unshaken_center =
        mix(camera_control.unshaken_center, goal, snap ? 1 : render::smoothing_factor(9, clock.scaled_delta));
    camera_control.shake =
        settings.reduced_motion ? 0 : std::max(0.0F, camera_control.shake - 14 * clock.scaled_delta);
    camera.centre =
        camera_control.unshaken_center +
        render::Vec2{std::sin(camera_control.shake * 6), std::cos(camera_control.shake * 5)} * camera_control.shake;
}

} // namespace game::window

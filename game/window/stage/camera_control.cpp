#include "game/window/stage/camera_control.hpp"

#include "game/window/screen_size.hpp"

namespace game::window {

int zoom_for(const render::Camera& camera, int zoom_steps) {
    constexpr float rows_in_view = 15;
    // On a phone, a cell must be large enough to tap. This is its least size, in CSS pixels.
    constexpr float min_phone_cell = 34;
    const auto [width, height] = camera.screen;
    const int default_zoom = std::max(
        1, static_cast<int>(is_phone_sized(camera) ? std::ceil(min_phone_cell * camera.density / tile_size)
                                                   : std::min(height, width * 0.75F) / (rows_in_view * tile_size)));
    return std::clamp(default_zoom + zoom_steps, 1 + default_zoom / 5, 2 * default_zoom + 1);
}

void step_zoom(Settings& settings, const render::Camera& camera, int direction) {
    constexpr int max_steps = 9;
    const int new_steps = zoom_for(camera, settings.zoom) + direction - zoom_for(camera, 0);
    settings.zoom = std::clamp(zoom_for(camera, new_steps) - zoom_for(camera, 0), -max_steps, max_steps);
}

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const SpriteAtlas& sprite_atlas,
                   const Settings& settings, const AnimationClock& clock, CameraControl& camera_control,
                   render::Camera& camera) {
    // With fine sprites, the zoom goes in larger steps, so that all their pixels are equally large.
    const int step = settings.glyphs ? 1 : sprite_atlas.detail();
    camera.zoom =
        camera_control.zoom_override.value_or((zoom_for(camera, settings.zoom * step) + step - 1) / step * step);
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

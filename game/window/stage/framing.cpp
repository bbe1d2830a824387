#include "game/window/stage/framing.hpp"

namespace game::window {

int zoom_for(render::Vec2 screen, int closer) {
    constexpr float rows_in_view = 15;
    const int suited =
        std::max(1, static_cast<int>(std::min(screen.y, screen.x * 0.75F) / (rows_in_view * tile_size)));
    return std::clamp(suited + closer, 1 + suited / 5, 2 * suited + 1);
}

void step_zoom(Settings& settings, render::Vec2 screen, int way) {
    constexpr int most = 9;
    const int wanted = zoom_for(screen, settings.zoom) + way - zoom_for(screen, 0);
    settings.zoom = std::clamp(zoom_for(screen, wanted) - zoom_for(screen, 0), -most, most);
}

void follow_player(ecs::Reader<Update> updates, const Perception& perception, const Settings& settings,
                   const Clock& clock, Framing& framing, render::Camera& camera) {
    camera.zoom = framing.zoom.value_or(zoom_for(camera.screen, settings.zoom));
    const render::Vec2 goal =
        framing.subject.value_or(middle_of(perception.you.cell)) - camera.view().size * framing.off_centre;
    bool cut = settings.reduced_motion;
    for (const Update& update : updates) {
        cut = cut || arrives(update);
    }
    framing.steady = mix(framing.steady, goal, cut ? 1 : render::approach(9, clock.step));
    framing.shake = settings.reduced_motion ? 0 : std::max(0.0F, framing.shake - 14 * clock.step);
    camera.centre =
        framing.steady + render::Vec2{std::sin(framing.shake * 6), std::cos(framing.shake * 5)} * framing.shake;
}

} // namespace game::window

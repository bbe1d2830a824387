#include "game/window/ui/map_pointer.hpp"

namespace game::window {

std::optional<Cell> MapPointer::cell() const {
    const std::optional<render::Vec2> at = hit_test.position_on_map();
    if (!at) {
        return std::nullopt;
    }
    const Cell pointed = cell_at(screen_map.camera.to_world(*at));
    if (!is_finger()) {
        return pointed;
    }

    constexpr float near_miss_css_pixels = 12;
    const Perception& perception = screen_map.perception;
    const float margin =
        distance(pointed, perception.player.cell) <= 1 ? 0 : near_miss_css_pixels * screen_map.camera.density;
    if (std::ranges::any_of(screen_map.hud_obstacles(),
                            [&](const ScreenObstacle& part) { return part.rect.grown(margin).contains(*at); })) {
        return std::nullopt;
    }

    const bool is_empty =
        pointed != perception.player.cell && perception.blocker_at(pointed, screen_map.catalog) == nullptr;
    const KnownEntity* below = perception.blocker_at(pointed + compass::south, screen_map.catalog);
    const bool is_on_head =
        !settings.glyphs && below != nullptr && below->is_enemy() && screen_map.rect_of(*below).contains(*at);
    return is_empty && is_on_head ? pointed + compass::south : pointed;
}

} // namespace game::window

#include "game/window/ui/screen_map.hpp"

namespace game::window {

using render::Rect;
using render::Vec2;

Rect ScreenMap::rect_of(CellRect cells) const {
    render::Camera settled = camera;
    settled.centre = camera_control.goal(perception, camera);
    return {settled.to_screen(to_vec2(cells.corner) * tile_size),
            to_vec2(cells.size) * static_cast<float>(tile_size * camera.zoom)};
}

Rect ScreenMap::rect_of(const KnownEntity& entity) const {
    const Rect cells = rect_of(entity.area());
    const Vec2 size =
        (sprite_atlas.world_size(catalog[entity.kind].sprite) + Vec2{0, 2}) * static_cast<float>(camera.zoom);
    return cells.joined({cells.corner + Vec2{(cells.size.x - size.x) / 2, cells.size.y - size.y}, size});
}

std::vector<ScreenObstacle> ScreenMap::hud_obstacles() const {
    std::vector<ScreenObstacle> all;
    for (const auto [widget, position, pixels] : hud_parts) {
        all.push_back({{position.at, pixels.size}, 0.1F});
    }
    return all;
}

std::vector<ScreenObstacle> ScreenMap::obstacles(const MapCursor& cursor) const {
    constexpr std::size_t max_separate = 12;
    std::vector<ScreenObstacle> all = hud_obstacles();
    // The search for free space slows down with each obstacle, so a long list of cells is cut into a few runs.
    const auto add_cells = [&](const std::vector<Cell>& cells, float weight) {
        const std::size_t run_length = cells.size() / max_separate + 1;
        for (std::size_t n = 0; n < cells.size(); ++n) {
            if (n % run_length == 0) {
                all.push_back({rect_of(cells[n]), weight});
            }
            all.back().rect = all.back().rect.joined(rect_of(cells[n]));
        }
    };
    all.push_back({rect_of(perception.player).grown(4), 1000});
    all.push_back({rect_of(CellRect::around(perception.player.cell, 1)), 2});
    if (cursor.cell) {
        const KnownEntity* target = perception.blocker_at(*cursor.cell, catalog);
        all.push_back({(target != nullptr ? rect_of(*target) : rect_of(*cursor.cell)).grown(4), 1000});
    }
    add_cells(cursor.preview.path, 20);
    add_cells(cursor.preview.area, 20);
    add_cells(perception.threatened, 20);
    for (const KnownEntity& entity :
         std::span{perception.entities}.first(std::min(perception.entities.size(), max_separate))) {
        if (entity.is_enemy()) {
            all.push_back({rect_of(entity), 10});
        }
    }
    return all;
}

bool is_uncovered(const Rect& rect, Vec2 screen, std::span<const ScreenObstacle> obstacles) {
    return rect.corner.x >= 0 && rect.corner.y >= 0 && rect.bottom_right().x <= screen.x &&
           rect.bottom_right().y <= screen.y &&
           std::ranges::none_of(obstacles,
                                [&](const ScreenObstacle& obstacle) { return obstacle.rect.overlaps(rect); });
}

} // namespace game::window

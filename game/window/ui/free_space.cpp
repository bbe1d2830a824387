#include "game/window/ui/free_space.hpp"

#include <limits>
#include <vector>

namespace game::window {

using render::Vec2;

float overlap_area(const render::Rect& a, const render::Rect& b) {
    const Vec2 shared = a.size + b.size - a.joined(b).size;
    return std::max(shared.x, 0.0F) * std::max(shared.y, 0.0F);
}

// On each axis, the best position is either the preferred one or touches an obstacle, so only those are tried.
Vec2 find_free_position(render::Rect preferred, Vec2 screen, std::span<const ScreenObstacle> obstacles) {
    const auto positions_along = [&](float Vec2::*axis) {
        std::vector positions{preferred.corner.*axis};
        for (const auto& [rect, weight] : obstacles) {
            positions.insert(positions.end(),
                             {rect.corner.*axis - preferred.size.*axis - 1, rect.bottom_right().*axis + 1});
        }
        for (float& position : positions) {
            position = std::round(std::max(0.0F, std::min(position, screen.*axis - preferred.size.*axis)));
        }
        std::ranges::sort(positions);
        positions.erase(std::ranges::unique(positions).begin(), positions.end());
        return positions;
    };
    const std::vector<float> rows = positions_along(&Vec2::y);
    Vec2 best;
    float least_cost = std::numeric_limits<float>::infinity();
    for (const float x : positions_along(&Vec2::x)) {
        for (const float y : rows) {
            float cost = std::hypot(x - preferred.corner.x, y - preferred.corner.y);
            for (const auto& [rect, weight] : obstacles) {
                cost += weight * overlap_area({{x, y}, preferred.size}, rect);
            }
            best = cost < least_cost ? Vec2{x, y} : best;
            least_cost = std::min(cost, least_cost);
        }
    }
    return best;
}

} // namespace game::window

#include "game/model/projectile_path.hpp"

namespace game {
namespace {

/// A straight line is converted to grid cells by adding an offset to its coordinates and rounding down. These are
/// the offsets to try, in eighths of a cell. The first gives the cells closest to the true line.
constexpr std::array rounding_offsets{4, 3, 5, 1, 7};

/// Returns the offset of the cell that is `step` moves along a line in the given direction.
Cell offset_on_line(Cell direction, int step, int rounding) {
    const int length = distance({}, direction);
    const auto coordinate = [&](int delta) {
        return std::clamp(delta, -1, 1) * ((8 * absolute(delta) * step + rounding * length) / (8 * length));
    };
    return {coordinate(direction.x), coordinate(direction.y)};
}

std::vector<Cell> trace_projectile(Cell from, Cell to, int range, int rounding,
                                   const std::function<ProjectileCollision(Cell)>& collision) {
    std::vector<Cell> path;
    for (int step = 1; step <= std::min(distance(from, to), range); ++step) {
        const Cell cell = from + offset_on_line(to - from, step, rounding);
        const ProjectileCollision here = collision(cell);
        if (here != ProjectileCollision::blocked) {
            path.push_back(cell);
        }
        if (here != ProjectileCollision::passes) {
            break;
        }
    }
    return path;
}

std::vector<Cell> trace_ray(Cell from, Cell direction, int range, int rounding,
                            const std::function<RayCellBehaviour(Cell)>& blocker) {
    std::vector<Cell> path;
    for (int step = 1; std::ssize(path) < range && direction != Cell{}; ++step) {
        const Cell cell = from + offset_on_line(direction, step, rounding);
        const auto [stops, mirror, can_be_entered] = blocker(cell);
        if (!stops || mirror || can_be_entered) {
            path.push_back(cell);
        }
        if (stops && !mirror) {
            break;
        }
        if (mirror) {
            direction = Cell{direction.y, direction.x} * (mirror == MirrorSlant::rising ? -1 : 1);
            from = cell;
            step = 0;
        }
    }
    return path;
}

/// Tries each rounding offset, and returns the first path that contains `target`, or else the straightest path.
std::vector<Cell> best_line(Cell target, auto line) {
    for (const int rounding : rounding_offsets) {
        if (std::vector<Cell> path = line(rounding); std::ranges::count(path, target) > 0) {
            return path;
        }
    }
    return line(rounding_offsets.front());
}

} // namespace

std::vector<Cell> projectile_path(Cell from, Cell to, int range,
                                  const std::function<ProjectileCollision(Cell)>& collision) {
    return best_line(to, [&](int rounding) { return trace_projectile(from, to, range, rounding, collision); });
}

std::vector<Cell> ray_path(Cell from, Cell toward, int range,
                           const std::function<RayCellBehaviour(Cell)>& blocker) {
    return best_line(toward,
                     [&](int rounding) { return trace_ray(from, toward - from, range, rounding, blocker); });
}

} // namespace game

#include "game/model/projectile_path.hpp"

namespace game {
namespace {

/// Where a line rounds, in eighths of a cell. The straightest comes first.
constexpr std::array leans{4, 3, 5, 1, 7};

Cell along(Cell way, int step, int lean) {
    const int length = distance({}, way);
    const auto part = [&](int whole) {
        return std::clamp(whole, -1, 1) * ((8 * absolute(whole) * step + lean * length) / (8 * length));
    };
    return {part(way.x), part(way.y)};
}

std::vector<Cell> fly(Cell from, Cell to, int range, int lean,
                      const std::function<ProjectileCollision(Cell)>& collision) {
    std::vector<Cell> path;
    for (int step = 1; step <= std::min(distance(from, to), range); ++step) {
        const Cell cell = from + along(to - from, step, lean);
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

std::vector<Cell> shoot(Cell from, Cell way, int range, int lean, const std::function<RayBlocker(Cell)>& blocker) {
    std::vector<Cell> path;
    for (int step = 1; std::ssize(path) < range && way != Cell{}; ++step) {
        const Cell cell = from + along(way, step, lean);
        const auto [stops, mirror, is_soft] = blocker(cell);
        if (!stops || mirror || is_soft) {
            path.push_back(cell);
        }
        if (stops && !mirror) {
            break;
        }
        if (mirror) {
            way = Cell{way.y, way.x} * (mirror == MirrorSlant::rising ? -1 : 1);
            from = cell;
            step = 0;
        }
    }
    return path;
}

std::vector<Cell> best_line(Cell target, auto line) {
    for (const int lean : leans) {
        if (std::vector<Cell> path = line(lean); std::ranges::count(path, target) > 0) {
            return path;
        }
    }
    return line(leans.front());
}

} // namespace

std::vector<Cell> projectile_path(Cell from, Cell to, int range,
                                  const std::function<ProjectileCollision(Cell)>& collision) {
    return best_line(to, [&](int lean) { return fly(from, to, range, lean, collision); });
}

std::vector<Cell> ray_path(Cell from, Cell toward, int range, const std::function<RayBlocker(Cell)>& blocker) {
    return best_line(toward, [&](int lean) { return shoot(from, toward - from, range, lean, blocker); });
}

} // namespace game

#include "game/model/shapes.hpp"

#include "game/model/flight.hpp"
#include "game/model/shadowcast.hpp"

namespace game {

std::vector<Cell> cells_of(const Effect& effect, Cell self, Cell target, Cell size,
                           const std::function<bool(Cell)>& shelters) {
    const Area map{{}, size};
    const Cell way = target - self;
    const int radius = effect.radius;
    if (effect.shape == Shape::line) {
        // As far as the target it goes as a missile would, and from there straight on.
        const auto passage = [&](Cell cell) {
            return !map.contains(cell) || shelters(cell) ? Passage::bounces : Passage::open;
        };
        std::vector<Cell> line = flight(self, target, radius, passage);
        if (!line.empty() && line.back() == target) {
            std::ranges::copy(
                flight(target, target + way * radius, radius - static_cast<int>(line.size()), passage),
                std::back_inserter(line));
        }
        return line;
    }

    const Cell centre = effect.shape == Shape::cone ? self : target;
    const Cell corner = centre - Cell{radius, radius};
    Grid<std::uint8_t> walls{Cell{1, 1} * (2 * radius + 1)};
    for (const Cell cell : walls.cells()) {
        walls[cell] = !map.contains(corner + cell) || shelters(corner + cell) ? 1 : 0;
    }
    std::vector<Cell> cells;
    for (const Cell near : cells_in_line(walls, centre - corner, radius)) {
        const Cell cell = corner + near;
        const Cell out = cell - centre;
        const int along = out.x * way.x + out.y * way.y;
        const bool covered = effect.shape == Shape::around ? cell != centre
                             : effect.shape == Shape::ring ? !within(centre, cell, radius - 1)
                             : effect.shape == Shape::cone
                                 ? along > 0 && magnitude(out.x * way.y - out.y * way.x) <= along
                                 : true;
        if (covered && map.contains(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace game

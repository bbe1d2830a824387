#include "game/model/shapes.hpp"

#include "game/model/distances.hpp"
#include "game/model/shadowcast.hpp"

namespace game {
namespace {

std::vector<Cell> in_line_of(Cell centre, int radius, auto is_wall) {
    const Cell corner = centre - Cell{radius, radius};
    Grid<std::uint8_t> walls{Cell{1, 1} * (2 * radius + 1)};
    for (const Cell cell : walls.cells()) {
        walls[cell] = is_wall(corner + cell) ? 1 : 0;
    }
    std::vector<Cell> cells = cells_in_line(walls, centre - corner, radius);
    std::ranges::transform(cells, cells.begin(), [&](Cell cell) { return corner + cell; });
    return cells;
}

} // namespace

bool Land::is_solid(Cell cell) const {
    return !Area{{}, size}.contains(cell) || (terrain(cell) != nullptr && terrain(cell)->solid);
}

bool Land::shelters(Cell cell) const {
    if (!Area{{}, size}.contains(cell)) {
        return true;
    }
    const Terrain* known = terrain(cell);
    return known != nullptr && (known->solid || known->opaque);
}

std::vector<Cell> Land::line(Cell from, Cell toward, int range) const {
    return ray(from, toward, range, [&](Cell cell) { return Barrier{shelters(cell), {}, !is_solid(cell)}; });
}

std::vector<Cell> Land::beam(Cell from, Cell toward, int range) const {
    return ray(from, toward, range, [&](Cell cell) {
        if (!Area{{}, size}.contains(cell)) {
            return Barrier{true};
        }
        const Terrain* known = terrain(cell);
        return known != nullptr ? Barrier{known->opaque || is_smoky(cell), known->mirror, !known->solid}
                                : Barrier{};
    });
}

std::vector<Cell> Land::lit_from(Cell lamp, int radius) const {
    const auto is_dark = [&](Cell cell) {
        return !Area{{}, size}.contains(cell) || terrain(cell) == nullptr || terrain(cell)->opaque;
    };
    std::vector<Cell> cells = in_line_of(lamp, radius, is_dark);
    std::erase_if(cells, is_dark);
    return cells;
}

std::vector<Cell> Land::cells_of(const Effect& effect, Cell self, Cell target) const {
    const int radius = effect.radius;
    if (effect.shape == Shape::line || effect.shape == Shape::beam) {
        return effect.shape == Shape::line ? line(self, target, radius) : beam(self, target, radius);
    }
    const Cell way = target - self;
    const Cell centre = effect.shape == Shape::cone ? self : target;
    std::vector<Cell> cells = in_line_of(centre, radius, [&](Cell cell) { return shelters(cell); });
    std::erase_if(cells, [&](Cell cell) {
        const Cell out = cell - centre;
        const int along = out.x * way.x + out.y * way.y;
        const bool covered = effect.shape == Shape::around ? cell != centre
                             : effect.shape == Shape::ring ? !within(centre, cell, radius - 1)
                             : effect.shape == Shape::cone
                                 ? along > 0 && magnitude(out.x * way.y - out.y * way.x) <= along
                                 : true;
        return !covered || !Area{{}, size}.contains(cell);
    });
    return cells;
}

std::vector<Cell> Land::conducting(const Effect& effect, std::vector<Cell> cells) const {
    const auto* damage = std::get_if<effect::Damage>(&effect.what);
    const auto conducts = [&](Cell cell) {
        const Terrain* known = damage != nullptr && Area{{}, size}.contains(cell) ? terrain(cell) : nullptr;
        return known != nullptr && std::ranges::count(known->conducts, damage->type) > 0;
    };
    std::erase_if(cells, std::not_fn(conducts));
    std::vector<Cell> joined;
    if (!cells.empty()) {
        const Distances current{size, cells, [&](Cell cell) { return conducts(cell) ? 1 : Distances::barred; },
                                [&](Cell cell, int away) {
                                    if (away > 0) {
                                        joined.push_back(cell);
                                    }
                                    return false;
                                }};
    }
    return joined;
}

std::vector<Cell> Land::area_of(std::span<const Effect> effects, Cell self, Cell other) const {
    std::vector<Cell> area;
    for (const Effect& effect : effects) {
        const std::vector<Cell> cells = effect.radius > 0
                                            ? cells_of(effect, self, effect.to == Aim::other ? other : self)
                                        : effect.to == Aim::other ? std::vector{other}
                                                                  : std::vector<Cell>{};
        std::ranges::copy_if(cells, std::back_inserter(area), [&](Cell cell) { return !is_solid(cell); });
        std::ranges::copy(conducting(effect, cells.empty() ? std::vector{self} : cells), std::back_inserter(area));
    }
    std::ranges::sort(area);
    area.erase(std::ranges::unique(area).begin(), area.end());
    return area;
}

std::vector<Cell> Land::struck_by(const Attack& attack, Cell from, Cell target) const {
    if (attack.beam || attack.pierce) {
        return attack.beam ? beam(from, target, attack.reach) : line(from, target, attack.reach);
    }
    if (!attack.sweep) {
        return {target};
    }
    const Cell ahead = heading(from, target);
    return {target, target - ahead + turned(ahead, -1), target - ahead + turned(ahead, 1)};
}

} // namespace game

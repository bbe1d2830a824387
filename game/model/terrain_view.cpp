#include "game/model/terrain_view.hpp"

#include "game/model/distance_map.hpp"
#include "game/model/shadowcast.hpp"

namespace game {
namespace {

/// Returns the cells within `radius` that are in line of sight of `centre`. `is_wall` says which cells block sight.
std::vector<Cell> cells_in_line_of_sight(Cell centre, int radius, auto is_wall) {
    const Cell corner = centre - Cell{radius, radius};
    Grid<std::uint8_t> walls{Cell{1, 1} * (2 * radius + 1)};
    for (const Cell cell : walls.cells()) {
        walls[cell] = is_wall(corner + cell) ? 1 : 0;
    }
    std::vector<Cell> cells = visible_cells(walls, centre - corner, radius);
    std::ranges::transform(cells, cells.begin(), [&](Cell cell) { return corner + cell; });
    return cells;
}

} // namespace

bool TerrainView::is_solid(Cell cell) const {
    return !CellRect{{}, size}.contains(cell) || (terrain(cell) != nullptr && terrain(cell)->solid);
}

bool TerrainView::blocks_blast(Cell cell) const {
    if (!CellRect{{}, size}.contains(cell)) {
        return true;
    }
    const Terrain* known = terrain(cell);
    return known != nullptr && (known->solid || known->opaque);
}

std::vector<Cell> TerrainView::line(Cell from, Cell toward, int range) const {
    return ray_path(from, toward, range, [&](Cell cell) {
        return RayCellBehaviour{blocks_blast(cell), {}, !is_solid(cell)};
    });
}

std::vector<Cell> TerrainView::beam(Cell from, Cell toward, int range) const {
    return ray_path(from, toward, range, [&](Cell cell) {
        if (!CellRect{{}, size}.contains(cell)) {
            return RayCellBehaviour{true};
        }
        const Terrain* known = terrain(cell);
        return known != nullptr
                   ? RayCellBehaviour{known->opaque || has_light_blocker(cell), known->mirror, !known->solid}
                   : RayCellBehaviour{};
    });
}

std::vector<Cell> TerrainView::lit_from(Cell lamp, int radius) const {
    const auto blocks_light = [&](Cell cell) {
        return !CellRect{{}, size}.contains(cell) || terrain(cell) == nullptr || terrain(cell)->opaque;
    };
    std::vector<Cell> cells = cells_in_line_of_sight(lamp, radius, blocks_light);
    std::erase_if(cells, blocks_light);
    return cells;
}

std::vector<Cell> TerrainView::room(Cell centre, int radius) const {
    // A doorway is a gap in a wall. A cell between a pillar and a wall counts as one too, but the search goes
    // around it.
    const auto is_doorway = [&](Cell cell) {
        return (is_solid(cell + compass::north) && is_solid(cell + compass::south)) ||
               (is_solid(cell + compass::east) && is_solid(cell + compass::west));
    };
    std::vector<Cell> cells;
    const DistanceMap flood_fill{
        size,
        {&centre, 1},
        [&](Cell cell) { return blocks_blast(cell) || is_doorway(cell) ? DistanceMap::impassable : 1; },
        [&](Cell cell, int moves) {
            if (moves <= radius) {
                cells.push_back(cell);
            }
            return moves > radius;
        }};
    return cells;
}

std::vector<Cell> TerrainView::effect_cells(const Effect& effect, Cell self, Cell target) const {
    const int radius = effect.radius;
    if (effect.shape == EffectAreaShape::room) {
        return room(target, radius);
    }
    if (effect.shape == EffectAreaShape::beam) {
        return beam(self, target, radius);
    }
    if (effect.radius > Effect::max_sheltered_radius) {
        std::vector<Cell> cells;
        for (const Cell cell : CellRect{{}, size}) {
            if (within_radius(target, cell, radius)) {
                cells.push_back(cell);
            }
        }
        return cells;
    }
    // In a view that knows no terrain, only the edge of the map stops the effect.
    const TerrainView no_walls{size, [](Cell /*cell*/) { return nullptr; }, {}};
    const TerrainView& view = effect.through ? no_walls : *this;
    if (effect.shape == EffectAreaShape::line) {
        return view.line(self, target, radius);
    }
    const Cell direction = target - self;
    const Cell centre = effect.shape == EffectAreaShape::cone ? self : target;
    std::vector<Cell> cells =
        cells_in_line_of_sight(centre, radius, [&](Cell cell) { return view.blocks_blast(cell); });
    std::erase_if(cells, [&](Cell cell) {
        const Cell offset = cell - centre;
        const int along = offset.x * direction.x + offset.y * direction.y;
        const bool covered = effect.shape == EffectAreaShape::around ? cell != centre
                             : effect.shape == EffectAreaShape::ring ? !within_radius(centre, cell, radius - 1)
                             : effect.shape == EffectAreaShape::cone
                                 ? along > 0 && absolute(offset.x * direction.y - offset.y * direction.x) <= along
                                 : true;
        return !covered || !CellRect{{}, size}.contains(cell);
    });
    return cells;
}

std::vector<Cell> TerrainView::conducted_cells(const Effect& effect, std::vector<Cell> cells) const {
    const auto* damage = std::get_if<effect::Damage>(&effect.action);
    const auto conducts = [&](Cell cell) {
        const Terrain* known = damage != nullptr && CellRect{{}, size}.contains(cell) ? terrain(cell) : nullptr;
        return known != nullptr && std::ranges::count(known->conducts, damage->type) > 0;
    };
    std::erase_if(cells, std::not_fn(conducts));
    std::vector<Cell> connected;
    if (!cells.empty()) {
        const DistanceMap flood_fill{size, cells,
                                     [&](Cell cell) { return conducts(cell) ? 1 : DistanceMap::impassable; },
                                     [&](Cell cell, int steps) {
                                         if (steps > 0) {
                                             connected.push_back(cell);
                                         }
                                         return false;
                                     }};
    }
    return connected;
}

std::vector<Cell> TerrainView::affected_cells(std::span<const Effect> effects, Cell self, Cell other) const {
    std::vector<Cell> area;
    for (const Effect& effect : effects) {
        if (!effect.to.is_plain()) {
            // The targets of such a selector are not known until the effect is applied.
            continue;
        }
        const std::vector<Cell> cells =
            effect.radius > 0 ? effect_cells(effect, self, effect.to == FormulaSubject::other ? other : self)
            : effect.to == FormulaSubject::other ? std::vector{other}
                                                 : std::vector<Cell>{};
        std::ranges::copy_if(cells, std::back_inserter(area), [&](Cell cell) { return !is_solid(cell); });
        std::ranges::copy(conducted_cells(effect, cells.empty() ? std::vector{self} : cells),
                          std::back_inserter(area));
    }
    std::ranges::sort(area);
    area.erase(std::ranges::unique(area).begin(), area.end());
    return area;
}

std::vector<Cell> TerrainView::attacked_cells(const Attack& attack, Cell from, Cell target) const {
    if (attack.beam || attack.pierce) {
        return attack.beam ? beam(from, target, attack.reach) : line(from, target, attack.reach);
    }
    if (!attack.sweep) {
        return {target};
    }
    const Cell ahead = direction_to(from, target);
    return {target, target - ahead + rotated(ahead, -1), target - ahead + rotated(ahead, 1)};
}

} // namespace game

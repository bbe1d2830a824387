#include "game/rules/light/light_cache.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

/// Returns true if `offset` points within about 25 degrees of the direction `facing`.
bool is_in_cone(Cell offset, Cell facing) {
    const int along = offset.x * facing.x + offset.y * facing.y;
    return along > 0 && 2 * absolute(offset.x * facing.y - offset.y * facing.x) <= along;
}

std::vector<LightCache::LitCell> compute_lit_cells(const LightCache::LightShape& shape,
                                                   const Grid<std::uint8_t>& opaque, const MapQuery& map) {
    const auto& [origin, radius, facing, rays] = shape;
    std::vector<LightCache::LitCell> lit_cells;
    lit_cells.reserve(static_cast<std::size_t>(std::min(4 * radius * radius + 1, 128)));
    shadowcast(opaque, origin, rays ? 0 : radius, [&](Cell cell) {
        if ((opaque[cell] == 0 || cell == shape.cell) && within_radius(shape.cell, cell, shape.radius) &&
            (!shape.facing || is_in_cone(cell - shape.cell, *shape.facing))) {
            // Brightness falls from 100 percent at the light to about 20 percent at the edge of its radius.
            const int falloff = 100 * distance_squared(shape.cell, cell) / (shape.radius * (shape.radius + 1) + 1);
            lit_cells.push_back({cell, 100 - falloff * 3 / 2 + falloff * falloff * 7 / 1000});
        }
    });
    for (const Cell direction : compass_directions) {
        if (rays ? direction.x != 0 && direction.y != 0 : direction != facing) {
            continue;
        }
        for (const Cell cell : map.terrain_view().beam(origin, origin + direction, radius)) {
            if (constexpr int strength = 90;
                opaque[cell] == 0 && std::ranges::count(lit_cells, cell, &LightCache::LitCell::cell) == 0) {
                lit_cells.push_back({cell, strength});
            }
        }
    }
    return lit_cells;
}

} // namespace

void LightCache::update(const MapQuery& map, ecs::View<const Obstacle, const Position> obstacles) {
    update_terrain(map);
    Grid<std::uint8_t> old_opaque = std::exchange(opaque_, opaque_terrain_);
    for (const auto [entity, obstacle, position] : obstacles) {
        opaque_[position.cell] |= obstacle.light ? 1 : 0;
    }
    // Remove the lights that were not used since the last update. Also remove all lights with rays, because mirrors
    // can reflect a ray anywhere on the map.
    std::erase_if(entries_, [](CachedLight& entry) {
        return !std::exchange(entry.used, false) || entry.shape.rays || entry.shape.facing;
    });
    opaque_.each_difference(old_opaque, [&](Cell cell) {
        std::erase_if(entries_, [&](const CachedLight& entry) {
            return distance(entry.shape.cell, cell) <= entry.shape.radius;
        });
    });
}

void LightCache::update_terrain(const MapQuery& map) {
    if (terrain_.size() != map.size()) {
        terrain_ = Grid<Ref<Terrain>>{map.size()};
        opaque_ = opaque_terrain_ = Grid<std::uint8_t>{map.size()};
        ambient_ = Grid<CellLight>{map.size()};
    }
    bool ambient_changed = false;
    map.level.terrain.each_difference(terrain_, [&](Cell cell) {
        const Ref<Terrain> old_terrain = std::exchange(terrain_[cell], map.level.terrain[cell]);
        const Terrain& new_terrain = map.terrain(cell);
        ambient_changed = ambient_changed || new_terrain.glow ||
                          (old_terrain && (map.catalog[old_terrain].glow ||
                                           map.catalog[old_terrain].opaque != new_terrain.opaque));
        opaque_terrain_[cell] = new_terrain.opaque ? 1 : 0;
    });
    if (!ambient_changed) {
        return;
    }
    ambient_.fill({});
    for (const Cell cell : ambient_.cells()) {
        if (const std::optional<Rgb> color = map.catalog[terrain_[cell]].glow) {
            for (const Cell neighbour : CellRect::around(cell, 1)) {
                if (opaque_terrain_.at(neighbour, 1) == 0) {
                    ambient_[neighbour].add(*color, neighbour == cell ? 40 : 12);
                    ambient_[neighbour].by_others = true;
                }
            }
        }
    }
}

std::span<const LightCache::LitCell> LightCache::cells_lit_by(const LightShape& shape, const MapQuery& map) {
    const auto cached = std::ranges::find(entries_, shape, &CachedLight::shape);
    CachedLight& entry = cached != entries_.end()
                             ? *cached
                             : entries_.emplace_back(CachedLight{shape, compute_lit_cells(shape, opaque_, map)});
    entry.used = true;
    return entry.lit_cells;
}

bool LightCache::has_line_of_sight(Cell from, Cell to) const {
    const std::vector<Cell> path = projectile_path(from, to, distance(from, to), [&](Cell cell) {
        return opaque_[cell] != 0 && cell != to ? ProjectileCollision::blocked : ProjectileCollision::passes;
    });
    return from == to || (!path.empty() && path.back() == to);
}

} // namespace game::rules

#include "game/rules/light/light_cache.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

/// Within about 25 degrees of the facing.
bool is_in_cone(Cell direction, Cell facing) {
    const int along = direction.x * facing.x + direction.y * facing.y;
    return along > 0 && 2 * absolute(direction.x * facing.y - direction.y * facing.x) <= along;
}

std::vector<LightCache::LitCell> compute_lit_cells(const LightCache::LightShape& source,
                                                   const Grid<std::uint8_t>& opaque, const MapQuery& map) {
    const auto& [origin, radius, facing, rays] = source;
    std::vector<LightCache::LitCell> lit_cells;
    lit_cells.reserve(static_cast<std::size_t>(std::min(4 * radius * radius + 1, 128)));
    shadowcast(opaque, origin, rays ? 0 : radius, [&](Cell cell) {
        if ((opaque[cell] == 0 || cell == source.cell) && within_radius(source.cell, cell, source.radius) &&
            (!source.facing || is_in_cone(cell - source.cell, *source.facing))) {
            const int out = 100 * distance_squared(source.cell, cell) / (source.radius * (source.radius + 1) + 1);
            lit_cells.push_back({cell, 100 - out * 3 / 2 + out * out * 7 / 1000});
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
    Grid<std::uint8_t> before = std::exchange(opaque_, walls_);
    for (const auto [entity, obstacle, position] : obstacles) {
        opaque_[position.cell] |= obstacle.light ? 1 : 0;
    }
    // A ray may have come by any mirror, so none is kept.
    std::erase_if(entries_, [](CachedLight& entry) {
        return !std::exchange(entry.used, false) || entry.source.rays || entry.source.facing;
    });
    opaque_.each_difference(before, [&](Cell cell) {
        std::erase_if(entries_, [&](const CachedLight& entry) {
            return distance(entry.source.cell, cell) <= entry.source.radius;
        });
    });
}

void LightCache::update_terrain(const MapQuery& map) {
    if (terrain_.size() != map.size()) {
        terrain_ = Grid<Ref<Terrain>>{map.size()};
        opaque_ = walls_ = Grid<std::uint8_t>{map.size()};
        ambient_ = Grid<CellLight>{map.size()};
    }
    bool glows = false;
    map.level.terrain.each_difference(terrain_, [&](Cell cell) {
        const Ref<Terrain> was = std::exchange(terrain_[cell], map.level.terrain[cell]);
        const Terrain& now = map.terrain(cell);
        glows = glows || now.glow || (was && (map.catalog[was].glow || map.catalog[was].opaque != now.opaque));
        walls_[cell] = now.opaque ? 1 : 0;
    });
    if (!glows) {
        return;
    }
    ambient_.fill({});
    for (const Cell cell : ambient_.cells()) {
        if (const std::optional<Rgb> color = map.catalog[terrain_[cell]].glow) {
            for (const Cell near : CellRect::around(cell, 1)) {
                if (walls_.at(near, 1) == 0) {
                    ambient_[near].add(*color, near == cell ? 40 : 12);
                    ambient_[near].by_others = true;
                }
            }
        }
    }
}

std::span<const LightCache::LitCell> LightCache::cells_lit_by(const LightShape& source, const MapQuery& map) {
    const auto cached = std::ranges::find(entries_, source, &CachedLight::source);
    CachedLight& entry = cached != entries_.end()
                             ? *cached
                             : entries_.emplace_back(CachedLight{source, compute_lit_cells(source, opaque_, map)});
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

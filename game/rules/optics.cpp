#include "game/rules/optics.hpp"

#include "game/model/shadowcast.hpp"

namespace game::rules {
namespace {

/// Within about 25 degrees of the facing.
bool is_in_cone(Cell way, Cell facing) {
    const int along = way.x * facing.x + way.y * facing.y;
    return along > 0 && 2 * magnitude(way.x * facing.y - way.y * facing.x) <= along;
}

std::vector<Optics::Fall> cast(const Optics::Source& source, const Grid<std::uint8_t>& opaque,
                               const Ground& ground) {
    const auto& [origin, radius, facing, rays] = source;
    std::vector<Optics::Fall> falls;
    falls.reserve(static_cast<std::size_t>(std::min(4 * radius * radius + 1, 128)));
    shadowcast(opaque, origin, rays ? 0 : radius, [&](Cell cell) {
        if ((opaque[cell] == 0 || cell == source.cell) && within(source.cell, cell, source.radius) &&
            (!source.facing || is_in_cone(cell - source.cell, *source.facing))) {
            const int out = 100 * distance_squared(source.cell, cell) / (source.radius * (source.radius + 1) + 1);
            falls.push_back({cell, 100 - out * 3 / 2 + out * out * 7 / 1000});
        }
    });
    for (const Cell way : compass) {
        if (rays ? way.x != 0 && way.y != 0 : way != facing) {
            continue;
        }
        for (const Cell cell : ground.land().beam(origin, origin + way, radius)) {
            if (constexpr int strength = 90;
                opaque[cell] == 0 && std::ranges::count(falls, cell, &Optics::Fall::cell) == 0) {
                falls.push_back({cell, strength});
            }
        }
    }
    return falls;
}

} // namespace

void Optics::survey(const Ground& ground, ecs::View<const Obstacle, const Position> obstacles) {
    take_in_terrain(ground);
    Grid<std::uint8_t> before = std::exchange(opaque_, walls_);
    for (const auto [entity, obstacle, position] : obstacles) {
        opaque_[position.cell] |= obstacle.light ? 1 : 0;
    }
    // A ray may have come by any mirror, so none is kept.
    std::erase_if(pools_, [](Pool& pool) {
        return !std::exchange(pool.wanted, false) || pool.source.rays || pool.source.facing;
    });
    opaque_.each_difference(before, [&](Cell cell) {
        std::erase_if(pools_,
                      [&](const Pool& pool) { return distance(pool.source.cell, cell) <= pool.source.radius; });
    });
}

void Optics::take_in_terrain(const Ground& ground) {
    if (terrain_.size() != ground.size()) {
        terrain_ = Grid<Ref<Terrain>>{ground.size()};
        opaque_ = walls_ = Grid<std::uint8_t>{ground.size()};
        ambient_ = Grid<Glow>{ground.size()};
    }
    bool glows = false;
    ground.level.terrain.each_difference(terrain_, [&](Cell cell) {
        const Ref<Terrain> was = std::exchange(terrain_[cell], ground.level.terrain[cell]);
        const Terrain& now = ground.terrain(cell);
        glows =
            glows || now.glow || (was && (ground.catalog[was].glow || ground.catalog[was].opaque != now.opaque));
        walls_[cell] = now.opaque ? 1 : 0;
    });
    if (!glows) {
        return;
    }
    ambient_.fill({});
    for (const Cell cell : ambient_.cells()) {
        if (const std::optional<Rgb> color = ground.catalog[terrain_[cell]].glow) {
            for (const Cell near : Area::around(cell, 1)) {
                if (walls_.at(near, 1) == 0) {
                    ambient_[near].add(*color, near == cell ? 40 : 12);
                    ambient_[near].by_others = true;
                }
            }
        }
    }
}

std::span<const Optics::Fall> Optics::pool_of(const Source& source, const Ground& ground) {
    const auto kept = std::ranges::find(pools_, source, &Pool::source);
    Pool& pool = kept != pools_.end() ? *kept : pools_.emplace_back(Pool{source, cast(source, opaque_, ground)});
    pool.wanted = true;
    return pool.falls;
}

bool Optics::is_clear(Cell from, Cell to) const {
    const std::vector<Cell> path = flight(from, to, distance(from, to), [&](Cell cell) {
        return opaque_[cell] != 0 && cell != to ? Passage::bounces : Passage::open;
    });
    return from == to || (!path.empty() && path.back() == to);
}

} // namespace game::rules

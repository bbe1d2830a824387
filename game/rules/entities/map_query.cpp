#include "game/rules/entities/map_query.hpp"

#include "game/model/distance_map.hpp"

namespace game::rules {

const Terrain& MapQuery::outside_terrain() {
    static const Terrain rock = [] {
        Terrain solid;
        solid.solid = solid.opaque = true;
        return solid;
    }();
    return rock;
}

bool MapQuery::blocks_movement(ecs::Entity entity) const {
    const auto* obstacle = obstacles.find<const Obstacle>(entity);
    return (obstacle != nullptr && obstacle->feet) || has<Actor>(entity);
}

bool MapQuery::blocks_light(ecs::Entity entity) const {
    const auto* obstacle = obstacles.find<const Obstacle>(entity);
    return obstacle != nullptr && obstacle->light;
}

bool MapQuery::is_fixture(ecs::Entity entity) const {
    return !has<Item>(entity) && !has<Actor>(entity) &&
           (has<Beacon>(entity) || prototype(entity).has_trigger(TriggerType::use));
}

ecs::Entity MapQuery::trap_at(Cell cell) const {
    return find_if(cell, [this](ecs::Entity entity) { return prototype(entity).is_trap(); });
}

ecs::Entity MapQuery::blocker_at(Cell cell) const {
    return find_if(cell, [this](ecs::Entity entity) { return blocks_movement(entity); });
}

ecs::Entity MapQuery::victim_at(Cell cell) const {
    return find_if(cell, [this](ecs::Entity entity) { return blocks_movement(entity) && has<Health>(entity); });
}

bool MapQuery::has_room(Cell corner, int side, ecs::Entity mover) const {
    for (const Cell cell : CellRect::square(corner, side)) {
        if (terrain(cell).solid ||
            find_if(cell, [&](ecs::Entity entity) { return entity != mover && blocks_movement(entity); })) {
            return false;
        }
    }
    return true;
}

std::optional<Cell> MapQuery::nearest_free(Cell cell, bool may_be_chasm, int side) const {
    constexpr int max_moves = 6;
    if (has_room(cell, side) && (may_be_chasm || !terrain(cell).chasm)) {
        return cell;
    }
    std::optional<Cell> found;
    const auto cost = [&](Cell next) { return terrain(next).solid ? DistanceMap::impassable : 1; };
    const auto should_stop = [&](Cell reached, int moves) {
        if (moves <= max_moves && has_room(reached, side) && !terrain(reached).chasm) {
            found = reached;
        }
        return found || moves > max_moves;
    };
    const DistanceMap search{size(), {&cell, 1}, cost, should_stop};
    return found;
}

Cell MapQuery::push_destination(Cell from, Cell direction, int cells) const {
    for (; cells > 0 && is_free(from + direction); --cells) {
        from = from + direction;
        if (terrain(from).chasm || trap_at(from)) {
            break;
        }
    }
    return from;
}

TerrainView MapQuery::terrain_view() const {
    return {size(), [this](Cell cell) { return &terrain(cell); },
            [this](Cell cell) {
                return static_cast<bool>(
                    find_if(cell, [this](ecs::Entity entity) { return blocks_light(entity); }));
            }};
}

std::vector<Cell> MapQuery::projectile_path(Cell from, Cell to, int range) const {
    return game::projectile_path(from, to, range, [&](Cell cell) {
        if (victim_at(cell)) {
            return ProjectileCollision::hits;
        }
        return is_free(cell) && !terrain(cell).opaque ? ProjectileCollision::passes : ProjectileCollision::blocked;
    });
}

bool MapQuery::in_reach(Cell from, Cell to, int reach) const {
    if (distance(from, to) > reach) {
        return false;
    }
    const std::vector<Cell> path = projectile_path(from, to, reach);
    return !path.empty() && path.back() == to;
}

bool MapQuery::can_attack(const Attack& attack, Cell from, Cell to) const {
    return attack.beam || attack.pierce
               ? distance(from, to) <= attack.reach &&
                     std::ranges::count(terrain_view().attacked_cells(attack, from, to), to) > 0
               : in_reach(from, to, attack.reach);
}

} // namespace game::rules

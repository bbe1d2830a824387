#include "game/rules/entities/map_query.hpp"

#include "game/model/distance_map.hpp"

namespace game::rules {

void SpatialIndex::install(ecs::World& world) {
    SpatialIndex* index = &world.add_resource(SpatialIndex{});
    const auto on_placed = [index](ecs::World& in, ecs::Entity entity) {
        index->insert(entity, in.get<Position>(entity).cell);
    };
    const auto on_removed = [index](ecs::World&, ecs::Entity entity) { index->erase(entity); };
    world.on_add<Position>(on_placed);
    world.on_replace<Position>(on_removed);
    world.on_replace<Position>(on_placed);
    world.on_remove<Position>(on_removed);
}

void SpatialIndex::rebuild(Cell size, ecs::View<const Position> placed) {
    cells_ = Grid<std::vector<ecs::Entity>>{size};
    for (const auto [entity, position] : placed) {
        insert(entity, position.cell);
    }
}

void SpatialIndex::insert(ecs::Entity entity, Cell cell) {
    last_cell_.resize(std::max<std::size_t>(last_cell_.size(), entity.index + 1));
    last_cell_[entity.index] = cell;
    cells_[cell].insert(std::ranges::upper_bound(cells_[cell], entity), entity);
}

void SpatialIndex::erase(ecs::Entity entity) {
    std::erase(cells_[last_cell_[entity.index]], entity);
}

MapQuery MapQuery::of(const ecs::World& world) {
    return {world.resource<Catalog>(), world.resource<Level>(), world.resource<SpatialIndex>(),
            world.view<const PrototypeRef>()};
}

const Terrain& MapQuery::outside_terrain() {
    static const Terrain rock = [] {
        Terrain solid;
        solid.solid = solid.opaque = true;
        return solid;
    }();
    return rock;
}

ecs::Entity MapQuery::blocker_at(Cell cell) const {
    return find_if(cell, [](const Prototype& thing) { return thing.blocks_movement(); });
}

ecs::Entity MapQuery::victim_at(Cell cell) const {
    return find_if(cell, [](const Prototype& thing) { return thing.blocks_movement() && thing.find<Health>(); });
}

std::optional<Cell> MapQuery::nearest_free(Cell cell, bool may_be_chasm) const {
    constexpr int furthest = 6;
    if (is_free(cell) && (may_be_chasm || !terrain(cell).chasm)) {
        return cell;
    }
    std::optional<Cell> found;
    const auto cost = [&](Cell next) { return terrain(next).solid ? DistanceMap::impassable : 1; };
    const auto is_enough = [&](Cell reached, int moves) {
        if (moves <= furthest && is_free(reached) && !terrain(reached).chasm) {
            found = reached;
        }
        return found || moves > furthest;
    };
    const DistanceMap search{size(), {&cell, 1}, cost, is_enough};
    return found;
}

Cell MapQuery::push_destination(Cell from, Cell direction, int cells) const {
    for (; cells > 0 && is_free(from + direction); --cells) {
        from = from + direction;
        if (terrain(from).chasm || find_if(from, std::mem_fn(&Prototype::is_trap))) {
            break;
        }
    }
    return from;
}

TerrainView MapQuery::terrain_view() const {
    return {size(), [this](Cell cell) { return &terrain(cell); },
            [this](Cell cell) { return static_cast<bool>(find_if(cell, std::mem_fn(&Prototype::blocks_light))); }};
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

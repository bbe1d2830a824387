#include "game/rules/entities/spatial_index.hpp"

namespace game::rules {

void SpatialIndex::install(ecs::World& world) {
    SpatialIndex* index = &world.add_resource(SpatialIndex{});
    const auto on_placed = [index](ecs::World& changed_world, ecs::Entity entity) {
        index->insert(entity, changed_world.get<Position>(entity).cell, changed_world.find<const Large>(entity));
    };
    const auto on_removed = [index](ecs::World&, ecs::Entity entity) { index->erase(entity); };
    world.on_add<Position>(on_placed);
    world.on_replace<Position>(on_removed);
    world.on_replace<Position>(on_placed);
    world.on_remove<Position>(on_removed);
}

void SpatialIndex::rebuild(Cell size, ecs::View<const Position, ecs::Maybe<const Large>> placed) {
    cells_ = Grid<std::vector<ecs::Entity>>{size};
    for (const auto [entity, position, large] : placed) {
        insert(entity, position.cell, large);
    }
}

void SpatialIndex::insert(ecs::Entity entity, Cell corner, const Large* large) {
    last_area_.resize(std::max<std::size_t>(last_area_.size(), entity.index + 1));
    last_area_[entity.index] = CellRect::square(corner, large != nullptr ? large->size : 1);
    for (const Cell cell : last_area_[entity.index]) {
        if (cells_.contains(cell)) {
            cells_[cell].insert(std::ranges::upper_bound(cells_[cell], entity), entity);
        }
    }
}

void SpatialIndex::erase(ecs::Entity entity) {
    for (const Cell cell : last_area_[entity.index]) {
        if (cells_.contains(cell)) {
            std::erase(cells_[cell], entity);
        }
    }
}

} // namespace game::rules

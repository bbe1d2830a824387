#include "game/rules/entities/spatial_index.hpp"

namespace game::rules {

void SpatialIndex::install(ecs::World& world) {
    SpatialIndex* index = &world.add_resource(SpatialIndex{});
    const auto on_placed = [index](ecs::World& changed_world, ecs::Entity entity) {
        index->insert(entity, changed_world.get<Position>(entity).cell);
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

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Resource that finds the entities in a cell. The world's signals update the index whenever a `Position` is added,
/// replaced or removed. A large entity is in every cell that it covers.
class SpatialIndex {
public:
    /// Adds an empty index to the world as a resource, and connects the index to the signals of `Position`.
    static void install(ecs::World& world);
    /// Clears the index, resizes it to the map's size, and inserts every entity that has a position.
    void rebuild(Cell size, ecs::View<const Position, ecs::Maybe<const Large>> placed);

    /// Returns the entities in a cell. They are sorted by id, so that the order does not depend on when they
    /// entered the cell.
    [[nodiscard]] std::span<const ecs::Entity> at(Cell cell) const {
        return cells_.contains(cell) ? cells_[cell] : std::span<const ecs::Entity>{};
    }

private:
    void insert(ecs::Entity entity, Cell corner, const Large* large);
    void erase(ecs::Entity entity);

    Grid<std::vector<ecs::Entity>> cells_;
    /// The cells in which each entity was last inserted, indexed by `Entity::index`. `erase` uses it to find the
    /// entity.
    std::vector<CellRect> last_area_;
};

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/rules/components.hpp"

namespace game::rules {

/// The resource that finds entities by cell. The world's signals keep it in step with `Position`.
class SpatialIndex {
public:
    static void install(ecs::World& world);
    /// Starts afresh on a map of this size, with all that has a position.
    void rebuild(Cell size, ecs::View<const Position> placed);

    /// In the order of their ids, so that it does not depend on how they came there.
    [[nodiscard]] std::span<const ecs::Entity> at(Cell cell) const {
        return cells_.contains(cell) ? cells_[cell] : std::span<const ecs::Entity>{};
    }

private:
    void insert(ecs::Entity entity, Cell cell);
    void erase(ecs::Entity entity);

    Grid<std::vector<ecs::Entity>> cells_;
    /// By entity index.
    std::vector<Cell> last_cell_;
};

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/rules/state.hpp"

namespace game::rules {

/// The resource that finds entities by cell. The world's signals keep it in step with `Position`.
class Places {
public:
    static void keep_in(ecs::World& world);
    /// Starts afresh on a map of this size, with all that has a position.
    void refill(Cell size, ecs::View<const Position> placed);

    /// In the order of their ids, so that it does not depend on how they came there.
    [[nodiscard]] std::span<const ecs::Entity> at(Cell cell) const {
        return cells_.contains(cell) ? cells_[cell] : std::span<const ecs::Entity>{};
    }

private:
    void enter(ecs::Entity entity, Cell cell);
    void leave(ecs::Entity entity);

    Grid<std::vector<ecs::Entity>> cells_;
    /// By entity index.
    std::vector<Cell> last_cell_;
};

/// A system parameter: what is where.
struct Ground {
    const Catalog& catalog;
    const Level& level;
    const Places& places;
    ecs::View<const Kind> kinds;

    static Ground gather(const Catalog& catalog, const Level& level, const Places& places,
                         ecs::View<const Kind> kinds) {
        return {catalog, level, places, kinds};
    }
    static Ground of(const ecs::World& world);

    [[nodiscard]] const Constants& rules() const { return catalog.rules(); }
    [[nodiscard]] Cell size() const { return level.terrain.size(); }
    [[nodiscard]] Ref<Prototype> kind(ecs::Entity entity) const { return kinds.get<const Kind>(entity).prototype; }
    [[nodiscard]] const Prototype& prototype(ecs::Entity entity) const { return catalog[kind(entity)]; }

    /// Off the map all is solid rock.
    [[nodiscard]] const Terrain& terrain(Cell cell) const {
        return level.terrain.contains(cell) ? catalog[level.terrain[cell]] : beyond();
    }
    static const Terrain& beyond();
    /// The first entity in the cell that has this component from its prototype.
    template <class Component>
    [[nodiscard]] ecs::Entity find(Cell cell) const {
        return find_if(cell, [](const Prototype& thing) { return thing.find<Component>().has_value(); });
    }
    [[nodiscard]] ecs::Entity find_if(Cell cell, auto wanted) const {
        for (const ecs::Entity entity : places.at(cell)) {
            if (wanted(prototype(entity))) {
                return entity;
            }
        }
        return {};
    }

    /// The creature or obstacle that fills the cell.
    [[nodiscard]] ecs::Entity blocker(Cell cell) const;
    /// The blocker, if it can be hurt.
    [[nodiscard]] ecs::Entity victim(Cell cell) const;
    [[nodiscard]] bool is_free(Cell cell) const { return !terrain(cell).solid && !blocker(cell); }
    /// Only the cell itself may be a chasm.
    [[nodiscard]] std::optional<Cell> nearest_free(Cell cell, bool may_be_chasm = true) const;
    /// How far something gets that is driven some cells in a direction. A chasm or a trap stops it there.
    [[nodiscard]] Cell furthest_free(Cell from, Cell direction, int cells) const;
    /// It lasts as long as this does.
    [[nodiscard]] Land land() const;
    [[nodiscard]] std::vector<Cell> flight(Cell from, Cell to, int range) const;
    [[nodiscard]] bool in_reach(Cell from, Cell to, int reach) const;
    [[nodiscard]] bool can_strike(const Attack& attack, Cell from, Cell to) const;
};

} // namespace game::rules

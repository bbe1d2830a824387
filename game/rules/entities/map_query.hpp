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

/// A system parameter: what is where.
struct MapQuery {
    const Catalog& catalog;
    const Level& level;
    const SpatialIndex& index;
    ecs::View<const PrototypeRef> kinds;

    static MapQuery gather(const Catalog& catalog, const Level& level, const SpatialIndex& index,
                           ecs::View<const PrototypeRef> kinds) {
        return {catalog, level, index, kinds};
    }
    static MapQuery of(const ecs::World& world);

    [[nodiscard]] const GameRules& rules() const { return catalog.rules(); }
    [[nodiscard]] Cell size() const { return level.terrain.size(); }
    [[nodiscard]] Ref<Prototype> kind(ecs::Entity entity) const {
        return kinds.get<const PrototypeRef>(entity).prototype;
    }
    [[nodiscard]] const Prototype& prototype(ecs::Entity entity) const { return catalog[kind(entity)]; }

    /// Off the map all is solid rock.
    [[nodiscard]] const Terrain& terrain(Cell cell) const {
        return level.terrain.contains(cell) ? catalog[level.terrain[cell]] : outside_terrain();
    }
    static const Terrain& outside_terrain();
    /// The first entity in the cell that has this component from its prototype.
    template <class Component>
    [[nodiscard]] ecs::Entity find(Cell cell) const {
        return find_if(cell, [](const Prototype& thing) { return thing.find<Component>().has_value(); });
    }
    [[nodiscard]] ecs::Entity find_if(Cell cell, auto wanted) const {
        for (const ecs::Entity entity : index.at(cell)) {
            if (wanted(prototype(entity))) {
                return entity;
            }
        }
        return {};
    }

    /// The creature or obstacle that fills the cell.
    [[nodiscard]] ecs::Entity blocker_at(Cell cell) const;
    /// The blocker, if it can be hurt.
    [[nodiscard]] ecs::Entity victim_at(Cell cell) const;
    [[nodiscard]] bool is_free(Cell cell) const { return !terrain(cell).solid && !blocker_at(cell); }
    /// Only the cell itself may be a chasm.
    [[nodiscard]] std::optional<Cell> nearest_free(Cell cell, bool may_be_chasm = true) const;
    /// How far something gets that is driven some cells in a direction. A chasm or a trap stops it there.
    [[nodiscard]] Cell push_destination(Cell from, Cell direction, int cells) const;
    /// It lasts as long as this does.
    [[nodiscard]] TerrainView terrain_view() const;
    [[nodiscard]] std::vector<Cell> projectile_path(Cell from, Cell to, int range) const;
    [[nodiscard]] bool in_reach(Cell from, Cell to, int reach) const;
    [[nodiscard]] bool can_attack(const Attack& attack, Cell from, Cell to) const;
};

} // namespace game::rules

#pragma once

#include "ecs/system.hpp"
#include "game/rules/entities/spatial_index.hpp"

namespace game::rules {

/// A system parameter: what is where.
struct MapQuery {
    const Catalog& catalog;
    const Level& level;
    const SpatialIndex& index;
    ecs::View<const PrototypeRef> kinds;
    ecs::View<const Obstacle> obstacles;
    ecs::ComponentLookup components;

    static MapQuery gather(const Catalog& catalog, const Level& level, const SpatialIndex& index,
                           ecs::View<const PrototypeRef> kinds, ecs::View<const Obstacle> obstacles,
                           ecs::ComponentLookup components) {
        return {catalog, level, index, kinds, obstacles, components};
    }

    [[nodiscard]] const GameRules& rules() const { return catalog.rules(); }
    [[nodiscard]] Cell size() const { return level.terrain.size(); }
    [[nodiscard]] Ref<Prototype> kind(ecs::Entity entity) const {
        return kinds.get<const PrototypeRef>(entity).prototype;
    }
    /// Returns the data that is not copied to the entity: its tags, triggers, hazard and AI. Do not read components
    /// from the prototype, because the entity's own may have been added, changed or removed during play.
    [[nodiscard]] const Prototype& prototype(ecs::Entity entity) const { return catalog[kind(entity)]; }

    template <class Component>
    [[nodiscard]] bool has(ecs::Entity entity) const {
        return components.has<Component>(entity);
    }
    [[nodiscard]] bool blocks_movement(ecs::Entity entity) const;
    [[nodiscard]] bool blocks_light(ecs::Entity entity) const;
    /// True if the player activates the entity where it stands, like a sconce or a beacon.
    [[nodiscard]] bool is_fixture(ecs::Entity entity) const;

    /// Off the map all is solid rock.
    [[nodiscard]] const Terrain& terrain(Cell cell) const {
        return level.terrain.contains(cell) ? catalog[level.terrain[cell]] : outside_terrain();
    }
    static const Terrain& outside_terrain();
    /// Returns the first entity in the cell that has this component, or the null entity.
    template <class Component>
    [[nodiscard]] ecs::Entity find(Cell cell) const {
        return find_if(cell, [this](ecs::Entity entity) { return has<Component>(entity); });
    }
    /// Returns the first entity in the cell for which `matches(entity)` is true, or the null entity.
    [[nodiscard]] ecs::Entity find_if(Cell cell, auto matches) const {
        for (const ecs::Entity entity : index.at(cell)) {
            if (matches(entity)) {
                return entity;
            }
        }
        return {};
    }

    /// The creature or obstacle that fills the cell.
    [[nodiscard]] ecs::Entity blocker_at(Cell cell) const;
    /// The blocker, if it can be hurt.
    [[nodiscard]] ecs::Entity victim_at(Cell cell) const;
    [[nodiscard]] ecs::Entity trap_at(Cell cell) const;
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

#pragma once

#include "ecs/parameters.hpp"
#include "game/rules/entities/spatial_index.hpp"

namespace game::rules {

/// System parameter that answers questions about the map: the terrain and entities in a cell, free cells, and lines
/// of fire.
struct MapQuery {
    const Catalog& catalog;
    const LevelTerrain& level;
    const SpatialIndex& spatial_index;
    ecs::View<const PrototypeRef> kinds;
    ecs::View<const Obstacle> obstacles;
    ecs::ComponentLookup components;

    static MapQuery gather(const Catalog& catalog, const LevelTerrain& level, const SpatialIndex& spatial_index,
                           ecs::View<const PrototypeRef> kinds, ecs::View<const Obstacle> obstacles,
                           ecs::ComponentLookup components) {
        return {catalog, level, spatial_index, kinds, obstacles, components};
    }

    [[nodiscard]] const GameRules& rules() const { return catalog.rules(); }
    [[nodiscard]] Cell size() const { return level.terrain.size(); }
    [[nodiscard]] Ref<Prototype> kind(ecs::Entity entity) const {
        return kinds.get<const PrototypeRef>(entity).prototype;
    }
    /// Returns the entity's prototype, for the data that is not copied to the entity: tags, triggers, hazard and
    /// AI. Do not read components from the prototype, because the entity's own components may have been added,
    /// changed or removed during play.
    [[nodiscard]] const Prototype& prototype(ecs::Entity entity) const { return catalog[kind(entity)]; }

    template <class Component>
    [[nodiscard]] bool has(ecs::Entity entity) const {
        return components.has<Component>(entity);
    }
    [[nodiscard]] bool blocks_movement(ecs::Entity entity) const;
    [[nodiscard]] bool blocks_light(ecs::Entity entity) const;
    /// Returns true if the entity is a fixture: an object that the player activates where it stands, such as a
    /// sconce or a beacon.
    [[nodiscard]] bool is_fixture(ecs::Entity entity) const;

    /// Returns the terrain of a cell. Cells outside the map are solid, opaque rock.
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
        for (const ecs::Entity entity : spatial_index.at(cell)) {
            if (matches(entity)) {
                return entity;
            }
        }
        return {};
    }

    /// Returns the creature or obstacle that blocks movement into the cell, or the null entity.
    [[nodiscard]] ecs::Entity blocker_at(Cell cell) const;
    /// Returns the creature or obstacle in the cell that has health and so can be attacked, or the null entity.
    [[nodiscard]] ecs::Entity victim_at(Cell cell) const;
    [[nodiscard]] ecs::Entity trap_at(Cell cell) const;
    [[nodiscard]] bool is_free(Cell cell) const { return !terrain(cell).solid && !blocker_at(cell); }
    /// Returns true if an entity with this side fits with its top left cell at `corner`. `mover` is never in the
    /// way.
    [[nodiscard]] bool has_room(Cell corner, int side, ecs::Entity mover = {}) const;

    /// Returns the nearest cell within six moves of `cell` that has room for an entity with this side, if there is
    /// one. The result is never a chasm, except that `cell` itself may be one if `may_be_chasm` is true.
    [[nodiscard]] std::optional<Cell> nearest_free(Cell cell, bool may_be_chasm = true, int side = 1) const;
    /// Returns the cell where an entity stops if it is pushed up to `cells` cells in a direction. The entity stops
    /// before a blocked cell, or on a chasm or trap.
    [[nodiscard]] Cell push_destination(Cell from, Cell direction, int cells) const;
    /// Returns a view of the terrain, for computing beams and areas of effect. The view refers to this `MapQuery`,
    /// and must not outlive it.
    [[nodiscard]] TerrainView terrain_view() const;
    /// Returns the cells that a projectile passes through, until it hits a target, is blocked or reaches its range.
    [[nodiscard]] std::vector<Cell> projectile_path(Cell from, Cell to, int range) const;
    /// Returns true if a projectile from the cell `from` can reach the cell `to` within `reach` cells.
    [[nodiscard]] bool in_reach(Cell from, Cell to, int reach) const;
    /// Returns true if an attack that is made from the cell `from` can hit the cell `to`.
    [[nodiscard]] bool can_attack(const Attack& attack, Cell from, Cell to) const;
};

} // namespace game::rules

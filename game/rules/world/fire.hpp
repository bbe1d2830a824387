#pragma once

#include "game/rules/entities/map_query.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Returns the percent chance each turn that the cell catches fire from one neighbouring fire.
int flammability(const MapQuery& map, Cell cell);

/// Starts a fire in a cell. Does nothing if the cell is wet and has no floating gas, or is solid and not flammable.
/// Returns the new fire, or the null entity if none was created.
ecs::Entity ignite(ecs::World& world, Cell cell);

/// Applies the terrain's reaction to a damage type. The terrain may spawn an entity (`gives_off`) and change to
/// another terrain (`turns_to`).
void react_to_damage(ecs::World& world, Cell cell, std::string_view type);

/// Event for a cell that a fire has heated during this turn. `burn_heated_cells` applies the result.
struct CellHeated {
    Cell cell;
    /// True if the terrain has a reaction to damage, such as ice that melts.
    bool reacts;
    bool ignites;
    ecs::Entity flame;
};

/// Sends a `burn` trigger event to everything in a burning cell, and rolls which neighbouring cells catch fire.
void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, MapQuery map, Random& random,
                 EventWriters events, ecs::Writer<CellHeated> heated);

/// Handler that changes the terrain and starts the fires that `spread_fire` has chosen.
void burn_heated_cells(ecs::World& world, ecs::Reader<CellHeated> heated);

} // namespace game::rules

#pragma once

#include "game/rules/entities/map_query.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// The percent chance each turn that the cell catches from a fire beside it.
int flammability(const MapQuery& map, Cell cell);

/// Starts a fire, unless the cell is wet with nothing afloat, or solid and unable to burn.
void ignite(ecs::World& world, Cell cell);

/// The ground gives off, and turns to, whatever this type of damage makes of it.
void react_to_damage(ecs::World& world, Cell cell, std::string_view type);

/// A fire has heated this cell during the turn.
struct CellHeated {
    Cell cell;
    /// True if the terrain has a reaction to damage, such as ice that melts.
    bool reacts;
    bool ignites;
};

/// Sends a `burn` trigger event to everything in a burning cell, and rolls which neighbouring cells catch fire.
void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, MapQuery map, Random& random,
                 EventWriters events, ecs::Writer<CellHeated> heated);

/// Changes the terrain and starts the fires that `spread_fire` has decided on.
void burn_heated_cells(ecs::World& world, ecs::Reader<CellHeated> heated);

} // namespace game::rules

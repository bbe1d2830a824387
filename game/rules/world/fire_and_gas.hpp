#pragma once

#include "ecs/commands.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// The percent chance each turn that the cell catches from a fire beside it.
int flammability(const MapQuery& map, Cell cell);

/// Starts a fire, unless the cell is wet with nothing afloat, or solid and unable to burn.
void ignite(ecs::World& world, Cell cell);

/// The ground gives off, and turns to, whatever this type of damage makes of it.
void react_to_damage(ecs::World& world, Cell cell, std::string_view type);

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, MapQuery map, Random& random,
                 EventWriters events, ecs::Commands commands);

/// A young gas grows into the cells beside it, and an old one drifts.
void drift_clouds(ecs::View<const Position, GasCloud> clouds, MapQuery map, Random& random, ecs::Commands commands);

} // namespace game::rules

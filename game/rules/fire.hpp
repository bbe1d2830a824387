#pragma once

#include "ecs/commands.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// The percent chance each turn that the cell catches from a fire beside it.
int flammability(const Ground& ground, Cell cell);

/// Starts a fire, unless the cell is wet with nothing afloat, or solid and unable to burn.
void ignite(ecs::World& world, Cell cell);

/// The ground gives off, and turns to, whatever this type of damage makes of it.
void react(ecs::World& world, Cell cell, std::string_view type);

void spread_fire(ecs::View<const Position, ecs::With<Flame>> flames, Ground ground, Random& random, Tell tell,
                 ecs::Commands commands);

/// A young gas grows into the cells beside it, and an old one drifts.
void drift_clouds(ecs::View<const Position, Cloud> clouds, Ground ground, Random& random, ecs::Commands commands);

} // namespace game::rules

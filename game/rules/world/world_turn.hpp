#pragma once

#include "ecs/dispatcher.hpp"
#include "game/rules/entities/creature_query.hpp"

namespace game::rules {

/// A turn begins: each creature gains its speed in energy, and acts once for each hundred.
void gain_energy(ecs::View<Actor> actors, CreatureQuery creatures, RunState& run);

/// A turn ends: what happens once in each, whoever has acted.
ecs::Dispatcher world_turn();

} // namespace game::rules

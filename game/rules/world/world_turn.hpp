#pragma once

#include "ecs/dispatcher.hpp"
#include "game/rules/entities/creature_query.hpp"

namespace game::rules {

/// Starts a turn: increases the turn number, and adds each creature's speed to its energy. One action costs 100
/// energy.
void gain_energy(ecs::View<Actor, ecs::Without<NeverTakesTurns>> actors, CreatureQuery creatures, RunState& run);

/// Returns the dispatcher with the rules that run once at the end of each turn, after the monsters have acted.
ecs::Dispatcher world_turn();

} // namespace game::rules

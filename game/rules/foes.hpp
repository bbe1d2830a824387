#pragma once

#include "game/rules/awareness.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// Whom a monster would fight or flee, if anyone. A rival that it senses comes first, and so does one at its
/// throat unless the player is there too; then the player, if it is wary of them and senses them.
ecs::Entity foe_of(const Facts& facts, const Watch& watch, ecs::Entity self, const Mind& mind, Mood mood);

} // namespace game::rules

#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Whom a monster would fight or flee, if anyone. A rival that it senses comes first, and so does one at its
/// throat unless the player is there too; then the player, if it is wary of them and senses them.
ecs::Entity choose_enemy(const FormulaContext& context, const SenseQuery& senses, ecs::Entity self,
                         const MonsterAi& ai, MonsterMood mood);

} // namespace game::rules

#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Returns the enemy that a monster should fight or flee from, or the null entity. The nearest rival monster has
/// priority. A rival is a monster that `self` senses and is hostile to, or an adjacent monster that is hostile to
/// `self`; the second type is ignored while `self` is fighting next to the player. If there is no rival, the enemy
/// is the player, provided that `self` is hunting or fleeing and senses the player.
ecs::Entity choose_enemy(const FormulaContext& context, const MonsterSenseQuery& senses, ecs::Entity self,
                         const MonsterAi& ai, MonsterMood mood);

} // namespace game::rules

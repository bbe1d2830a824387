#pragma once

// From a mod's `when` to its `do`:
//
//     any system ── Cue ──▶ match_triggers ── Performance ──▶ perform ──▶ carry_out, in effects.cpp

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Finds the triggers that answer each cue. A creature answers with all that is in effect on it.
void match_triggers(ecs::Reader<TriggerEvent> fired, FormulaContext context, Random& random,
                    ecs::Writer<PendingEffects> pending);

/// Finds where each effect that is due falls, and does it there. It may change anything, so this takes the world.
void apply_pending_effects(ecs::World& world, ecs::Reader<PendingEffects> pending, EffectBudget& budget);

} // namespace game::rules

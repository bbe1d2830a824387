#pragma once

// A trigger is a rule that a mod defines: an event (`when`), a condition (`if`) and effects (`do`). Triggers run in
// two steps, so that all conditions are checked before any effect changes the world:
//
//     any rule ── TriggerEvent ──▶ match_triggers ── PendingEffects ──▶ apply_pending_effects ──▶ apply_effect
//
// formula_context.hpp evaluates the conditions, and effects.cpp implements each type of effect.

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Finds the triggers that match each trigger event, and sends their effects as `PendingEffects`. An event for a
/// creature also checks the triggers of its equipment, statuses and boons.
void match_triggers(ecs::Reader<TriggerEvent> trigger_events, FormulaContext context, Random& random,
                    ecs::Writer<PendingEffects> pending);

/// Handler that finds the targets of each pending effect, and applies the effect to them. It takes the `World`
/// because an effect may change anything. It stops applying effects when the budget is used up.
void apply_pending_effects(ecs::World& world, ecs::Reader<PendingEffects> pending, EffectChainBudget& budget);

} // namespace game::rules

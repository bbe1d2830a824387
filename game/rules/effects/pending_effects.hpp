#pragma once

#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Handler that pays the price of each trigger that runs, finds the targets of its effects, and applies the effects
/// to them. It takes the `World` because an effect may change anything. It stops applying effects when the budget
/// is used up.
void apply_pending_effects(ecs::World& world, ecs::Reader<PendingEffects> pending, EffectChainBudget& budget);

} // namespace game::rules

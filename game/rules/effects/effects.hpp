#pragma once

#include "ecs/world.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Applies one effect to one target, which is a cell and possibly an entity. Returns the cost to subtract from the
/// `EffectChainBudget`: 1, plus an estimate of the work for effects that create entities or process many cells.
int apply_effect(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target);

} // namespace game::rules

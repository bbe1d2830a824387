#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// The state that one effect keeps from one of its targets to the next.
struct EffectProgress {
    /// The entities that the effects of this `do` list have created so far.
    std::vector<ecs::Entity>& created;
    /// What is left of the `count` of `move` or `consume`. It is rolled for the first target.
    std::optional<int> count_left{};
};

/// Applies one effect to one target, which is a cell and possibly an entity. Returns the cost to subtract from the
/// `EffectChainBudget`: 1, plus an estimate of the work for effects that create entities or process many cells.
int apply_effect(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target,
                 EffectProgress& progress);

} // namespace game::rules

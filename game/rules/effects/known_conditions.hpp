#pragma once

// A refusal costs no turn, so it must not depend on anything that the player cannot perceive. Otherwise the player
// could search the dark for free.

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Whether the player perceives the target of a trigger event, which formulas call `other`.
enum class TargetKnowledge { known, unknown };

/// Returns false only if the player can tell that the event would run none of the triggers of `event.source`. A
/// part of a condition that is random, or that reads something hidden, may be true or false.
bool may_trigger(const FormulaContext& context, const TriggerEvent& event, TargetKnowledge target);

} // namespace game::rules

#pragma once

// Checks the conditions of triggers using only what the player can perceive, to decide whether to refuse a command.
// A refused command costs no turn. If the refusal depended on hidden things, the player could try commands to learn
// what is in dark cells at no cost.

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Whether the player perceives the target of a trigger event, which formulas call `other`.
enum class TargetKnowledge { known, unknown };

/// Returns false only if the player can tell that the event would run none of the triggers of `event.source`. If a
/// part of a condition is random or depends on something hidden, both results are treated as possible.
bool may_trigger(const FormulaContext& context, const TriggerEvent& event, TargetKnowledge target);

} // namespace game::rules

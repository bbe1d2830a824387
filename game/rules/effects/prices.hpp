#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// A price whose formulas have been evaluated, and the entities that pay it.
struct Bill {
    std::vector<PricePart> parts;
    ecs::Entity payer;
    /// If this entity's prototype lists a counter, the entity pays that counter in place of `payer`. An example is
    /// a wand with charges.
    ecs::Entity owner{};
};

/// Returns the bill for running a trigger. Dice in a price give the same result throughout a turn, so the player
/// pays what they were shown.
Bill bill_for(const FormulaContext& context, const Trigger& trigger, const TriggerEvent& event);
Bill bill_for(const FormulaContext& context, const MenuOption& option, const TriggerEvent& event);

/// Returns true if the payer has enough of everything. Paying in health must leave at least 1.
bool can_pay(const FormulaContext& context, const Bill& bill);

/// Pays a bill for which `can_pay` is true.
void pay(ecs::World& world, const Bill& bill);

} // namespace game::rules

#pragma once

// Keeps the numbers that mods write as formulas (see model/field_formula.hpp) up to date. They are evaluated again
// after effects have been applied, and before the player is shown the result of an action or a turn. In these
// formulas, `this` is the entity, and `self` is the creature that carries it.

#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Evaluates the formulas of an entity that has just been made, or has changed its form: the counters that it does
/// not have yet, and then all its field formulas. `cell` is where the entity will be.
void roll_starting_values(ecs::World& world, ecs::Entity entity, Cell cell);

/// Evaluates the field formulas of all entities again, except those that are rolled only once. Returns true if
/// one of them reads the light.
bool update_formula_fields(ecs::World& world);

/// Does the same for one entity, its holder, and all that they hold.
void update_formula_fields(ecs::World& world, ecs::Entity entity);

void write_formula_result(ecs::World& world, ecs::Entity entity, const FieldFormula& formula, Dice result);

} // namespace game::rules

#pragma once

// What a modder can do to a run, and ask of it, that a player cannot.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// An item, status or boon is given to the player, and anything else is made near them.
CommandResult debug_spawn(ecs::World& world, Ref<Prototype> kind);
CommandResult debug_go_to_depth(ecs::World& world, int depth);

/// The value of a formula, with the player as self. Other is in the cell, or else is the nearest of that sort.
int evaluate_for_test(ecs::World& world, const Formula& formula, const Tag& other, std::optional<Cell> at);

} // namespace game::rules

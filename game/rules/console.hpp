#pragma once

// What a modder can do to a run, and ask of it, that a player cannot.

#include "game/rules/facts.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// An item, status or boon is given to the player, and anything else is made near them.
Verdict conjure(ecs::World& world, Ref<Prototype> kind);
Verdict warp(ecs::World& world, int depth);

/// The value of a formula, with the player as self. Other is in the cell, or else is the nearest of that sort.
int inspect(const Formula& formula, const Tag& other, std::optional<Cell> at, Facts facts, const Random& random);

} // namespace game::rules

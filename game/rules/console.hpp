#pragma once

// What a modder can do to a run, and ask of it, that a player cannot.

#include "ecs/world.hpp"
#include "game/model/formula.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// An item, status or boon is given to the player, and anything else is made near them.
Verdict conjure(ecs::World& world, Ref<Prototype> kind);
Verdict warp(ecs::World& world, int depth);

/// The value of a formula, with the player as self. Other is in the cell, or else is the nearest of that sort.
int inspect(ecs::World& world, const Formula& formula, const Tag& other, std::optional<Cell> at);

} // namespace game::rules

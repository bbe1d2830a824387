#pragma once

#include "ecs/world.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// Does one effect in one cell, to whoever is meant there, if anyone. Returns how much work it was,
/// in cells touched and entities made.
int carry_out(ecs::World& world, const Effect& effect, const Cue& cue, Target target);

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Does one effect in one cell, to whoever is meant there, if anyone. Returns how much work it was,
/// in cells touched and entities made.
int apply_effect(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target);

} // namespace game::rules

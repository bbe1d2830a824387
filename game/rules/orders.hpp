#pragma once

#include "ecs/world.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// Checks the player's command, and starts it off if it is sound. What it sends is settled after.
Verdict obey(ecs::World& world, const Command& command);

} // namespace game::rules

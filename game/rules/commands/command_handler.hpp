#pragma once

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Checks the player's command, and starts it off if it is sound. What it sends is settled after.
CommandResult execute(ecs::World& world, const Command& command);

} // namespace game::rules

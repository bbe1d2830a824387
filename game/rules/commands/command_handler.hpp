#pragma once

// The command handlers. `execute` is the entry point, and passes each type of command to its handler. The handlers
// for items, fixtures and the debug console are in the other files of this folder.

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Validates the player's command, and starts it if it is allowed. The caller must then resolve the intents and
/// other events that the command has sent.
CommandResult execute(ecs::World& world, const Command& command);

} // namespace game::rules

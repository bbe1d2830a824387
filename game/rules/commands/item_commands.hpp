#pragma once

// What the player can do with an item that they carry.

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

CommandResult use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim);
CommandResult burn_item(ecs::World& world, ecs::Entity item);
CommandResult assign_quick_slot(ecs::World& world, ecs::Entity item, int slot);
CommandResult drop_item(ecs::World& world, ecs::Entity item);
CommandResult throw_item(ecs::World& world, ecs::Entity item, Cell target);

} // namespace game::rules

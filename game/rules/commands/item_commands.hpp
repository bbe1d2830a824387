#pragma once

// The handlers of the commands that act on an item that the player carries.

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Uses an item: toggles the lantern's shutter, fits or removes a lens, equips or unequips equipment, or else runs
/// the item's `use` triggers. `aim` is the target cell, for an item that needs one.
CommandResult use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim);
/// Burns an item in the lantern, which consumes the item and runs its `stoke` triggers.
CommandResult burn_item(ecs::World& world, ecs::Entity item);
CommandResult assign_quick_slot(ecs::World& world, ecs::Entity item, int slot);
CommandResult drop_item(ecs::World& world, ecs::Entity item);
CommandResult throw_item(ecs::World& world, ecs::Entity item, Cell target);

} // namespace game::rules

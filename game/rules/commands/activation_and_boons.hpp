#pragma once

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Activates a fixture for the player. A fixture is a beacon, or an object with a `use` trigger, such as a sconce.
CommandResult activate(ecs::World& world, ecs::Entity fixture);

/// Activates the terrain in a cell for the player, for example to turn a mirror or open a lock. If the terrain
/// needs a key, the key is consumed.
CommandResult activate(ecs::World& world, Cell cell);

/// Offers the player a random selection of the boons that they do not have yet. The player must choose one before
/// playing on.
void offer_boons(ecs::World& world);
/// Gives the player one of the offered boons. `boon_index` starts at 0.
CommandResult choose_boon(ecs::World& world, int boon_index);

} // namespace game::rules

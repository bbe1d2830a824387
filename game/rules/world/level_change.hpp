#pragma once

#include "ecs/world.hpp"
#include "game/model/update.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Makes the resources that have a value for each cell, and are not saved, the size of the `Level`.
void resize_level_caches(ecs::World& world);

/// Fills a prepared world with the player and the first level.
void begin_run(ecs::World& world, const StartOptions& start);

/// Leaves this level for another, but not without the lantern. Going below the last region wins the run. It takes
/// no time, so the player always has the first move on a level.
CommandResult change_depth(ecs::World& world, int depth);

/// If the player is over a chasm and cannot fly, they land hurt on the next depth, and move first there.
bool fall_to_next_depth(ecs::World& world);

} // namespace game::rules

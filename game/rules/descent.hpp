#pragma once

#include "ecs/world.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Gives a world the resources that are not part of a game's state.
void prepare(ecs::World& world, const Catalog& catalog);
/// Makes those that have a value for each cell the size of the `Level`.
void fit_to_level(ecs::World& world);

/// Fills a prepared world with the player and the first level.
void begin_run(ecs::World& world, const Start& start);

/// Leaves this level for another. Going below the last region wins the run.
void go_to_depth(ecs::World& world, int depth);

/// If the player is over a chasm and cannot fly, they land hurt on the next depth, and move first there.
bool fall(ecs::World& world);

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Fills an empty world: its resources, the player, and the first level.
void begin_run(ecs::World& world, const Catalog& catalog, const Start& start);

/// Leaves this level for the next. Going below the last region wins the run.
void go_down(ecs::World& world);

} // namespace game::rules

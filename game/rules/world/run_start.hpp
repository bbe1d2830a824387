#pragma once

#include "ecs/ecs.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Creates the player, the first level and the player's kit. The world must already have the catalog and the other
/// unsaved resources.
void begin_run(ecs::World& world, const RunStartOptions& start);

/// Gives the `abilities` of the rules to a player who has a lantern, once in a run. A run that was saved in format
/// 1 gets them when it is loaded. Returns true if this was the time.
bool grant_lantern_abilities(ecs::World& world);

} // namespace game::rules

#pragma once

#include "ecs/ecs.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Creates the player, the first level and the player's kit. The world must already have the catalog and the other
/// unsaved resources.
void begin_run(ecs::World& world, const RunStartOptions& start);

} // namespace game::rules

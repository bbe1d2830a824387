#pragma once

#include "ecs/world.hpp"

namespace game::rules {

/// Brings each creature's maximum health up to date with its stat `max_health`. A lower maximum never kills.
void update_health_from_stats(ecs::World& world);

} // namespace game::rules

#pragma once

#include "ecs/world.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// Handler that makes each entity fall if it has just moved over a chasm and cannot fly. The player's fall is
/// handled separately, by `fall_to_next_depth`.
void fall_after_moving(ecs::World& world, ecs::Reader<EntityMoved> moves);

/// Handler that makes each creature and item over a chasm fall, unless it flies. It runs once a turn, because
/// flight can expire and terrain can change.
void drop_into_chasms(ecs::World& world);

} // namespace game::rules

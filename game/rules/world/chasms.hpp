#pragma once

#include "ecs/world.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// Makes each entity that has just moved over a chasm fall, unless it flies. The player's own fall is
/// `fall_to_next_depth`.
void fall_after_moving(ecs::World& world, ecs::Reader<EntityMoved> moves);

/// Makes each creature and item that is over a chasm fall, unless it flies. Runs once a turn, because flight can
/// expire and terrain can change.
void drop_into_chasms(ecs::World& world);

} // namespace game::rules

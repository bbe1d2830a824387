#pragma once

// The player's kills include those by fires, statuses and explosions that the player started. The tag
// `CausedByPlayer` passes from each such entity to the entities that it creates.

#include "ecs/world.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// True if an action of the player led to this trigger event, directly or through other entities.
bool is_caused_by_player(const ecs::World& world, const TriggerEvent& event);

/// Adds the tag `CausedByPlayer` to a new entity, unless it is a creature, which acts for itself.
void credit_to_player(ecs::World& world, ecs::Entity created);

} // namespace game::rules

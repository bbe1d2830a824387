#pragma once

// The levels of a run form a graph. This file decides where stairs, falls and the effect `travel` lead, and
// level_change.hpp then replaces the level.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/rule_events.hpp"
#include "game/rules/world/level_change.hpp"

namespace game::rules {

/// Resource with the journey that the effect `travel` has asked for during this command.
struct PendingJourney {
    std::optional<Journey> journey;
};

/// Takes the stairs in the player's cell. Plain stairs on the last depth win the run.
CommandResult take_stairs(ecs::World& world);

/// Makes a journey as a command. It is refused if the lantern is on the ground. Changing level takes no time, so
/// the player always acts first on a new level.
CommandResult leave_level(ecs::World& world, const Journey& journey);

/// Records the journey for the effect `travel`. The level is changed later, because other effects may still be
/// waiting to be applied on this one.
void request_travel(ecs::World& world, const Destination& destination, const TriggerEvent& event);

/// Makes the journey that an effect has asked for, or else makes the player fall if they are over a chasm and
/// cannot fly. The player takes the lantern along, and acts first on the new level. Returns true if either
/// happened.
bool travel_or_fall(ecs::World& world);

} // namespace game::rules

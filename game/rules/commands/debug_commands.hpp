#pragma once

// Debug commands and queries for mod authors. They are not available in normal play.

#include "ecs/world.hpp"
#include "game/model/catalog.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Creates an entity for the debug console. An item, ability, status or boon is given to the player, and any other
/// entity is placed near the player.
CommandResult debug_spawn(ecs::World& world, Ref<Prototype> kind);
CommandResult debug_go_to(ecs::World& world, Place place);

CommandResult debug_set_counter(ecs::World& world, const command::DebugSetCounter& request);

/// Evaluates a formula for a test scenario or the console, with the player as `self`. If the cell `at` is given,
/// `other` in the formula is the entity in that cell. Otherwise it is the nearest entity that has the name or tag
/// `other`.
int evaluate_for_test(ecs::World& world, const Formula& formula, const EntityTagFilter& other,
                      std::optional<Cell> at);

} // namespace game::rules

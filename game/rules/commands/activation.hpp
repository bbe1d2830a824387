#pragma once

#include "ecs/world.hpp"
#include "game/rules/commands/command_result.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Activates a fixture for the player. A fixture is a beacon, or an object with a `use` trigger, such as a sconce.
CommandResult activate(ecs::World& world, ecs::Entity fixture);

/// Activates the terrain in a cell for the player, for example to turn a mirror or open a lock. If the terrain
/// needs a key, the key is consumed.
CommandResult activate(ecs::World& world, Cell cell);

/// Returns the event of the player walking into a creature, if that would run one of the creature's `talk`
/// triggers. The creature must be harmless or an ally.
std::optional<TriggerEvent> talk_event(const FormulaContext& context, ecs::Entity creature);

} // namespace game::rules

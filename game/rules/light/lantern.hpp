#pragma once

// The rules for the lantern: its shutter, its oil, and the triggers that its light runs.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Returns the lantern that the player is holding, or null if the player is not holding it.
Lantern* held_lantern(ecs::World& world);
/// Points the lantern toward a cell, if the player is holding it. The direction matters only with a beam lens.
void aim_lantern(ecs::World& world, Cell toward);
/// Removes oil from the lantern, which the player must be holding. Sends a warning event if the oil becomes low or
/// runs out.
void remove_oil(ecs::World& world, int amount);
/// Adds oil to the lantern, up to its capacity. A negative amount drains oil. The player must be holding the
/// lantern. Unless `quietly` is true, an event reports the amount.
void pour_oil(ecs::World& world, int amount, bool quietly);
/// Adds one cell to the lantern's focused ray, and sends the trigger events for `target`, the entity in that cell.
void cast_ray(ecs::World& world, Cell cell, ecs::Entity target);

/// Opens or closes the shutter of any lantern that has oil and is not sealed. If `turn_on` is empty, the shutter is
/// toggled.
void switch_lantern(ecs::World& world, ecs::Entity entity, std::optional<bool> turn_on);

CommandResult toggle_shutter(ecs::World& world);
CommandResult toggle_flare(ecs::World& world);

/// Burns one turn of oil in each active lantern. The rate is that of the brightest setting used during the turn, so
/// opening the shutter briefly costs as much as leaving it open.
void burn_oil(ecs::View<Lantern> lanterns, CreatureQuery creatures, const Catalog& catalog, EventWriters events);

/// Sends a `shine` trigger event to the player's lantern and its lenses, for each other creature in the lantern's
/// light. A flared lantern also sends `dazzle`.
void send_shine_triggers(ecs::View<const Position, ecs::With<Actor>> actors, ecs::View<const Lantern> lanterns,
                         CreatureQuery creatures, const LevelLighting& lighting, const RunState& run,
                         EventWriters events);

} // namespace game::rules

#pragma once

// The lantern, and what light and its lack do over time.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/events.hpp"
#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// Null if the player has set it down.
Lantern* held_lantern(ecs::World& world);
/// Points the lantern's beam, if it is held.
void aim_lantern(ecs::World& world, Cell toward);
/// From the lantern, which must be held. The player is told if that leaves it low or dry.
void take_oil(ecs::World& world, int amount);
/// Into the lantern, which must be held, as far as it fits; less than zero drains it.
void pour_oil(ecs::World& world, int amount, bool quietly);
/// Opens or closes any lantern that has oil and a shutter; by default, whichever it is not.
void switch_lantern(ecs::World& world, ecs::Entity entity, std::optional<bool> wanted);

CommandResult toggle_shutter(ecs::World& world);
CommandResult toggle_flare(ecs::World& world);

/// A lantern pays for the widest that it was this turn, so a glance costs as much as a look.
void burn_oil(ecs::View<Lantern> lanterns, CreatureQuery creatures, const Catalog& catalog, EventWriters events);

/// The lantern and its lenses are cued for each creature in its light.
void send_shine_triggers(ecs::View<const Position, ecs::With<Actor>> actors, ecs::View<const Lantern> lanterns,
                         CreatureQuery creatures, const Lighting& lighting, const RunState& run,
                         EventWriters events);

} // namespace game::rules

#pragma once

// The lantern, and what light and its lack do over time.

#include "ecs/commands.hpp"
#include "game/rules/light.hpp"
#include "game/rules/messages.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// Null if the player has set it down.
Lantern* held_lantern(ecs::World& world);
/// Points the lantern's beam, if it is held.
void face(ecs::World& world, Cell toward);
/// From the lantern, which must be held. The player is told if that leaves it low or dry.
void take_oil(ecs::World& world, int amount);
/// Into the lantern, which must be held, as far as it fits; less than zero drains it.
void pour_oil(ecs::World& world, int amount, bool quietly);
/// Opens or closes any lantern that has oil and a shutter; by default, whichever it is not.
void kindle_lantern(ecs::World& world, ecs::Entity entity, std::optional<bool> wanted);

Verdict toggle_shutter(ecs::World& world);
Verdict toggle_flare(ecs::World& world);

/// A lantern pays for the widest that it was this turn, so a glance costs as much as a look.
void burn_oil(ecs::View<Lantern> lanterns, Bodies bodies, const Catalog& catalog, Tell tell);

/// The lantern and its lenses are cued for each creature in its light.
void shine_on(ecs::View<const Position, ecs::With<Actor>> creatures, ecs::View<const Lantern> lanterns,
              Bodies bodies, const Lighting& lighting, const Progress& progress, Tell tell);

/// Wounds heal only in light.
void mend(ecs::View<Health, Recovery> creatures, Bodies bodies, const Lighting& lighting, const Catalog& catalog);

/// Stay long in the dark and, after two warnings, something comes.
void gather_gloom(Progress& progress, Ground ground, Bodies bodies, const Lighting& lighting, Random& random,
                  Tell tell, ecs::Commands commands);

} // namespace game::rules

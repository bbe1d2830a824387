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
/// Takes oil, and returns the news if that leaves it low or dry.
std::optional<Deed> spend_oil(Lantern& lantern, int amount, const Constants& rules);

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

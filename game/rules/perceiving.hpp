#pragma once

// What the player learns in each survey. Nothing reaches the `Update` unless `Sight` shows it or `Memory` holds
// it, and then only as what it seems to be.

#include "game/rules/facts.hpp"

namespace game::rules {

/// Smoke is seen as a wall is, and hides what is in it. A trap shows only in light, or underfoot.
inline bool is_perceived(const Prototype& kind, const Sight::Glimpse& glimpse, bool underfoot) {
    return kind.blocks_light() ? glimpse.seen
                               : glimpse.shown && (!kind.is_trap() || glimpse.light != Rgb{} || underfoot);
}

using Nameable = ecs::View<Known, ecs::Maybe<const Item>, ecs::Maybe<const Abandoned>>;

/// What is seen takes the place of what was remembered there, and gets an id if it has none. The
/// first sight of a beacon, a goal or stairs is news.
void remember(Facts facts, const Sight& sight, Nameable things, Memory& memory, ecs::Writer<Happening> happenings);

/// The player comes to know the ground, and all that stays put on it but the traps.
void chart_level(Facts facts, const Sight& sight, Nameable things, Memory& memory,
                 ecs::Writer<Happening> happenings);

/// Keeps the happenings that the player had a part in or could see, and blanks out the rest of them.
void witness(ecs::Reader<Happening> happenings, Facts facts, ecs::View<Known> things, const Sight& sight,
             Memory& memory, Update& update);

} // namespace game::rules

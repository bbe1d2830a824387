#pragma once

// What the player carries. These all rearrange the hierarchy at once, so they take the world.

#include "ecs/hierarchy.hpp"
#include "game/rules/messages.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// Puts an item that is nowhere into the pack, on a stack if it can, whether or not there is room.
void stow(ecs::World& world, ecs::Entity item);
ecs::Entity worn_in(const ecs::World& world, Slot slot);

Verdict pick_up(ecs::World& world);
Verdict use_item(ecs::World& world, ThingId id);
Verdict drop_item(ecs::World& world, ThingId id);
Verdict throw_item(ecs::World& world, ThingId id, Cell target);

/// The player picks up what they walk over, unless they left it there.
void gather_underfoot(ecs::World& world, ecs::Reader<Walked> steps);

} // namespace game::rules

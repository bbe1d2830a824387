#pragma once

// What the player carries. These all rearrange the hierarchy at once, so they take the world.

#include "ecs/hierarchy.hpp"
#include "game/rules/effects.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// Puts an item that is nowhere into the pack, on a stack if it can, whether or not there is room.
void stow(ecs::World& world, ecs::Entity item);
/// Gives the player a new item, which is put on if its slot is free; or a status or boon.
void grant(ecs::World& world, Ref<Prototype> kind);
/// The same, but an item is not put on, and with no room it is left at their feet.
void hand_over(ecs::World& world, Ref<Prototype> kind);
/// Takes one off the stack, and out of the game. The lantern is never used up.
ecs::Entity use_up(ecs::World& world, ecs::Entity stack);

ecs::Entity worn_in(const ecs::World& world, Slot slot);

Verdict pick_up(ecs::World& world);
Verdict use_item(ecs::World& world, ThingId id, std::optional<Cell> aim);
Verdict burn_item(ecs::World& world, ThingId id);
Verdict assign_item(ecs::World& world, ThingId id, int slot);
Verdict drop_item(ecs::World& world, ThingId id);
Verdict throw_item(ecs::World& world, ThingId id, Cell target);

/// The player picks up what they walk over, unless they left it there. What it does underfoot comes first.
void gather_underfoot(ecs::World& world, ecs::Reader<Walked> steps, Unrest& unrest);

} // namespace game::rules

#pragma once

// What the player carries: the hero's children. Whatever changes it rearranges the hierarchy at once, and so takes
// the world.

#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"
#include "game/rules/verdict.hpp"

namespace game::rules {

/// The lantern and its lenses take none. Less than zero if the pack has shrunk, or was overfilled.
int free_places(const Ground& ground, const Bodies& bodies, const Progress& progress);
bool has_room_for(ecs::World& world, ecs::Entity item);
ecs::Entity find_carried(const ecs::World& world, ThingId id);
ecs::Entity worn_in(const ecs::World& world, Slot slot);

/// The player has done this to an item.
void announce(ecs::World& world, Deed deed, ecs::Entity item, int count = 1);

/// Puts an item that is nowhere into the pack, on a stack if it can, whether or not there is room.
void stow(ecs::World& world, ecs::Entity item);
/// Gives the player a new item, which is put on if its slot is free; or a status or boon.
void grant(ecs::World& world, Ref<Prototype> kind);
/// The same, but an item is not put on, and with no room it is left at their feet.
void hand_over(ecs::World& world, Ref<Prototype> kind);

/// Takes the whole stack out of the pack. It is then nowhere.
void unpack(ecs::World& world, ecs::Entity item);
/// Takes one off the stack, as an entity of its own that is nowhere.
ecs::Entity unpack_one(ecs::World& world, ecs::Entity stack);
/// Takes one off the stack, and out of the game. The lantern is never used up.
ecs::Entity use_up(ecs::World& world, ecs::Entity stack);

/// In a quick slot, in place of what was there.
void put_at_hand(ecs::World& world, ecs::Entity item, int slot);

Verdict pick_up(ecs::World& world);
/// The player picks up what they walk over, unless they left it there. What it does underfoot comes first.
void gather_underfoot(ecs::World& world, ecs::Reader<Walked> steps, Unrest& unrest);

} // namespace game::rules

#pragma once

// What the player carries: the hero's children. Whatever changes it rearranges the hierarchy at once, and so takes
// the world.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// The lantern and its lenses take none. Less than zero if the pack has shrunk, or was overfilled.
int free_slots(const MapQuery& map, const CreatureQuery& creatures, const RunState& run);
bool has_room_for(ecs::World& world, ecs::Entity item);
ecs::Entity find_carried(const ecs::World& world, KnownId id);
ecs::Entity worn_in(const ecs::World& world, EquipmentSlot slot);

/// The player has done this to an item.
void send_item_event(ecs::World& world, EventType type, ecs::Entity item, int count = 1);

/// Puts an item that is nowhere into the pack, on a stack if it can, whether or not there is room.
void add_to_inventory(ecs::World& world, ecs::Entity item);
/// Gives the player a new item, which is put on if its slot is free; or a status or boon.
void grant_starting_gear(ecs::World& world, Ref<Prototype> kind);
/// The same, but an item is not put on, and with no room it is left at their feet.
void give_to_player(ecs::World& world, Ref<Prototype> kind);

/// Takes the whole stack out of the pack. It is then nowhere.
void remove_from_inventory(ecs::World& world, ecs::Entity item);
/// Takes one off the stack, as an entity of its own that is nowhere.
ecs::Entity take_one(ecs::World& world, ecs::Entity stack);
/// Takes one off the stack, and out of the game. The lantern is never used up.
ecs::Entity consume_one(ecs::World& world, ecs::Entity stack);

/// In a quick slot, in place of what was there.
void set_quick_slot(ecs::World& world, ecs::Entity item, int slot);

CommandResult pick_up(ecs::World& world);
/// The player picks up what they walk over, unless they left it there. What it does underfoot comes first.
void auto_pick_up(ecs::World& world, ecs::Reader<EntityMoved> steps, EffectBudget& budget);

} // namespace game::rules

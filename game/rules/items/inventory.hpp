#pragma once

// The player's inventory is the set of items that are children of the player's entity. The functions that change
// the inventory take the `World`, because they must change the hierarchy immediately.

#include "game/rules/commands/command_result.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Returns the number of free inventory slots. The lantern, its fitted lenses, keys and abilities use no slots. The
/// result is negative if the inventory has shrunk or was overfilled.
int free_slots(const MapQuery& map, const CreatureQuery& creatures, const RunState& run);
bool has_room_for(ecs::World& world, ecs::Entity item);
/// Returns the item with this player-facing id if the player carries it, or else the null entity.
ecs::Entity find_carried(const ecs::World& world, KnownEntityId id);
/// Sends a `WorldEvent` which says that the player did something to an item, such as dropping it.
void send_item_event(ecs::World& world, EventType type, ecs::Entity item, int count = 1);

/// Adds an item to the inventory, and merges it into an existing stack if possible. The item must have no position
/// and no parent. This function does not check that there is room. Returns the stack that the item is now in.
ecs::Entity add_to_inventory(ecs::World& world, ecs::Entity item);
/// Creates an item, ability, status or boon, and gives it to the player. An item is identified, is added even if
/// the inventory is full, and is equipped if its equipment slot is free.
ecs::Entity grant_and_equip(ecs::World& world, Ref<Prototype> kind);
/// Does the same with an item that has just been made.
ecs::Entity grant_and_equip(ecs::World& world, ecs::Entity item);
/// Takes a whole stack out of the pack, the cell or the menu that it is in. The entity then has no position and no
/// parent.
void take_out(ecs::World& world, ecs::Entity item);

/// Takes `count` items out of a stack, wherever it is, and returns them as an entity with no position and no
/// parent. An entity that is not an item is taken out whole.
ecs::Entity split_off(ecs::World& world, ecs::Entity stack, int count);

/// Removes one item from a stack and discards it. Returns the discarded entity, so that events can refer to it. The
/// player's lantern is never consumed.
ecs::Entity consume_one(ecs::World& world, ecs::Entity stack);

/// Assigns an item to a quick slot, replacing the item that was in that slot.
void set_quick_slot(ecs::World& world, ecs::Entity item, int slot);

/// Picks up the items in the player's cell. The command is refused if none of them fits in the inventory.
CommandResult pick_up(ecs::World& world);
/// Handler that picks up the items that the player walks over, except those that the player dropped. It runs after
/// the effects of the step, so an item's `enter` trigger runs before the item is picked up.
void auto_pick_up(ecs::World& world, ecs::Reader<EntityMoved> steps, EffectChainBudget& budget);

} // namespace game::rules

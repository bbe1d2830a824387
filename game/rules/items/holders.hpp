#pragma once

// Any creature or fixture can hold items, and both creatures and items can hold statuses. What a holder has is its
// children in the hierarchy. inventory.hpp adds the rules that apply only to the player's pack.

#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Returns true if an entity of this kind can be on the holder. Any entity on the map that is not an item can hold
/// items. A creature or an item can hold statuses and boons, unless it is immune to them. Only the player has
/// abilities.
bool can_hold(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind);

/// Returns true if `can_hold` is, and the holder does not have this status, boon or ability already.
bool can_receive(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind);

struct HandOverOptions {
    bool equip = false;
    /// If true, no event tells the player.
    bool quiet = false;
    /// The cell that an item comes from, if it is not new.
    std::optional<Cell> from{};
};

/// Gives an entity to a holder that can receive it, and sends its `gain` trigger event. The entity must have no
/// position and no parent. An item that does not fit in the player's pack goes to the floor. Returns the entity, or
/// the stack that it has joined.
ecs::Entity hand_over(ecs::World& world, ecs::Entity entity, ecs::Entity holder, HandOverOptions options);

/// Returns the holder's stack that the item can join, or the null entity. Items that differ in their counters, or
/// that have a status, do not stack.
ecs::Entity stack_for(const ecs::World& world, ecs::Entity item, ecs::Entity holder);

/// Makes an item a child of the holder, or merges it into one of the holder's stacks. Returns the stack that the
/// item is now in.
ecs::Entity put_in_pack(ecs::World& world, ecs::Entity item, ecs::Entity holder);

std::vector<ecs::Entity> items_of(const ecs::World& world, ecs::Entity holder);

/// Returns the equipped item that must come off to make room for a carried item, or the null entity if its slot has
/// room.
ecs::Entity item_to_replace(const ecs::World& world, ecs::Entity item);

/// Equips a held item, in place of the item that is in its slot. Does nothing for an item that has no slot.
void equip(ecs::World& world, ecs::Entity item);
void unequip(ecs::World& world, ecs::Entity item);

/// Handler that puts on the floor the items of each holder that has died or vanished. It runs after the holder's
/// `death` triggers, which can still select those items.
void drop_belongings(ecs::World& world, ecs::Reader<HolderRemoved> removals);

} // namespace game::rules

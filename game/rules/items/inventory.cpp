#include "game/rules/items/inventory.hpp"

#include "ecs/system.hpp"
#include "game/rules/commands/player_attempt.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/holders.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {
namespace {

ecs::Entity in_quick_slot(const ecs::World& world, int slot) {
    for (const auto [item, quick] : world.view<const QuickSlot>()) {
        if (quick.slot == slot) {
            return item;
        }
    }
    return {};
}

/// Assigns an item to the first free quick slot, if the item is identified, is not equipment, and is meant to be
/// used or thrown.
void auto_assign_quick_slot(ecs::World& world, ecs::Entity item) {
    const Prototype& prototype = ecs::fetch<MapQuery>(world).prototype(item);
    const bool suits_quick_slot = !world.get<Item>(item).is_equipment() && is_identified(world, item) &&
                                  (prototype.has_trigger(TriggerType::use) ||
                                   prototype.has_trigger(TriggerType::land) || world.has<Attack>(item));
    for (int slot = 1; suits_quick_slot && slot <= command::AssignQuickSlot::slots && !world.has<QuickSlot>(item);
         ++slot) {
        if (!in_quick_slot(world, slot)) {
            world.add(item, QuickSlot{slot});
        }
    }
}

/// Pours one oil item from the floor into the held lantern, if all of its oil fits. Returns true if it did.
bool pour_from_floor(ecs::World& world, ecs::Entity item) {
    const Lantern* lantern = held_lantern(world);
    const int oil = ecs::fetch<MapQuery>(world).prototype(item).poured_oil().value_or(0);
    if (lantern == nullptr || oil <= 0 || lantern->oil + oil > lantern->capacity || !is_identified(world, item) ||
        world.get<Item>(item).lasting) {
        return false;
    }
    const ecs::Entity poured = consume_one(world, item);
    send_item_event(world, EventType::used, poured);
    world.send(TriggerEvent{TriggerType::use, poured, player_of(world), player_cell(world)});
    return true;
}

/// Selects the items to pick up. Only `anything` includes items that the player dropped, and only `automatic`
/// reports the items that do not fit.
enum class PickUpMode { automatic, not_dropped, anything };

/// Picks up the items in the player's cell that fit in the inventory. Returns true if any item was picked up.
bool pick_up_here(ecs::World& world, PickUpMode mode) {
    const std::span occupants = world.resource<SpatialIndex>().at(player_cell(world));
    bool picked_up = false;
    for (const ecs::Entity item : std::vector(occupants.begin(), occupants.end())) {
        if (!world.has<Item>(item) || (world.has<DroppedByPlayer>(item) && mode != PickUpMode::anything)) {
            continue;
        }
        if (mode == PickUpMode::automatic && has_room_for(world, item) &&
            try_action(world, ActionType::get, item).stopped) {
            continue;
        }
        if (has_room_for(world, item)) {
            send_item_event(world, EventType::took, item, world.get<Item>(item).count);
            world.remove<Position, DroppedByPlayer>(item);
            add_to_inventory(world, item);
            world.send(TriggerEvent{TriggerType::gain, item, player_of(world), player_cell(world)});
            picked_up = true;
        } else if (pour_from_floor(world, item)) {
            picked_up = true;
        } else if (mode == PickUpMode::automatic) {
            send_item_event(world, EventType::left, item);
        }
    }
    return picked_up;
}

} // namespace

int free_slots(const MapQuery& map, const CreatureQuery& creatures, const RunState& run) {
    int slots = map.rules().pack_size + creatures.stat(run.player, &Stats::pack_size);
    for (const ecs::Entity child : creatures.tree.children(run.player)) {
        slots -= child != run.lantern && map.has<Item>(child) && !map.has<Ability>(child) &&
                         !map.catalog.is_key(map.kind(child))
                     ? 1
                     : 0;
    }
    return slots;
}

bool has_room_for(ecs::World& world, ecs::Entity item) {
    return is_player_lantern(world, item) || world.has<Ability>(item) || stack_for(world, item, player_of(world)) ||
           world.resource<Catalog>().is_key(world.get<PrototypeRef>(item).prototype) ||
           free_slots(ecs::fetch<MapQuery>(world), ecs::fetch<CreatureQuery>(world), world.resource<RunState>()) >
               0;
}

ecs::Entity find_carried(const ecs::World& world, KnownEntityId id) {
    for (const ecs::Entity item : ecs::Tree{world}.descendants(player_of(world))) {
        const ecs::Entity holder = ecs::Tree{world}.parent(item);
        if (world.has<Item>(item) && world.get<PlayerVisibleId>(item).id == id &&
            (!world.has<Item>(holder) || world.has<Lantern>(holder))) {
            return item;
        }
    }
    return {};
}

void send_item_event(ecs::World& world, EventType type, ecs::Entity item, int count) {
    world.send(WorldEvent{type, player_of(world), player_cell(world), item, player_cell(world), count});
}

ecs::Entity add_to_inventory(ecs::World& world, ecs::Entity item) {
    if (is_player_lantern(world, item)) {
        world.add(item, EquippedOrActive{});
        ecs::attach(world, item, player_of(world), ecs::Tree{world}.first_child(player_of(world)));
        return item;
    }
    const ecs::Entity stack = put_in_pack(world, item, player_of(world));
    if (stack == item) {
        auto_assign_quick_slot(world, item);
    }
    return stack;
}

ecs::Entity grant_and_equip(ecs::World& world, Ref<Prototype> kind) {
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        return attach_status_or_boon(world, player_of(world), kind);
    }
    return grant_and_equip(world, make_entity(world, kind, player_cell(world)));
}

ecs::Entity grant_and_equip(ecs::World& world, ecs::Entity item) {
    auto& run = world.resource<RunState>();
    learn_item_kind(world.resource<PlayerMemory>(), world.get<PrototypeRef>(item).prototype);
    if (world.has<Lantern>(item) && !run.lantern) {
        run.lantern = item;
    }
    const ecs::Entity stack = add_to_inventory(world, item);
    world.send(TriggerEvent{TriggerType::gain, item, run.player, player_cell(world)});
    if (!item_to_replace(world, stack)) {
        equip(world, stack);
    }
    return stack;
}

void take_out(ecs::World& world, ecs::Entity item) {
    send_parting_trigger(world, item);
    world.remove<EquippedOrActive, QuickSlot, Position, DroppedByPlayer, HeldForMenu>(item);
    ecs::detach(world, item);
}

ecs::Entity split_off(ecs::World& world, ecs::Entity stack, int count) {
    if (!world.has<Item>(stack) || world.get<Item>(stack).count <= count) {
        take_out(world, stack);
        return stack;
    }
    world.get<Item>(stack).count -= count;
    const ecs::Entity part = clone_entity(world, stack);
    world.get<Item>(part).count = count;
    return part;
}

ecs::Entity consume_one(ecs::World& world, ecs::Entity stack) {
    if (is_player_lantern(world, stack)) {
        return stack;
    }
    const ecs::Entity single_item = split_off(world, stack, 1);
    discard(world, single_item);
    return single_item;
}

void set_quick_slot(ecs::World& world, ecs::Entity item, int slot) {
    world.remove<QuickSlot>(in_quick_slot(world, slot));
    world.add(item, QuickSlot{slot});
}

CommandResult pick_up(ecs::World& world) {
    const auto fits = [&](ecs::Entity each) { return world.has<Item>(each) && has_room_for(world, each); };
    if (const ecs::Entity item = ecs::fetch<MapQuery>(world).find_if(player_cell(world), fits)) {
        if (const std::optional<CommandResult> stopped = try_action(world, ActionType::get, item).stopped) {
            return *stopped;
        }
    }
    // Try the items that the player did not drop first, because the player may have dropped an item to make room
    // for them.
    return pick_up_here(world, PickUpMode::not_dropped) || pick_up_here(world, PickUpMode::anything)
               ? takes_a_turn
               : refuse(CommandRefusalReason::pack_full);
}

void auto_pick_up(ecs::World& world, ecs::Reader<EntityMoved> steps, EffectChainBudget& budget) {
    for (const EntityMoved& step : steps) {
        if (step.mover == player_of(world) && ecs::fetch<MapQuery>(world).find<Item>(player_cell(world))) {
            pick_up_here(world, PickUpMode::automatic);
            budget.needs_another_pass = true;
        }
    }
}

} // namespace game::rules

#include "game/rules/items/inventory.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {
namespace {

/// Returns the stack in the inventory that the item can merge into, or the null entity.
ecs::Entity stack_for(const ecs::World& world, ecs::Entity item) {
    return world.get<Item>(item).stacks
               ? find_child(world, player_of(world), world.get<PrototypeRef>(item).prototype)
               : ecs::Entity{};
}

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
    const bool suits_quick_slot = world.get<Item>(item).slot == EquipmentSlot::none && is_identified(world, item) &&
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
    int slots = map.rules().pack_size + creatures.stats(run.player).pack_size;
    for (const ecs::Entity child : creatures.tree.children(run.player)) {
        slots -= child != run.lantern && map.has<Item>(child) && !map.catalog.is_key(map.kind(child)) ? 1 : 0;
    }
    return slots;
}

bool has_room_for(ecs::World& world, ecs::Entity item) {
    return is_player_lantern(world, item) || stack_for(world, item) ||
           world.resource<Catalog>().is_key(world.get<PrototypeRef>(item).prototype) ||
           free_slots(ecs::fetch<MapQuery>(world), ecs::fetch<CreatureQuery>(world), world.resource<RunState>()) >
               0;
}

ecs::Entity find_carried(const ecs::World& world, KnownEntityId id) {
    for (const ecs::Entity item : ecs::Tree{world}.descendants(player_of(world))) {
        if (world.has<Item>(item) && world.get<PlayerVisibleId>(item).id == id) {
            return item;
        }
    }
    return {};
}

ecs::Entity worn_in(const ecs::World& world, EquipmentSlot slot) {
    for (const ecs::Entity child : ecs::Tree{world}.children(player_of(world))) {
        if (world.has<EquippedOrActive>(child) && world.has<Item>(child) && world.get<Item>(child).slot == slot) {
            return child;
        }
    }
    return {};
}

void send_item_event(ecs::World& world, EventType type, ecs::Entity item, int count) {
    world.send(WorldEvent{type, player_of(world), player_cell(world), item, player_cell(world), count});
}

void add_to_inventory(ecs::World& world, ecs::Entity item) {
    if (const ecs::Entity stack = stack_for(world, item)) {
        constexpr int max_stack = 999;
        world.get<Item>(stack).count =
            std::min(world.get<Item>(stack).count + world.get<Item>(item).count, max_stack);
        discard(world, item);
    } else if (is_player_lantern(world, item)) {
        world.add(item, EquippedOrActive{});
        ecs::attach(world, item, player_of(world), ecs::Tree{world}.first_child(player_of(world)));
    } else {
        ecs::attach(world, item, player_of(world));
        auto_assign_quick_slot(world, item);
    }
}

void grant_and_equip(ecs::World& world, Ref<Prototype> kind) {
    auto& run = world.resource<RunState>();
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        attach_status_or_boon(world, run.player, kind);
        return;
    }
    learn_item_kind(world.resource<PlayerMemory>(), kind);
    const ecs::Entity item = create_entity(world, kind);
    if (world.has<Lantern>(item) && !run.lantern) {
        run.lantern = item;
    }
    if (const EquipmentSlot slot = world.get<Item>(item).slot;
        slot != EquipmentSlot::none && !worn_in(world, slot)) {
        world.add(item, EquippedOrActive{});
    }
    add_to_inventory(world, item);
    world.send(TriggerEvent{TriggerType::gain, item, run.player, player_cell(world)});
}

void give_to_player(ecs::World& world, Ref<Prototype> kind) {
    const ecs::Entity player = player_of(world);
    if (!world.resource<Catalog>()[kind].find<Item>()) {
        if (!find_child(world, player, kind)) {
            send_item_event(world, EventType::blessed, attach_status_or_boon(world, player, kind));
        }
    } else if (spawn(world, kind, player_cell(world))) {
        pick_up_here(world, PickUpMode::automatic);
    }
}

void remove_from_inventory(ecs::World& world, ecs::Entity item) {
    world.remove<EquippedOrActive, QuickSlot>(item);
    ecs::detach(world, item);
}

ecs::Entity split_off_one(ecs::World& world, ecs::Entity stack) {
    if (world.get<Item>(stack).count == 1) {
        remove_from_inventory(world, stack);
        return stack;
    }
    --world.get<Item>(stack).count;
    const ecs::Entity single_item = create_entity(world, world.get<PrototypeRef>(stack).prototype);
    world.get<Item>(single_item).count = 1;
    return single_item;
}

ecs::Entity consume_one(ecs::World& world, ecs::Entity stack) {
    if (is_player_lantern(world, stack)) {
        return stack;
    }
    const ecs::Entity single_item = split_off_one(world, stack);
    discard(world, single_item);
    return single_item;
}

void set_quick_slot(ecs::World& world, ecs::Entity item, int slot) {
    world.remove<QuickSlot>(in_quick_slot(world, slot));
    world.add(item, QuickSlot{slot});
}

CommandResult pick_up(ecs::World& world) {
    // Try the items that the player did not drop first, because the player may have dropped an item to make room
    // for them.
    return pick_up_here(world, PickUpMode::not_dropped) || pick_up_here(world, PickUpMode::anything)
               ? takes_a_turn
               : refuse(CommandRefusalReason::pack_full);
}

void auto_pick_up(ecs::World& world, ecs::Reader<EntityMoved> steps, EffectChainBudget& budget) {
    for (const EntityMoved& step : steps) {
        if (step.mover == player_of(world) && pick_up_here(world, PickUpMode::automatic)) {
            budget.needs_another_pass = true;
        }
    }
}

} // namespace game::rules

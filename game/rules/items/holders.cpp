#include "game/rules/items/holders.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/inventory.hpp"

namespace game::rules {

namespace {

bool have_same_counters(const ecs::World& world, ecs::Entity one, ecs::Entity other) {
    const auto counters_of = [&](ecs::Entity entity) {
        return world.has<ModCounterValues>(entity) ? world.get<ModCounterValues>(entity).values
                                                   : std::vector<CounterValue>{};
    };
    return std::ranges::is_permutation(counters_of(one), counters_of(other));
}

/// A bag inside a bag holds nothing.
bool can_be_bag(const ecs::World& world, ecs::Entity item) {
    return !world.get<Item>(item).stacks && !world.has<Lantern>(item) && !world.has<Ability>(item) &&
           !world.has<PendingDestroy>(item) && !world.has<Item>(ecs::Tree{world}.parent(item));
}

EventType event_of_gaining(const ecs::World& world, ecs::Entity entity) {
    return world.has<Ability>(entity) ? EventType::learned
           : world.has<Item>(entity)  ? EventType::took
           : world.has<Boon>(entity)  ? EventType::blessed
                                      : EventType::afflicted;
}

} // namespace

bool can_hold(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind) {
    const Prototype& prototype = world.resource<Catalog>()[kind];
    if (prototype.find<Item>()) {
        return prototype.find<Ability>() ? holder == player_of(world)
               : world.has<Item>(holder) ? can_be_bag(world, holder)
                                         : world.has<Position>(holder);
    }
    const auto is_immune = [&](const std::string& tag) {
        return ecs::fetch<CreatureQuery>(world).is_immune(holder, tag);
    };
    const bool is_in_play = world.has<Item>(holder) ? !world.has<PendingDestroy>(holder)
                                                    : world.has<Actor>(holder) && world.has<Position>(holder);
    return prototype.is_intangible() && is_in_play && std::ranges::none_of(prototype.tags, is_immune);
}

bool can_receive(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind) {
    return can_hold(world, holder, kind) &&
           !(world.resource<Catalog>()[kind].is_intangible() && find_child(world, holder, kind));
}

ecs::Entity hand_over(ecs::World& world, ecs::Entity entity, ecs::Entity holder, HandOverOptions options) {
    const Cell cell = cell_or_players(world, holder);
    const bool is_player = holder == player_of(world);
    const auto* item = world.find<const Item>(entity);
    if (item != nullptr && is_player && !has_room_for(world, entity)) {
        world.add(entity, Position{cell});
        send_item_event(world, EventType::left, entity);
        return entity;
    }
    if (!options.quiet) {
        world.send(WorldEvent{.type = event_of_gaining(world, entity),
                              .who = holder,
                              .from = cell,
                              .whom = entity,
                              .to = is_player ? cell : options.from.value_or(cell),
                              .amount = item != nullptr ? item->count : 0,
                              .status = world.get<PrototypeRef>(entity).prototype});
    }
    if (item == nullptr) {
        attach_status_or_boon(world, holder, entity);
        return entity;
    }
    const ecs::Entity stack = is_player ? add_to_inventory(world, entity) : put_in_pack(world, entity, holder);
    world.send(TriggerEvent{TriggerType::gain, entity, holder, cell});
    if (options.equip) {
        equip(world, stack);
    }
    return stack;
}

ecs::Entity stack_for(const ecs::World& world, ecs::Entity item, ecs::Entity holder) {
    const ecs::Tree tree{world};
    if (!world.get<Item>(item).stacks || tree.first_child(item)) {
        return {};
    }
    for (const ecs::Entity stack : tree.children(holder)) {
        if (world.get<PrototypeRef>(stack).prototype == world.get<PrototypeRef>(item).prototype &&
            !tree.first_child(stack) && have_same_counters(world, stack, item)) {
            return stack;
        }
    }
    return {};
}

ecs::Entity put_in_pack(ecs::World& world, ecs::Entity item, ecs::Entity holder) {
    constexpr int max_stack = 999;
    const ecs::Entity stack = stack_for(world, item, holder);
    if (!stack) {
        ecs::attach(world, item, holder);
        return item;
    }
    world.get<Item>(stack).count = std::min(world.get<Item>(stack).count + world.get<Item>(item).count, max_stack);
    discard(world, item);
    return stack;
}

std::vector<ecs::Entity> items_of(const ecs::World& world, ecs::Entity holder) {
    std::vector<ecs::Entity> items;
    for (const ecs::Entity child : ecs::Tree{world}.children(holder)) {
        if (world.has<Item>(child)) {
            items.push_back(child);
        }
    }
    return items;
}

ecs::Entity item_to_replace(const ecs::World& world, ecs::Entity item) {
    const std::string& slot = world.get<Item>(item).slot;
    std::vector<ecs::Entity> worn = items_of(world, ecs::Tree{world}.parent(item));
    std::erase_if(worn, [&](ecs::Entity each) {
        return !world.has<EquippedOrActive>(each) || world.get<Item>(each).slot != slot;
    });
    return !worn.empty() && std::ssize(worn) >= world.resource<Catalog>().rules().slot_size(slot) ? worn.front()
                                                                                                  : ecs::Entity{};
}

void equip(ecs::World& world, ecs::Entity item) {
    const ecs::Entity holder = ecs::Tree{world}.parent(item);
    if (world.get<Item>(item).is_equipment() && world.has<Actor>(holder) && !world.has<EquippedOrActive>(item) &&
        !ecs::fetch<CreatureQuery>(world).is_stuck(item_to_replace(world, item))) {
        unequip(world, item_to_replace(world, item));
        world.add(item, EquippedOrActive{});
        world.send(TriggerEvent{TriggerType::equip, item, holder, cell_or_players(world, holder)});
    }
}

void unequip(ecs::World& world, ecs::Entity item) {
    send_parting_trigger(world, item);
    world.remove<EquippedOrActive>(item);
}

void drop_belongings(ecs::World& world, ecs::Reader<HolderRemoved> removals) {
    for (const auto [holder, cell] : removals) {
        for (const ecs::Entity item :
             world.has<Item>(holder) ? std::vector<ecs::Entity>{} : items_of(world, holder)) {
            world.remove<EquippedOrActive>(item);
            ecs::detach(world, item);
            world.add(item, Position{cell});
        }
    }
}

} // namespace game::rules

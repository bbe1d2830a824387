#include "game/rules/commands/item_commands.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/player.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {
namespace {

CommandResult toggle_lens(ecs::World& world, ecs::Entity lens) {
    const ecs::Entity lantern = world.resource<RunState>().lantern;
    if (world.has<InEffect>(lens)) {
        if (!has_room_for(world, lens)) {
            return refuse(RefusalReason::pack_full);
        }
        send_item_event(world, EventType::unequipped, lens);
        remove_from_inventory(world, lens);
        add_to_inventory(world, lens);
        return takes_a_turn;
    }
    if (held_lantern(world) == nullptr) {
        return refuse(RefusalReason::no_lantern);
    }
    const int sockets =
        held_lantern(world)->sockets + ecs::fetch<CreatureQuery>(world).stats(player_of(world)).sockets;
    if (std::cmp_greater_equal(ecs::Tree{world}.child_count(lantern), sockets)) {
        return refuse(RefusalReason::no_socket);
    }
    const ecs::Entity fitted = split_off_one(world, lens);
    send_item_event(world, EventType::equipped, fitted);
    world.add(fitted, InEffect{});
    ecs::attach(world, fitted, lantern);
    return takes_a_turn;
}

CommandResult toggle_worn(ecs::World& world, ecs::Entity item) {
    const ecs::Entity worn = worn_in(world, world.get<Item>(item).slot);
    world.remove<InEffect>(worn);
    if (worn != item) {
        world.add(item, InEffect{});
    }
    send_item_event(world, worn == item ? EventType::unequipped : EventType::equipped, item);
    return takes_a_turn;
}

/// Returns the path of an aimed item; the last cell is the target. A beam targets the chosen cell directly, because
/// it passes through glass and creatures. Any other item follows the path of a projectile.
std::vector<Cell> aimed_item_path(const MapQuery& map, const Prototype& item, int range, Cell from, Cell aim) {
    const bool casts_beam = item.casts_a_beam();
    return casts_beam && aim != from && distance(from, aim) <= range ? std::vector{aim}
                                                                     : map.projectile_path(from, aim, range);
}

/// Returns the reason why the player cannot drop or throw the item, if there is one. Only the lantern is refused:
/// when it is sealed, or when the player is over a chasm, where it would be lost.
std::optional<RefusalReason> refusal_to_drop_or_throw(ecs::World& world, ecs::Entity item) {
    if (!is_player_lantern(world, item)) {
        return std::nullopt;
    }
    const bool over_chasm = ecs::fetch<MapQuery>(world).terrain(player_cell(world)).chasm;
    return world.get<Lantern>(item).sealed ? RefusalReason::sealed
           : over_chasm                    ? std::optional{RefusalReason::lantern_left}
                                           : std::nullopt;
}

/// Returns the reason why the player cannot use an item that only adds oil, if there is one. The item is refused if
/// the player is not holding the lantern, or if oil would overflow from a lantern that is not empty.
std::optional<RefusalReason> refusal_to_pour(ecs::World& world, const Prototype& item) {
    const Lantern* lantern = held_lantern(world);
    for (const Trigger& trigger : item.on) {
        const auto* oil = trigger.when == TriggerType::use && trigger.effects.size() == 1
                              ? std::get_if<effect::ChangeOil>(&trigger.effects[0].action)
                              : nullptr;
        if (oil != nullptr && lantern == nullptr) {
            return RefusalReason::no_lantern;
        }
        if (oil != nullptr && lantern->oil > 0 &&
            lantern->oil + oil->amount.range().value_or(IntRange{}).min > lantern->capacity) {
            return RefusalReason::lantern_full;
        }
    }
    return std::nullopt;
}

/// Sends the item's `use` trigger event, and consumes the item unless it is reusable. An unidentified item is used
/// even if it will have no effect, because a refusal would give the player a hint about what it is.
CommandResult trigger_use(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    const auto map = ecs::fetch<MapQuery>(world);
    const Prototype& prototype = map.prototype(item);
    const bool identified = is_identified(world, item);
    if (const std::optional<RefusalReason> refusal =
            prototype.has_trigger(TriggerType::use) ? refusal_to_pour(world, prototype) : RefusalReason::no_use;
        refusal && identified) {
        return refuse(*refusal);
    }
    const Item properties = world.get<Item>(item);
    TriggerEvent event{TriggerType::use, item, player_of(world), player_cell(world)};
    if (properties.range > 0 && (aim || identified)) {
        const std::vector<Cell> path = aim && map.level.terrain.contains(*aim)
                                           ? aimed_item_path(map, prototype, properties.range, event.cell, *aim)
                                           : std::vector<Cell>{};
        if (path.empty()) {
            return refuse(aim ? RefusalReason::no_room : RefusalReason::no_target);
        }
        event.other = map.victim_at(path.back());
        event.other_cell = path.back();
    }
    if (identified && !ecs::fetch<FormulaContext>(world).would_trigger(event)) {
        return refuse(RefusalReason::no_effect);
    }
    if (event.other_cell != event.cell) {
        aim_lantern(world, event.other_cell);
    }
    identify(world, item);
    event.source = properties.lasting ? item : consume_one(world, item);
    send_item_event(world, EventType::used, event.source);
    world.send(event);
    return takes_a_turn;
}

} // namespace

CommandResult use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    if (is_player_lantern(world, item)) {
        return toggle_shutter(world);
    }
    if (world.has<Lens>(item)) {
        return toggle_lens(world, item);
    }
    return world.get<Item>(item).slot != EquipmentSlot::none ? toggle_worn(world, item)
                                                             : trigger_use(world, item, aim);
}

CommandResult burn_item(ecs::World& world, ecs::Entity item) {
    if (held_lantern(world) == nullptr) {
        return refuse(RefusalReason::no_lantern);
    }
    TriggerEvent event{TriggerType::stoke, item, player_of(world), player_cell(world)};
    if (is_identified(world, item) && !ecs::fetch<FormulaContext>(world).would_trigger(event)) {
        return refuse(RefusalReason::no_burn);
    }
    identify(world, item);
    event.source = consume_one(world, item);
    send_item_event(world, EventType::burned, event.source);
    world.send(event);
    return takes_a_turn;
}

CommandResult assign_quick_slot(ecs::World& world, ecs::Entity item, int slot) {
    if (slot < 1 || slot > command::AssignQuickSlot::slots) {
        return refuse(RefusalReason::no_slot);
    }
    set_quick_slot(world, item, slot);
    return takes_no_time;
}

CommandResult drop_item(ecs::World& world, ecs::Entity item) {
    if (const std::optional<RefusalReason> refusal = refusal_to_drop_or_throw(world, item)) {
        return refuse(*refusal);
    }
    send_item_event(world, EventType::dropped, item, world.get<Item>(item).count);
    remove_from_inventory(world, item);
    world.add(item, Position{player_cell(world)}, DroppedByPlayer{});
    return takes_a_turn;
}

CommandResult throw_item(ecs::World& world, ecs::Entity item, Cell target) {
    const auto map = ecs::fetch<MapQuery>(world);
    if (!map.level.terrain.contains(target) ||
        map.projectile_path(player_cell(world), target, map.rules().throw_range).empty()) {
        return refuse(RefusalReason::no_room);
    }
    if (const std::optional<RefusalReason> refusal = refusal_to_drop_or_throw(world, item)) {
        return refuse(*refusal);
    }
    aim_lantern(world, target);
    identify(world, item);
    const ecs::Entity missile = split_off_one(world, item);
    if (is_player_lantern(world, missile)) {
        world.add(missile, DroppedByPlayer{});
    }
    world.send(ThrowIntent{player_of(world), missile, target});
    return takes_a_turn;
}

} // namespace game::rules

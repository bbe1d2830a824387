#include "game/rules/commands/item_commands.hpp"

#include "ecs/system.hpp"
#include "game/rules/commands/player_attempt.hpp"
#include "game/rules/effects/known_conditions.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/holders.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {
namespace {

CommandResult toggle_lens(ecs::World& world, ecs::Entity lens) {
    const ecs::Entity lantern = world.resource<RunState>().lantern;
    if (ecs::fetch<CreatureQuery>(world).is_stuck(lens)) {
        return refuse(CommandRefusalReason::stuck);
    }
    if (world.has<EquippedOrActive>(lens)) {
        if (const std::optional<CommandResult> stopped = try_action(world, ActionType::equip, lens).stopped) {
            return *stopped;
        }
        // The lens comes out even if the inventory is full, so that the player can always change lenses.
        send_item_event(world, EventType::unequipped, lens);
        take_out(world, lens);
        add_to_inventory(world, lens);
        return takes_a_turn;
    }
    if (held_lantern(world) == nullptr) {
        return refuse(CommandRefusalReason::no_lantern);
    }
    const int sockets =
        held_lantern(world)->sockets + ecs::fetch<CreatureQuery>(world).stat(player_of(world), &Stats::sockets);
    if (std::ssize(items_of(world, lantern)) >= sockets) {
        return refuse(CommandRefusalReason::no_socket);
    }
    if (const std::optional<CommandResult> stopped = try_action(world, ActionType::equip, lens).stopped) {
        return *stopped;
    }
    const ecs::Entity fitted = split_off(world, lens, 1);
    send_item_event(world, EventType::equipped, fitted);
    world.add(fitted, EquippedOrActive{});
    ecs::attach(world, fitted, lantern);
    world.send(TriggerEvent{TriggerType::equip, fitted, player_of(world), player_cell(world)});
    return takes_a_turn;
}

CommandResult toggle_worn(ecs::World& world, ecs::Entity item) {
    const ecs::Entity worn = world.has<EquippedOrActive>(item) ? item : item_to_replace(world, item);
    if (ecs::fetch<CreatureQuery>(world).is_stuck(worn)) {
        return refuse(CommandRefusalReason::stuck);
    }
    if (const std::optional<CommandResult> stopped = try_action(world, ActionType::equip, item).stopped) {
        return *stopped;
    }
    worn == item ? unequip(world, item) : equip(world, item);
    send_item_event(world, worn == item ? EventType::unequipped : EventType::equipped, item);
    return takes_a_turn;
}

/// Returns the cell where the effect of an aimed item really lands. This may be before the chosen cell, if
/// something that the player cannot see is in the way.
Cell real_target_cell(const MapQuery& map, const Prototype& item, int range, Cell from, Cell aim) {
    if (item.is_aimed_past_obstacles() && distance(from, aim) <= range) {
        return aim;
    }
    const std::vector<Cell> path = map.projectile_path(from, aim, range);
    return path.empty() ? from : path.back();
}

/// Decides whether the player can be sure what is at the end of a path. They must see what is in each cell, and the
/// last cell must not hold an object, because an object may be a disguised monster.
TargetKnowledge knowledge_of_target(const ecs::World& world, std::span<const Cell> path) {
    const auto is_visible = [&](Cell cell) { return world.resource<FieldOfView>().cells[cell].contents_visible; };
    const KnownEntity* blocker = last_perception(world).blocker_at(path.back(), world.resource<Catalog>());
    return std::ranges::all_of(path, is_visible) && (blocker == nullptr || blocker->is_monster())
               ? TargetKnowledge::known
               : TargetKnowledge::unknown;
}

/// Spends the player's turn on using an item that has no effect, when the player could not have known that it would
/// fail. The item is not consumed.
CommandResult fizzle(ecs::World& world, ecs::Entity item) {
    send_item_event(world, EventType::fizzled, item);
    return takes_a_turn;
}

/// Returns the reason why the player cannot part with the item, if there is one. The lantern is refused when it is
/// `sealed` (it cannot be put down), or when the player is over a chasm, where it would be lost.
std::optional<CommandRefusalReason> refusal_to_part_with(ecs::World& world, ecs::Entity item) {
    if (world.has<Ability>(item) || ecs::fetch<CreatureQuery>(world).is_stuck(item)) {
        return world.has<Ability>(item) ? CommandRefusalReason::ability : CommandRefusalReason::stuck;
    }
    if (!is_player_lantern(world, item)) {
        return std::nullopt;
    }
    const bool over_chasm = ecs::fetch<MapQuery>(world).terrain(player_cell(world)).chasm;
    return world.get<Lantern>(item).sealed ? CommandRefusalReason::sealed
           : over_chasm                    ? std::optional{CommandRefusalReason::lantern_left}
                                           : std::nullopt;
}

/// Returns the reason why the player cannot use an item that only adds oil, if there is one. The item is refused if
/// the player is not holding the lantern, or if oil would overflow from a lantern that is not empty.
std::optional<CommandRefusalReason> refusal_to_pour(ecs::World& world, const Prototype& item) {
    const Lantern* lantern = held_lantern(world);
    const std::optional<int> oil = item.poured_oil();
    if (oil && lantern == nullptr) {
        return CommandRefusalReason::no_lantern;
    }
    return oil && lantern->oil > 0 && lantern->oil + *oil > lantern->capacity
               ? std::optional{CommandRefusalReason::lantern_full}
               : std::nullopt;
}

/// Sends the item's `use` trigger event, and consumes the item unless it is reusable. An unidentified item is used
/// even if it will have no effect, because a refusal would give the player a hint about what it is.
CommandResult trigger_use(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    const auto map = ecs::fetch<MapQuery>(world);
    const Prototype& prototype = map.prototype(item);
    const bool identified = is_identified(world, item);
    if (const std::optional<CommandRefusalReason> refusal = prototype.has_trigger(TriggerType::use)
                                                                ? refusal_to_pour(world, prototype)
                                                                : CommandRefusalReason::no_use;
        refusal && identified) {
        return refuse(*refusal);
    }
    const Item properties = world.get<Item>(item);
    TriggerEvent event{TriggerType::use, item, player_of(world), player_cell(world)};
    TriggerEvent expected = event;
    TargetKnowledge knowledge = TargetKnowledge::known;
    if (properties.range > 0 && (aim || identified)) {
        const std::vector<Cell> path =
            aim ? last_perception(world).aimed_item_path(prototype, *aim, map.catalog) : std::vector<Cell>{};
        if (path.empty() && identified) {
            return refuse(aim ? CommandRefusalReason::no_room : CommandRefusalReason::no_target);
        }
        if (!path.empty()) {
            knowledge = knowledge_of_target(world, path);
            expected.other_cell = path.back();
            expected.other = last_perception(world).blocker_at(path.back(), map.catalog) != nullptr
                                 ? map.victim_at(path.back())
                                 : ecs::Entity{};
            event.other_cell = real_target_cell(map, prototype, properties.range, event.cell, *aim);
            event.other = event.other_cell != event.cell ? map.victim_at(event.other_cell) : ecs::Entity{};
        }
    }
    const auto context = ecs::fetch<FormulaContext>(world);
    if (identified && !may_trigger(context, expected, knowledge)) {
        return refuse(is_too_expensive(context, expected) ? CommandRefusalReason::cannot_pay
                                                          : CommandRefusalReason::no_effect);
    }
    if (identified && !would_trigger(context, event)) {
        return fizzle(world, item);
    }
    const bool is_aimed = event.other_cell != event.cell;
    const PlayerAttempt attempt =
        try_action(world, ActionType::use, item, is_aimed ? std::optional{event.other_cell} : std::nullopt);
    if (attempt.stopped) {
        return *attempt.stopped;
    }
    if (is_aimed) {
        aim_lantern(world, event.other_cell);
        attempt.redirect(map, event);
    }
    identify(world, item);
    event.source = properties.lasting ? item : consume_one(world, item);
    send_item_event(world, EventType::used, event.source);
    world.send(event);
    world.send(TriggerEvent{TriggerType::used, event.self, event.self, event.cell, event.source});
    return properties.instant ? takes_no_time : takes_a_turn;
}

} // namespace

CommandResult use_item(ecs::World& world, ecs::Entity item, std::optional<Cell> aim) {
    if (is_player_lantern(world, item)) {
        return toggle_shutter(world);
    }
    if (world.has<Lens>(item)) {
        return toggle_lens(world, item);
    }
    return world.get<Item>(item).is_equipment() ? toggle_worn(world, item) : trigger_use(world, item, aim);
}

CommandResult burn_item(ecs::World& world, ecs::Entity item) {
    if (const std::optional<CommandRefusalReason> refusal =
            is_player_lantern(world, item) ? std::nullopt : refusal_to_part_with(world, item)) {
        return refuse(*refusal);
    }
    if (held_lantern(world) == nullptr) {
        return refuse(CommandRefusalReason::no_lantern);
    }
    TriggerEvent event{TriggerType::stoke, item, player_of(world), player_cell(world)};
    if (const auto context = ecs::fetch<FormulaContext>(world);
        is_identified(world, item) && !would_trigger(context, event)) {
        return may_trigger(context, event, TargetKnowledge::known) ? fizzle(world, item)
                                                                   : refuse(CommandRefusalReason::no_burn);
    }
    if (const std::optional<CommandResult> stopped = try_action(world, ActionType::burn, item).stopped) {
        return *stopped;
    }
    identify(world, item);
    event.source = consume_one(world, item);
    send_item_event(world, EventType::burned, event.source);
    world.send(event);
    return takes_a_turn;
}

CommandResult assign_quick_slot(ecs::World& world, ecs::Entity item, int slot) {
    if (slot < 1 || slot > command::AssignQuickSlot::slots) {
        return refuse(CommandRefusalReason::no_slot);
    }
    set_quick_slot(world, item, slot);
    return takes_no_time;
}

CommandResult drop_item(ecs::World& world, ecs::Entity item) {
    if (const std::optional<CommandRefusalReason> refusal = refusal_to_part_with(world, item)) {
        return refuse(*refusal);
    }
    if (const std::optional<CommandResult> stopped = try_action(world, ActionType::drop, item).stopped) {
        return *stopped;
    }
    send_item_event(world, EventType::dropped, item, world.get<Item>(item).count);
    take_out(world, item);
    world.add(item, Position{player_cell(world)}, DroppedByPlayer{});
    world.send(TriggerEvent{TriggerType::drop, item, player_of(world), player_cell(world)});
    return takes_a_turn;
}

CommandResult throw_item(ecs::World& world, ecs::Entity item, Cell target) {
    const auto map = ecs::fetch<MapQuery>(world);
    if (target == last_perception(world).player.cell) {
        return refuse(CommandRefusalReason::no_target);
    }
    if (!map.level.terrain.contains(target) ||
        last_perception(world).projectile_path_to(target, map.rules().throw_range, map.catalog).empty()) {
        return refuse(CommandRefusalReason::no_room);
    }
    if (const std::optional<CommandRefusalReason> refusal = refusal_to_part_with(world, item)) {
        return refuse(*refusal);
    }
    const std::vector<Cell> path = map.projectile_path(player_cell(world), target, map.rules().throw_range);
    const PlayerAttempt attempt = try_action(world, ActionType::throw_, item, path.empty() ? target : path.back());
    if (attempt.stopped) {
        return *attempt.stopped;
    }
    aim_lantern(world, target);
    identify(world, item);
    const ecs::Entity missile = split_off(world, item, 1);
    if (is_player_lantern(world, missile)) {
        world.add(missile, DroppedByPlayer{});
    }
    world.send(ThrowIntent{player_of(world), missile, attempt.new_target.value_or(target)});
    return takes_a_turn;
}

} // namespace game::rules

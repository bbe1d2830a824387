#include "game/rules/commands/activation.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/triggers.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"
#include "game/rules/menus/menus.hpp"

namespace game::rules {
namespace {

void light_beacon(ecs::World& world, ecs::Entity beacon) {
    const ecs::Entity player = player_of(world);
    const Cell beacon_cell = world.get<Position>(beacon).cell;
    const int cost = world.get<Beacon>(beacon).oil;
    world.get<Light>(beacon).lit = true;
    world.add(beacon, CausedByPlayer{});
    world.send(WorldEvent{EventType::lit_beacon, player, player_cell(world), beacon, beacon_cell, cost});
    remove_oil(world, cost);
    for (const auto [sleeper] : world.view<ecs::With<Asleep>>()) {
        MoodStates::enter(world, sleeper, Roaming{});
    }
    identify_inventory(world);
    world.send(TriggerEvent{TriggerType::beacon, player, player, player_cell(world), beacon, beacon_cell});
    offer_boons(world);
}

} // namespace

CommandResult activate(ecs::World& world, ecs::Entity fixture) {
    const TriggerEvent use{TriggerType::use, fixture,           fixture, world.get<Position>(fixture).cell,
                           player_of(world), player_cell(world)};
    if (is_too_expensive(ecs::fetch<FormulaContext>(world), use)) {
        return refuse(CommandRefusalReason::cannot_pay);
    }
    if (const auto* beacon = world.find<Beacon>(fixture)) {
        if (world.get<Light>(fixture).lit) {
            ask_menu(world, beacon->menu, use);
            return identify_inventory(world) ? takes_a_turn
                   : beacon->menu            ? takes_no_time
                                             : refuse(CommandRefusalReason::beacon_lit);
        }
        if (const Lantern* lantern = held_lantern(world); lantern == nullptr || lantern->oil < beacon->oil) {
            return refuse(lantern == nullptr ? CommandRefusalReason::no_lantern
                                             : CommandRefusalReason::beacon_cost);
        }
        light_beacon(world, fixture);
    }
    world.send(use);
    return takes_a_turn;
}

CommandResult activate(ecs::World& world, Cell cell) {
    const Terrain& terrain = ecs::fetch<MapQuery>(world).terrain(cell);
    const ecs::Entity player = player_of(world);
    const ecs::Entity key = terrain.key ? find_child(world, player, terrain.key) : ecs::Entity{};
    if (terrain.key && !world.has<Item>(key)) {
        return refuse(CommandRefusalReason::locked);
    }
    const ecs::Entity used_key = key ? consume_one(world, key) : ecs::Entity{};
    world.send(WorldEvent{key ? EventType::used : EventType::worked, player, player_cell(world), used_key, cell});
    set_terrain(world, cell, terrain.worked_to);
    return takes_a_turn;
}

std::optional<TriggerEvent> talk_event(const FormulaContext& context, ecs::Entity creature) {
    const Prototype& prototype = context.map.prototype(creature);
    if (!prototype.mind || !prototype.has_trigger(TriggerType::talk)) {
        return std::nullopt;
    }
    const TriggerEvent event{TriggerType::talk,  creature,
                             creature,           context.creatures.cell_of(creature),
                             context.run.player, context.creatures.cell_of(context.run.player)};
    const bool is_peaceful = context.moods.is_ally(creature) || context.is_true(prototype.mind->harmless, event);
    const bool has_something_to_say = would_trigger(context, event) || is_too_expensive(context, event);
    return is_peaceful && has_something_to_say ? std::optional{event} : std::nullopt;
}

} // namespace game::rules

#include "game/rules/commands/activation_and_boons.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/items/identification.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {
namespace {

void light_beacon(ecs::World& world, ecs::Entity beacon) {
    const ecs::Entity player = player_of(world);
    const Cell beacon_cell = world.get<Position>(beacon).cell;
    const int cost = world.get<Beacon>(beacon).oil;
    world.get<Light>(beacon).lit = true;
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
    if (const auto* beacon = world.find<Beacon>(fixture)) {
        if (world.get<Light>(fixture).lit) {
            return identify_inventory(world) ? takes_a_turn : refuse(CommandRefusalReason::beacon_lit);
        }
        if (const Lantern* lantern = held_lantern(world); lantern == nullptr || lantern->oil < beacon->oil) {
            return refuse(lantern == nullptr ? CommandRefusalReason::no_lantern
                                             : CommandRefusalReason::beacon_cost);
        }
        light_beacon(world, fixture);
    }
    world.send(TriggerEvent{TriggerType::use, fixture, fixture, world.get<Position>(fixture).cell, player_of(world),
                            player_cell(world)});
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

/// The boons are shuffled with a separate random stream, so the offer does not depend on how the level was played.
void offer_boons(ecs::World& world) {
    const auto map = ecs::fetch<MapQuery>(world);
    const auto creatures = ecs::fetch<CreatureQuery>(world);
    auto& run = world.resource<RunState>();
    const Catalog& catalog = map.catalog;
    std::vector<Ref<Prototype>> boons = catalog.all<Prototype>().refs();
    std::erase_if(boons, [&](Ref<Prototype> kind) {
        return !catalog[kind].find<Boon>() || (catalog[kind].spawn && catalog[kind].spawn->weight == 0);
    });
    Random{run.seed, static_cast<std::uint64_t>(run.depth), 1}.shuffle(boons);
    for (const ecs::Entity owned : creatures.tree.children(run.player)) {
        std::erase(boons, map.kind(owned));
    }
    constexpr int max_choices = 9;
    const int choice_count =
        std::clamp(catalog.rules().boon_choices + creatures.stats(run.player).boon_choices, 0, max_choices);
    boons.resize(std::min(boons.size(), static_cast<std::size_t>(choice_count)));
    run.offered_boons = std::move(boons);
}

CommandResult choose_boon(ecs::World& world, int boon_index) {
    auto& run = world.resource<RunState>();
    if (boon_index < 0 || boon_index >= std::ssize(run.offered_boons)) {
        return refuse(CommandRefusalReason::no_such_boon);
    }
    const ecs::Entity boon = attach_status_or_boon(world, run.player, run.offered_boons[boon_index]);
    world.send(WorldEvent{EventType::blessed, run.player, player_cell(world), boon});
    run.offered_boons.clear();
    return takes_no_time;
}

} // namespace game::rules

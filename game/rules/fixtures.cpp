#include "game/rules/fixtures.hpp"

#include "ecs/system.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

void light_beacon(ecs::World& world, ecs::Entity beacon) {
    const ecs::Entity hero = hero_of(world);
    const Cell there = world.get<Position>(beacon).cell;
    const int cost = world.get<Beacon>(beacon).oil;
    world.get<Light>(beacon).lit = true;
    world.send(Happening{Deed::lit_beacon, hero, hero_cell(world), beacon, there, cost});
    take_oil(world, cost);
    for (const auto [sleeper] : world.view<ecs::With<Asleep>>()) {
        Moods::enter(world, sleeper, Roaming{});
    }
    ecs::run(world, identify_pack);
    world.send(Cue{When::beacon, hero, hero, hero_cell(world), beacon, there});
    ecs::run(world, offer_boons);
}

} // namespace

Verdict work(ecs::World& world, ecs::Entity fixture) {
    if (const auto* beacon = world.find<Beacon>(fixture)) {
        if (world.get<Light>(fixture).lit) {
            return ecs::run(world, identify_pack) ? takes_a_turn : refuse(Refusal::beacon_lit);
        }
        if (const Lantern* lantern = held_lantern(world); lantern == nullptr || lantern->oil < beacon->oil) {
            return refuse(lantern == nullptr ? Refusal::no_lantern : Refusal::beacon_cost);
        }
        light_beacon(world, fixture);
    }
    world.send(
        Cue{When::use, fixture, fixture, world.get<Position>(fixture).cell, hero_of(world), hero_cell(world)});
    return takes_a_turn;
}

Verdict work(ecs::World& world, Cell cell) {
    const Terrain& terrain = Ground::of(world).terrain(cell);
    const ecs::Entity hero = hero_of(world);
    const ecs::Entity key = terrain.key ? find_child(world, hero, terrain.key) : ecs::Entity{};
    if (terrain.key && !world.has<Item>(key)) {
        return refuse(Refusal::locked);
    }
    const ecs::Entity spent = key ? use_up(world, key) : ecs::Entity{};
    world.send(Happening{key ? Deed::used : Deed::worked, hero, hero_cell(world), spent, cell});
    reshape(world, cell, terrain.worked_to);
    return takes_a_turn;
}

/// The draw has a stream of its own, so that it does not depend on how the level was played.
void offer_boons(Ground ground, Bodies bodies, Progress& progress) {
    const Catalog& catalog = ground.catalog;
    std::vector<Ref<Prototype>> boons = catalog.all<Prototype>().refs();
    std::erase_if(boons, [&](Ref<Prototype> kind) { return !catalog[kind].find<Boon>(); });
    Random{progress.seed, static_cast<std::uint64_t>(progress.depth), 1}.shuffle(boons);
    for (const ecs::Entity had : bodies.tree.children(progress.hero)) {
        std::erase(boons, ground.kind(had));
    }
    constexpr int most = 9;
    const int wanted = std::clamp(catalog.rules().boon_choices + bodies.stats(progress.hero).boon_choices, 0, most);
    boons.resize(std::min(boons.size(), static_cast<std::size_t>(wanted)));
    progress.offer = std::move(boons);
}

Verdict choose_boon(ecs::World& world, int number) {
    auto& progress = world.resource<Progress>();
    if (number < 0 || number >= std::ssize(progress.offer)) {
        return refuse(Refusal::no_such_boon);
    }
    const ecs::Entity boon = bestow(world, progress.hero, progress.offer[number]);
    world.send(Happening{Deed::blessed, progress.hero, hero_cell(world), boon});
    progress.offer.clear();
    return takes_no_time;
}

} // namespace game::rules

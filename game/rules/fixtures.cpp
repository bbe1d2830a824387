#include "game/rules/fixtures.hpp"

#include "game/rules/guises.hpp"
#include "game/rules/lantern.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

std::optional<Refusal> light_beacon(ecs::World& world, ecs::Entity beacon) {
    auto& progress = world.resource<Progress>();
    const int cost = world.get<Beacon>(beacon).cost;
    Lantern* lantern = held_lantern(world);

    if (lantern == nullptr || lantern->fuel < cost) {
        return lantern == nullptr ? Refusal::no_lantern : Refusal::beacon_cost;
    }
    const Cell here = world.get<Position>(progress.hero).cell;
    world.get<Light>(beacon).lit = true;
    world.send(Happening{Deed::lit_beacon, progress.hero, here, beacon, world.get<Position>(beacon).cell, cost});
    if (const std::optional<Deed> news = spend_oil(*lantern, cost, world.resource<Catalog>().rules())) {
        world.send(Happening{*news, progress.hero, here});
    }
    for (const auto [sleeper] : world.view<ecs::With<Asleep>>()) {
        Moods::enter(world, sleeper, Roaming{});
    }
    learn_pack(world);
    world.send(Cue{When::beacon, progress.hero, progress.hero, here, beacon, world.get<Position>(beacon).cell});
    offer_boons(world);
    return std::nullopt;
}

} // namespace

Verdict work(ecs::World& world, ecs::Entity fixture) {
    if (world.has<Beacon>(fixture) && world.get<Light>(fixture).lit) {
        return learn_pack(world) ? takes_a_turn : refuse(Refusal::beacon_lit);
    }
    if (const std::optional<Refusal> refusal =
            world.has<Beacon>(fixture) ? light_beacon(world, fixture) : std::nullopt) {
        return refuse(*refusal);
    }
    const ecs::Entity hero = world.resource<Progress>().hero;
    world.send(
        Cue{When::use, fixture, fixture, world.get<Position>(fixture).cell, hero, world.get<Position>(hero).cell});
    return takes_a_turn;
}

Verdict work(ecs::World& world, Cell cell) {
    const Terrain& terrain = Ground::of(world).terrain(cell);
    const ecs::Entity hero = world.resource<Progress>().hero;
    const ecs::Entity key = terrain.key ? find_child(world, hero, terrain.key) : ecs::Entity{};
    if (terrain.key && !world.has<Item>(key)) {
        return refuse(Refusal::locked);
    }
    const ecs::Entity spent = key ? use_up(world, key) : ecs::Entity{};
    world.send(Happening{key ? Deed::used : Deed::worked, hero, world.get<Position>(hero).cell, spent, cell});
    reshape(world, cell, terrain.worked_to);
    return takes_a_turn;
}

/// The draw has a stream of its own, so that it does not depend on how the level was played.
void offer_boons(ecs::World& world) {
    const auto& catalog = world.resource<Catalog>();
    auto& progress = world.resource<Progress>();
    std::vector<Ref<Prototype>> boons = catalog.all<Prototype>().refs();
    std::erase_if(boons, [&](Ref<Prototype> kind) { return !catalog[kind].find<Boon>(); });
    Random{progress.seed, static_cast<std::uint64_t>(progress.depth), 1}.shuffle(boons);
    std::erase_if(boons,
                  [&](Ref<Prototype> kind) { return static_cast<bool>(find_child(world, progress.hero, kind)); });
    constexpr int most = 9;
    const int wanted = std::clamp(catalog.rules().boons + Bodies::of(world).stats(progress.hero).choices, 0, most);
    boons.resize(std::min(boons.size(), static_cast<std::size_t>(wanted)));
    progress.offer = std::move(boons);
}

Verdict choose_boon(ecs::World& world, int number) {
    auto& progress = world.resource<Progress>();
    if (number < 0 || number >= std::ssize(progress.offer)) {
        return refuse(Refusal::no_such_boon);
    }
    const ecs::Entity boon = bestow(world, progress.hero, progress.offer[number]);
    world.send(Happening{Deed::blessed, progress.hero, world.get<Position>(progress.hero).cell, boon});
    progress.offer.clear();
    return takes_no_time;
}

} // namespace game::rules

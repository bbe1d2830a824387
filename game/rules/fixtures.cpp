#include "game/rules/fixtures.hpp"

#include "game/rules/lantern.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// The draw has a stream of its own, so that it does not depend on how the level was played.
std::vector<Ref<Prototype>> draw_boons(const ecs::World& world) {
    const auto& catalog = world.resource<Catalog>();
    const auto& progress = world.resource<Progress>();
    std::vector<Ref<Prototype>> boons = catalog.all<Prototype>().refs();
    std::erase_if(boons, [&](Ref<Prototype> kind) { return !catalog[kind].find<Boon>(); });
    Random{progress.seed, static_cast<std::uint64_t>(progress.depth), 1}.shuffle(boons);
    std::erase_if(boons,
                  [&](Ref<Prototype> kind) { return static_cast<bool>(find_child(world, progress.hero, kind)); });
    boons.resize(std::min(boons.size(), static_cast<std::size_t>(catalog.rules().boons)));
    return boons;
}

std::optional<Refusal> light_beacon(ecs::World& world, ecs::Entity beacon) {
    auto& progress = world.resource<Progress>();
    const int cost = world.get<Beacon>(beacon).cost;
    Lantern* lantern = held_lantern(world);
    if (world.get<Light>(beacon).lit) {
        return Refusal::beacon_lit;
    }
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
    progress.offer = draw_boons(world);
    return std::nullopt;
}

} // namespace

Verdict work(ecs::World& world, ecs::Entity fixture) {
    if (const std::optional<Refusal> refusal =
            world.has<Beacon>(fixture) ? light_beacon(world, fixture) : std::nullopt) {
        return refuse(*refusal);
    }
    const ecs::Entity hero = world.resource<Progress>().hero;
    world.send(
        Cue{When::use, fixture, fixture, world.get<Position>(fixture).cell, hero, world.get<Position>(hero).cell});
    return takes_a_turn;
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

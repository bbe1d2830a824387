#include "game/rules/descent.hpp"

#include "game/levels/levels.hpp"
#include "game/rules/guises.hpp"
#include "game/rules/hero.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

/// The allies that are near enough to come too.
std::vector<ecs::Entity> retinue_of(const ecs::World& world) {
    constexpr int near = 6;
    std::vector<ecs::Entity> allies;
    for (const auto [ally, position] : world.view<const Position, ecs::With<Following>>()) {
        if (distance(position.cell, hero_cell(world)) <= near) {
            allies.push_back(ally);
        }
    }
    std::ranges::sort(allies);
    return allies;
}

void enter_level(ecs::World& world, levels::Blueprint plan) {
    const Progress& progress = world.resource<Progress>();
    const std::vector<ecs::Entity> allies = retinue_of(world);
    world.remove<Position>(progress.hero);
    std::ranges::for_each(allies, [&](ecs::Entity ally) { world.remove<Position, Poised>(ally); });
    for (const auto [entity] : world.view<ecs::With<Position>>()) {
        world.destroy(entity);
    }
    auto& memory = world.resource<Memory>();
    memory = {Grid<Ref<Terrain>>{plan.terrain.size()}, {}, {}, memory.named, std::move(memory.unknown)};
    world.add_resource(Level{std::move(plan.terrain), plan.floor, std::move(plan.chambers)});
    // Each depth has dice of its own, so that they do not depend on how those above were played.
    world.add_resource(Random{progress.seed, static_cast<std::uint64_t>(progress.depth), 2});
    fit_to_level(world);
    world.add(progress.hero, Position{plan.arrival});
    for (const auto& [kind, cell, asleep] : plan.placements) {
        if (const ecs::Entity entity = spawn(world, kind, cell); entity && asleep) {
            Moods::enter(world, entity, Asleep{});
        }
    }
    for (const ecs::Entity ally : allies) {
        if (const std::optional<Cell> cell = Ground::of(world).nearest_free(plan.arrival)) {
            world.add(ally, Position{*cell}, Monster{world.get<Monster>(ally).ready_at, *cell});
        } else {
            world.destroy(ally);
        }
    }
    world.send(
        Happening{.deed = Deed::arrived, .who = progress.hero, .from = plan.arrival, .amount = progress.depth});
    world.send(Cue{When::arrive, progress.hero, progress.hero, plan.arrival});
    if (const Ref<Region> region = world.resource<Catalog>().region_at(progress.depth); plan.generated) {
        world.send(Cue{.when = When::arrive,
                       .thing = progress.hero,
                       .self = progress.hero,
                       .cell = plan.arrival,
                       .region = region});
    }
}

void go_to_depth(ecs::World& world, int depth) {
    const auto& catalog = world.resource<Catalog>();
    auto& progress = world.resource<Progress>();
    if (!catalog.region_at(depth)) {
        progress.fate = Fate::won;
        return;
    }
    progress.depth = depth;
    enter_level(world, levels::generate(catalog, progress.seed, depth));
}

void make_hero(ecs::World& world, Ref<Prototype> body) {
    auto& progress = world.resource<Progress>();
    progress.hero = make(world, body);
    world.remove<Monster, Roaming>(progress.hero);
    world.add(progress.hero, Recovery{});
    world.get<Actor>(progress.hero).energy = Actor::action;
}

} // namespace

void fit_to_level(ecs::World& world) {
    const Cell size = world.resource<Level>().terrain.size();
    world.resource<Places>().refill(size, world.view<const Position>());
    world.add_resource(Lighting{{}, Grid<Glow>{size}});
    world.add_resource(Sight{Grid<Sight::Glimpse>{size}});
}

void begin_run(ecs::World& world, const Start& start) {
    const auto& catalog = world.resource<Catalog>();
    const Class& hero = catalog[catalog.class_or_usual(start.hero)];
    world.add_resource(Progress{.seed = start.seed,
                                .depth = start.scenario ? catalog[start.scenario].depth : 1,
                                .rehearsal = start.rehearsal});
    world.add_resource(Memory{{}, {}, {}, 0, deal_disguises(catalog, start.seed)});
    make_hero(world, hero.body);
    enter_level(world, levels::first_level(catalog, start));
    if (start.scenario) {
        std::ranges::for_each(catalog[start.scenario].kit, [&](Ref<Prototype> kind) { grant(world, kind); });
    }
    std::ranges::for_each(hero.kit, [&](Ref<Prototype> kind) { grant(world, kind); });
}

Verdict leave_for(ecs::World& world, int depth) {
    if (world.has<Position>(world.resource<Progress>().lantern)) {
        return refuse(Refusal::lantern_left);
    }
    go_to_depth(world, depth);
    return takes_no_time;
}

bool fall(ecs::World& world) {
    const Progress& progress = world.resource<Progress>();
    const Ground ground = Ground::of(world);
    const ecs::Entity hero = progress.hero;
    const Cell here = hero_cell(world);
    if (!ground.terrain(here).chasm || progress.fate != Fate::playing || Bodies::of(world).flies(hero)) {
        return false;
    }
    const Cause cause{{}, ground.level.terrain[here]};
    // Below the last depth there is no bottom.
    const bool lands = static_cast<bool>(ground.catalog.region_at(progress.depth + 1));
    const int harm = world.get<Health>(hero).whole() * (lands ? ground.rules().fall : 100) / 100;
    if (world.has<Position>(progress.lantern)) {
        world.remove<Position, Abandoned>(progress.lantern);
        stow(world, progress.lantern);
    }
    world.send(Happening{Deed::fell, hero, here});
    if (lands) {
        go_to_depth(world, progress.depth + 1);
    }
    world.send(Harm{hero, harm, Deed::hurt, {}, hero_cell(world), {}, cause});
    world.get<Actor>(hero).energy = Actor::action;
    return true;
}

} // namespace game::rules

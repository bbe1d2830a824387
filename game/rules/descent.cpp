#include "game/rules/descent.hpp"

#include "game/levels/levels.hpp"
#include "game/rules/effects.hpp"
#include "game/rules/light.hpp"
#include "game/rules/pack.hpp"
#include "game/rules/things.hpp"

namespace game::rules {
namespace {

void enter_level(ecs::World& world, levels::Blueprint plan) {
    const Progress& progress = world.resource<Progress>();
    world.remove<Position>(progress.hero);
    for (const auto [entity] : world.view<ecs::With<Position>>()) {
        world.destroy(entity);
    }

    const Cell size = plan.terrain.size();
    world.add_resource(Level{std::move(plan.terrain)});
    world.add_resource(Memory{Grid<Ref<Terrain>>{size}, {}, {}, world.resource<Memory>().named});
    // Each depth has dice of its own, so that they do not depend on how those above were played.
    world.add_resource(Random{progress.seed, static_cast<std::uint64_t>(progress.depth), 2});
    fit_to_level(world);

    world.add(progress.hero, Position{plan.arrival});
    for (const auto& [kind, cell, asleep] : plan.placements) {
        if (const ecs::Entity entity = spawn(world, kind, cell); entity && asleep) {
            Moods::enter(world, entity, Asleep{});
        }
    }
    world.send(
        Happening{.deed = Deed::arrived, .who = progress.hero, .from = plan.arrival, .amount = progress.depth});
    world.send(Cue{When::arrive, progress.hero, progress.hero, plan.arrival});
}

void make_hero(ecs::World& world, Ref<Prototype> body) {
    auto& progress = world.resource<Progress>();
    progress.hero = make(world, body);
    world.remove<Monster, Roaming>(progress.hero);
    world.add(progress.hero, Recovery{});
    world.get<Actor>(progress.hero).energy = Actor::action;
}

} // namespace

void prepare(ecs::World& world, const Catalog& catalog) {
    world.add_resource(catalog);
    world.add_resource(Unrest{});
    world.add_resource(Update{});
    Places::keep_in(world);
}

void fit_to_level(ecs::World& world) {
    const Cell size = world.resource<Level>().terrain.size();
    world.resource<Places>().refill(size, world.view<const Position>());
    world.add_resource(Lighting{Grid<std::uint8_t>{size}, Grid<Lighting::Glow>{size}, {}, {}});
    world.add_resource(Sight{Grid<Sight::Glimpse>{size}});
}

void begin_run(ecs::World& world, const Start& start) {
    const auto& catalog = world.resource<Catalog>();
    const Class& hero = catalog[start.hero ? start.hero : catalog.rules().first_class];
    world.add_resource(Progress{.seed = start.seed, .rehearsal = start.rehearsal});
    world.add_resource(Memory{});
    make_hero(world, hero.body);
    enter_level(world, levels::first_level(catalog, start));
    if (start.scenario) {
        std::ranges::for_each(catalog[start.scenario].kit, [&](Ref<Prototype> kind) { grant(world, kind); });
    }
    std::ranges::for_each(hero.kit, [&](Ref<Prototype> kind) { grant(world, kind); });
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

} // namespace game::rules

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
    world.resource<Places>().resize(size);
    world.add_resource(Level{std::move(plan.terrain)});
    world.add_resource(Memory{Grid<Ref<Terrain>>{size}, {}, {}, world.resource<Memory>().named});
    world.add_resource(Lighting{Grid<std::uint8_t>{size}, Grid<Lighting::Glow>{size}, {}, {}});
    world.add_resource(Sight{Grid<Sight::Glimpse>{size}});

    world.add(progress.hero, Position{plan.arrival});
    for (const auto& [kind, cell, asleep] : plan.placements) {
        if (const ecs::Entity entity = spawn(world, kind, cell); entity && asleep) {
            Moods::enter(world, entity, Asleep{});
        }
    }
    world.send(
        Happening{.deed = Deed::arrived, .who = progress.hero, .from = plan.arrival, .amount = progress.depth});
}

void make_hero(ecs::World& world, const Class& hero) {
    auto& progress = world.resource<Progress>();
    progress.hero = make(world, hero.body);
    world.remove<Monster, Roaming>(progress.hero);
    world.add(progress.hero, Recovery{});
    world.get<Actor>(progress.hero).energy = Actor::action;
    for (const Ref<Prototype> kind : hero.kit) {
        const ecs::Entity item = make(world, kind);
        const Slot slot = world.get<Item>(item).slot;
        if (world.has<Lantern>(item) && !progress.lantern) {
            progress.lantern = item;
        }
        if (slot != Slot::none && !worn_in(world, slot)) {
            world.add(item, InEffect{});
        }
        stow(world, item);
    }
}

} // namespace

void begin_run(ecs::World& world, const Catalog& catalog, const Start& start) {
    world.add_resource(catalog);
    world.add_resource(Random{start.seed});
    world.add_resource(Progress{.seed = start.seed});
    world.add_resource(Memory{});
    world.add_resource(Unrest{});
    world.add_resource(Update{});
    Places::keep_in(world);
    make_hero(world, catalog[start.hero ? start.hero : catalog.rules().first_class]);
    enter_level(world, start.level ? levels::draw(catalog, catalog[start.level])
                                   : levels::generate(catalog, start.seed, 1));
}

void go_down(ecs::World& world) {
    const auto& catalog = world.resource<Catalog>();
    auto& progress = world.resource<Progress>();
    if (!catalog.region_at(progress.depth + 1)) {
        progress.fate = Fate::won;
        return;
    }
    enter_level(world, levels::generate(catalog, progress.seed, ++progress.depth));
}

} // namespace game::rules

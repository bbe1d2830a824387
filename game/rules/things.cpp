#include "game/rules/things.hpp"

#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

ecs::Entity make(ecs::World& world, Ref<Prototype> kind) {
    const Prototype& prototype = world.resource<Catalog>()[kind];
    const ecs::Entity entity = world.create(Kind{kind}, Known{});
    Components::each_type([&]<class Component>(std::type_identity<Component>) {
        if (const auto& component = prototype.find<Component>()) {
            world.add(entity, *component);
        }
    });
    if (!prototype.counters.empty()) {
        Counts counts;
        for (const auto& [counter, value] : prototype.counters) {
            counts.all.push_back({counter, value});
        }
        world.add(entity, std::move(counts));
    }
    if (prototype.mind) {
        world.add(entity, Monster{std::vector<int>(prototype.mind->urge_count())}, Roaming{});
    }
    return entity;
}

ecs::Entity spawn(ecs::World& world, Ref<Prototype> kind, Cell cell) {
    const Ground ground = Ground::of(world);
    const Prototype& prototype = ground.catalog[kind];
    const auto& cloud = prototype.find<Cloud>();
    const auto is_twin = [&](const Prototype& other) { return &other == &prototype; };
    const std::optional<Cell> room = world.size() >= most_entities ? std::nullopt
                                     : prototype.blocks_feet()     ? ground.nearest_free(cell)
                                                                   : cell;
    if (!room || ground.places.at(*room).size() >= most_in_a_cell ||
        (cloud && (ground.find_if(cell, is_twin) || (cloud->floats && !ground.terrain(cell).wet)))) {
        return {};
    }
    const ecs::Entity entity = make(world, kind);
    world.add(entity, Position{*room});
    if (auto* monster = world.find<Monster>(entity)) {
        monster->home = *room;
    }
    return entity;
}

ecs::Entity bestow(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind) {
    const ecs::Entity trait = make(world, kind);
    world.add(trait, InEffect{});
    ecs::attach(world, trait, creature);
    world.send(Cue{When::gain, trait, creature, Bodies::of(world).where(creature)});
    return trait;
}

void reshape(ecs::World& world, Cell cell, Ref<Terrain> terrain) {
    const Ground ground = Ground::of(world);
    if (const Terrain& next = ground.catalog[terrain];
        !ground.terrain(cell).stairs && (!next.solid || ground.places.at(cell).empty())) {
        world.resource<Level>().set(cell, terrain, ground.rules());
    }
}

ecs::Entity find_child(const ecs::World& world, ecs::Entity parent, Ref<Prototype> kind) {
    for (const ecs::Entity child : ecs::Tree{world}.children(parent)) {
        if (world.get<Kind>(child).prototype == kind) {
            return child;
        }
    }
    return {};
}

void discard(ecs::World& world, ecs::Entity thing) {
    // The run cannot go on without these two, whatever a mod does to them.
    if (const Progress& progress = world.resource<Progress>();
        thing != progress.hero && thing != progress.lantern) {
        world.remove<Position, InEffect, Quick>(thing);
        world.add(thing, Gone{});
        ecs::detach(world, thing);
    }
}

void discard(const ecs::Commands& commands, ecs::Entity thing) {
    commands.defer([thing](ecs::World& world) { discard(world, thing); });
}

void bury(ecs::World& world, ecs::Entity victim, ecs::Entity culprit, Cause cause) {
    auto& progress = world.resource<Progress>();
    progress.kills += world.has<Monster>(victim) && culprit == progress.hero ? 1 : 0;
    if (victim == progress.hero && progress.fate == Fate::playing) {
        progress.fate = Fate::died;
        progress.cause = cause;
    }
    discard(world, victim);
}

void reap(ecs::View<ecs::With<Gone>> gone, ecs::Commands commands) {
    for (const auto [entity] : gone) {
        commands.destroy(entity);
    }
}

} // namespace game::rules

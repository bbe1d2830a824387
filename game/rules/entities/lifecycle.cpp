#include "game/rules/entities/lifecycle.hpp"

#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

ecs::Entity create_entity(ecs::World& world, Ref<Prototype> kind) {
    const Prototype& prototype = world.resource<Catalog>()[kind];
    const ecs::Entity entity = world.create(PrototypeRef{kind}, PlayerFacingId{});
    ModComponents::each_type([&]<class Component>(std::type_identity<Component>) {
        if (const auto& component = prototype.find<Component>()) {
            world.add(entity, *component);
        }
    });
    if (!prototype.counters.empty()) {
        Counters counts;
        for (const auto& [counter, value] : prototype.counters) {
            counts.all.push_back({counter, value});
        }
        world.add(entity, std::move(counts));
    }
    if (prototype.mind) {
        world.add(entity, Monster{std::vector<int>(prototype.mind->rule_count())}, Roaming{});
    }
    return entity;
}

ecs::Entity spawn(ecs::World& world, Ref<Prototype> kind, Cell cell) {
    const auto map = ecs::fetch<MapQuery>(world);
    const Prototype& prototype = map.catalog[kind];
    const auto& cloud = prototype.find<GasCloud>();
    const auto is_twin = [&](ecs::Entity other) { return map.kind(other) == kind; };
    const std::optional<Cell> place = world.size() >= max_entities  ? std::nullopt
                                      : prototype.blocks_movement() ? map.nearest_free(cell)
                                                                    : cell;
    if (!place || map.index.at(*place).size() >= max_entities_per_cell ||
        (cloud && (map.find_if(cell, is_twin) || (cloud->floats && !map.terrain(cell).wet)))) {
        return {};
    }
    const ecs::Entity entity = create_entity(world, kind);
    world.add(entity, Position{*place});
    if (auto* monster = world.find<Monster>(entity)) {
        monster->home = *place;
    }
    return entity;
}

ecs::Entity attach_status_or_boon(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind) {
    const ecs::Entity trait = create_entity(world, kind);
    world.add(trait, InEffect{});
    ecs::attach(world, trait, creature);
    world.send(
        TriggerEvent{TriggerType::gain, trait, creature, ecs::fetch<CreatureQuery>(world).cell_of(creature)});
    return trait;
}

void set_terrain(ecs::World& world, Cell cell, Ref<Terrain> terrain) {
    const auto map = ecs::fetch<MapQuery>(world);
    if (const Terrain& next = map.catalog[terrain];
        !map.terrain(cell).stairs && (!next.solid || map.index.at(cell).empty())) {
        world.resource<Level>().set(cell, terrain, map.rules());
    }
}

ecs::Entity find_child(const ecs::World& world, ecs::Entity parent, Ref<Prototype> kind) {
    for (const ecs::Entity child : ecs::Tree{world}.children(parent)) {
        if (world.get<PrototypeRef>(child).prototype == kind) {
            return child;
        }
    }
    return {};
}

void discard(ecs::World& world, ecs::Entity thing) {
    if (!world.resource<RunState>().is_essential(thing)) {
        world.remove<Position, InEffect, QuickSlot>(thing);
        world.add(thing, PendingDestroy{});
        ecs::detach(world, thing);
    }
}

void discard(const ecs::Commands& commands, const RunState& run, ecs::Entity thing) {
    if (!run.is_essential(thing)) {
        commands.remove<Position, InEffect, QuickSlot>(thing);
        commands.add(thing, PendingDestroy{});
        commands.detach(thing);
    }
}

void remove_dead(ecs::World& world, ecs::Reader<DeathEvent> deaths) {
    for (const auto& [victim, attacker, cause] : deaths) {
        auto& run = world.resource<RunState>();
        run.kills += world.has<Monster>(victim) && attacker == run.player ? 1 : 0;
        if (victim == run.player && run.status == RunStatus::playing) {
            run.status = RunStatus::died;
            run.cause = cause;
        }
        discard(world, victim);
    }
}

void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> gone, ecs::Commands commands) {
    for (const auto [entity] : gone) {
        commands.destroy(entity);
    }
}

} // namespace game::rules

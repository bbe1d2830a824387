#include "game/rules/entities/entity_lifecycle.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"

namespace game::rules {

ecs::Entity create_entity(ecs::World& world, Ref<Prototype> kind) {
    const Prototype& prototype = world.resource<Catalog>()[kind];
    const ecs::Entity entity = world.create(PrototypeRef{kind}, PlayerVisibleId{});
    ModComponents::each_type([&]<class Component>(std::type_identity<Component>) {
        if (const auto& component = prototype.find<Component>()) {
            world.add(entity, *component);
        }
    });
    if (!prototype.counters.empty()) {
        ModCounterValues counters;
        for (const auto& [counter, value] : prototype.counters) {
            counters.values.push_back({counter, value});
        }
        world.add(entity, std::move(counters));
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
    const auto is_same_kind = [&](ecs::Entity other) { return map.kind(other) == kind; };
    const std::optional<Cell> spawn_cell = world.size() >= max_entities  ? std::nullopt
                                           : prototype.blocks_movement() ? map.nearest_free(cell)
                                                                         : cell;
    if (!spawn_cell || map.spatial_index.at(*spawn_cell).size() >= max_entities_per_cell ||
        (cloud && (map.find_if(cell, is_same_kind) || (cloud->floats && !map.terrain(cell).wet)))) {
        return {};
    }
    const ecs::Entity entity = create_entity(world, kind);
    world.add(entity, Position{*spawn_cell});
    if (auto* monster = world.find<Monster>(entity)) {
        monster->home = *spawn_cell;
    }
    return entity;
}

ecs::Entity attach_status_or_boon(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind) {
    const ecs::Entity attached = create_entity(world, kind);
    world.add(attached, EquippedOrActive{});
    ecs::attach(world, attached, creature);
    world.send(
        TriggerEvent{TriggerType::gain, attached, creature, ecs::fetch<CreatureQuery>(world).cell_of(creature)});
    return attached;
}

void set_terrain(ecs::World& world, Cell cell, Ref<Terrain> terrain) {
    const auto map = ecs::fetch<MapQuery>(world);
    if (const Terrain& new_terrain = map.catalog[terrain];
        !map.terrain(cell).stairs && (!new_terrain.solid || map.spatial_index.at(cell).empty())) {
        world.resource<LevelTerrain>().set(cell, terrain, map.rules());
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

void discard(ecs::World& world, ecs::Entity entity) {
    if (!world.resource<RunState>().is_essential(entity)) {
        world.remove<Position, EquippedOrActive, QuickSlot>(entity);
        world.add(entity, PendingDestroy{});
        ecs::detach(world, entity);
    }
}

void discard(const ecs::Commands& commands, const RunState& run, ecs::Entity entity) {
    if (!run.is_essential(entity)) {
        commands.remove<Position, EquippedOrActive, QuickSlot>(entity);
        commands.add(entity, PendingDestroy{});
        commands.detach(entity);
    }
}

void remove_dead(ecs::World& world, ecs::Reader<DeathEvent> deaths) {
    for (const auto& [victim, cause, by_player] : deaths) {
        auto& run = world.resource<RunState>();
        run.kills += world.has<Monster>(victim) && by_player ? 1 : 0;
        if (victim == run.player && run.status == RunStatus::playing) {
            run.status = RunStatus::died;
            run.cause = cause;
        }
        discard(world, victim);
    }
}

void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> discarded, ecs::Commands commands) {
    for (const auto [entity] : discarded) {
        commands.destroy(entity);
    }
}

} // namespace game::rules

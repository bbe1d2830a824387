#include "game/rules/entities/entity_lifecycle.hpp"

#include "ecs/system.hpp"
#include "game/rules/effects/formula_fields.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/entities/player_accessors.hpp"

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
        for (const auto& [counter, start] : prototype.counters) {
            if (start.nodes.empty()) {
                counters.values.push_back({counter, start.constant});
            }
        }
        world.add(entity, std::move(counters));
    }
    if (!prototype.formulas.empty()) {
        world.add(entity, HasFormulaFields{});
    }
    if (prototype.mind) {
        world.add(entity, Monster{std::vector<int>(prototype.mind->rule_count())}, Roaming{});
    }
    return entity;
}

ecs::Entity make_entity(ecs::World& world, Ref<Prototype> kind, Cell cell, ecs::Entity maker) {
    const ecs::Entity entity = create_entity(world, kind);
    if (maker) {
        world.add(entity, SpawnedBy{maker});
    }
    roll_starting_values(world, entity, cell);
    world.send(TriggerEvent{TriggerType::made, entity, entity, cell, maker});
    return entity;
}

ecs::Entity clone_entity(ecs::World& world, ecs::Entity original) {
    const ecs::Entity copy = create_entity(world, world.get<PrototypeRef>(original).prototype);
    const auto copy_component = [&]<class Component>(std::type_identity<Component>) {
        if constexpr (!std::is_empty_v<Component>) {
            if (const auto* component = world.find<const Component>(original)) {
                world.add(copy, Component{*component});
            }
        }
    };
    ModComponents::each_type(copy_component);
    copy_component(std::type_identity<ModCounterValues>{});
    const ecs::Tree tree{world};
    for (ecs::Entity status = tree.first_child(original); status; status = tree.next_sibling(status)) {
        const ecs::Entity status_copy = clone_entity(world, status);
        world.add(status_copy, EquippedOrActive{});
        ecs::attach(world, status_copy, copy);
    }
    return copy;
}

ecs::Entity spawn(ecs::World& world, Ref<Prototype> kind, Cell cell, ecs::Entity maker) {
    const auto map = ecs::fetch<MapQuery>(world);
    const Prototype& prototype = map.catalog[kind];
    const auto& cloud = prototype.find<GasCloud>();
    const auto is_same_kind = [&](ecs::Entity other) { return map.kind(other) == kind; };
    const std::optional<Cell> spawn_cell = world.size() >= max_entities || prototype.is_intangible() ? std::nullopt
                                           : prototype.blocks_movement()
                                               ? map.nearest_free(cell, true, prototype.size())
                                               : cell;
    if (!spawn_cell || map.spatial_index.at(*spawn_cell).size() >= max_entities_per_cell ||
        (cloud && (map.find_if(cell, is_same_kind) || (cloud->floats && !map.terrain(cell).wet)))) {
        return {};
    }
    const ecs::Entity entity = make_entity(world, kind, *spawn_cell, maker);
    world.add(entity, Position{*spawn_cell});
    if (auto* monster = world.find<Monster>(entity)) {
        monster->home = *spawn_cell;
    }
    return entity;
}

ecs::Entity attach_status_or_boon(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind) {
    const ecs::Entity attached = make_entity(world, kind, cell_or_players(world, holder));
    attach_status_or_boon(world, holder, attached);
    return attached;
}

void attach_status_or_boon(ecs::World& world, ecs::Entity holder, ecs::Entity attached) {
    world.add(attached, EquippedOrActive{});
    ecs::attach(world, attached, holder);
    world.send(TriggerEvent{TriggerType::gain, attached, ecs::fetch<CreatureQuery>(world).bearer(holder),
                            cell_or_players(world, holder)});
}

void set_counter(ecs::World& world, ecs::Entity entity, Ref<CounterDefinition> counter, int value) {
    if (!world.alive(entity)) {
        return;
    }
    if (!world.has<ModCounterValues>(entity)) {
        world.add(entity, ModCounterValues{});
    }
    const CounterDefinition& limits = world.resource<Catalog>()[counter];
    world.get<ModCounterValues>(entity).set(counter, std::clamp(value, limits.min, limits.max));
    update_formula_fields(world, entity);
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
        send_parting_trigger(world, entity);
        if (world.has<Position>(entity) && ecs::Tree{world}.first_child(entity)) {
            world.send(HolderRemoved{entity, world.get<Position>(entity).cell});
        }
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

void send_parting_trigger(ecs::World& world, ecs::Entity item) {
    const bool is_lost = ecs::Tree{world}.parent(item) && (!world.has<Item>(item) || world.has<Ability>(item));
    if (is_lost ||
        (world.has<Item>(item) && world.has<EquippedOrActive>(item) && !is_player_lantern(world, item))) {
        world.send(TriggerEvent{is_lost ? TriggerType::lose : TriggerType::unequip, item,
                                ecs::fetch<CreatureQuery>(world).bearer(item), cell_or_players(world, item)});
    }
}

void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> discarded, const OpenMenus& menus,
                       ecs::Commands commands) {
    for (const auto [entity] : discarded) {
        if (std::ranges::any_of(menus.queue,
                                [gone = entity](const AskedMenu& asked) { return asked.is_about(gone); })) {
            commands.remove<PendingDestroy>(entity);
            commands.add(entity, HeldForMenu{});
        } else {
            commands.destroy(entity);
        }
    }
}

} // namespace game::rules

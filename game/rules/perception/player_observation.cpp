#include "game/rules/perception/player_observation.hpp"

#include "ecs/system.hpp"
#include "game/rules/items/identification.hpp"

namespace game::rules {
namespace {

/// Returns true if entities of this prototype stay in place, so that the player should remember them. Creatures
/// that can move, fire, and gas that drifts or expires are not remembered.
bool is_stationary(const Prototype& prototype) {
    return (!prototype.find<Actor>() || prototype.is_rooted_creature()) && !prototype.find<Flame>() &&
           !(prototype.find<GasCloud>() &&
             (prototype.find<Timer>() || prototype.find<GasCloud>().value_or(GasCloud{}).drift > 0));
}

bool is_visible_in(const FieldOfView::CellVisibility& visibility, bool blocks_light, bool is_trap, bool underfoot) {
    return blocks_light ? visibility.terrain_visible
                        : visibility.contents_visible && (!is_trap || visibility.light != Rgb{} || underfoot);
}

bool is_invisible_monster(const FormulaContext& context, ecs::Entity entity) {
    return context.map.has<Monster>(entity) && context.map.has<Position>(entity) &&
           !context.moods.is_ally(entity) && context.creatures.is_invisible_to(entity, context.run.player);
}

/// Returns the entity's player-facing id, and first assigns a new id if the entity has none.
KnownEntityId assign_id(PlayerVisibleId& known, PlayerMemory& memory) {
    if (known.id == KnownEntityId::none) {
        known.id = KnownEntityId{++memory.ids_assigned};
    }
    return known.id;
}

} // namespace

bool is_perceived(const FormulaContext& context, ecs::Entity entity, const FieldOfView::CellVisibility& visibility,
                  bool underfoot) {
    return is_visible_in(visibility, context.map.blocks_light(entity),
                         context.map.prototype(entity).is_hidden_in_dark(), underfoot) &&
           !is_invisible_monster(context, entity);
}

void update_memory(InstanceDescriber instances, const FieldOfView& fov, ObservableEntities entities,
                   PlayerMemory& memory, ecs::Writer<WorldEvent> world_events) {
    const FormulaContext& context = instances.context;
    const MapQuery& map = context.map;
    const ecs::Entity player = context.run.player;
    const Cell here = context.creatures.cell_of(player);
    assign_id(entities.get<PlayerVisibleId>(player), memory);
    for (const ecs::Entity carried : context.creatures.tree.descendants(player)) {
        assign_id(entities.get<PlayerVisibleId>(carried), memory);
    }
    // Forget the remembered entities whose cells the player can see now. Those that are still there are added again
    // below.
    std::erase_if(memory.entities, [&](const KnownEntity& remembered) {
        const Prototype& prototype = map.catalog[remembered.kind];
        return is_visible_in(fov.cells[remembered.cell], prototype.blocks_light(), prototype.is_hidden_in_dark(),
                             remembered.cell == here);
    });
    const auto remember_entity = [&](ecs::Entity entity, Cell cell) {
        const Ref<Prototype> kind = apparent_kind(context, memory, entity);
        const Prototype& apparent = map.catalog[kind];
        if (entities.get<PlayerVisibleId>(entity).id == KnownEntityId::none &&
            (apparent.find<Beacon>() || apparent.find<LevelGoal>())) {
            world_events.send({EventType::found, player, here, entity, cell});
        }
        const KnownEntityId id = assign_id(entities.get<PlayerVisibleId>(entity), memory);
        auto position = std::ranges::lower_bound(memory.entities, id, {}, &KnownEntity::id);
        position =
            position != memory.entities.end() && position->id == id ? memory.entities.erase(position) : position;
        if (const auto* item = entities.find<const Item>(entity); entity != player && is_stationary(apparent)) {
            instances.add_details(
                entity, *memory.entities.insert(position, {id, kind, cell, item != nullptr ? item->count : 1, false,
                                                           context.lighting.is_shining(entity),
                                                           entities.find<const DroppedByPlayer>(entity) != nullptr,
                                                           context.is_hazard(entity, player)}));
        }
    };
    for (const Cell cell : fov.visible_cells) {
        if (!std::exchange(memory.terrain[cell], map.level.terrain[cell]) && map.terrain(cell).stairs) {
            world_events.send({EventType::found_stairs, player, here, {}, cell});
        }
        for (const ecs::Entity entity : map.spatial_index.at(cell)) {
            // Skip creatures in cells that only `reveal_map` has made visible. They get no id yet, so they still
            // count as new when the player meets them.
            if (is_perceived(context, entity, fov.cells[cell], cell == here) &&
                (fov.cells[cell].in_line_of_sight ||
                 !map.catalog[apparent_kind(context, memory, entity)].find<Actor>())) {
                remember_entity(entity, cell);
            }
        }
    }
    // The run cannot continue without the lantern, so the player always knows where it is on the ground.
    if (const ecs::Entity lantern = context.run.lantern; lantern && !context.creatures.in_effect(lantern)) {
        remember_entity(lantern, context.creatures.cell_of(lantern));
    }
}

void reveal_map(ecs::World& world) {
    FieldOfView revealed{world.resource<FieldOfView>().cells};
    for (const Cell cell : revealed.cells.cells()) {
        revealed.visible_cells.push_back(cell);
        // Revealing the map must not reveal creatures. So mark a cell as in line of sight only if the player
        // already perceives its contents; creatures in all other cells stay hidden.
        revealed.cells[cell].in_line_of_sight = revealed.cells[cell].contents_visible;
        revealed.cells[cell].terrain_visible = revealed.cells[cell].contents_visible = true;
    }
    update_memory(ecs::fetch<InstanceDescriber>(world), revealed, ecs::fetch<ObservableEntities>(world),
                  world.resource<PlayerMemory>(), ecs::fetch<ecs::Writer<WorldEvent>>(world));
}

void reveal_entity(ecs::World& world, ecs::Entity entity) {
    const auto instances = ecs::fetch<InstanceDescriber>(world);
    const FormulaContext& context = instances.context;
    auto& memory = world.resource<PlayerMemory>();
    if (entity == context.run.player) {
        return;
    }
    const KnownEntityId id = assign_id(world.get<PlayerVisibleId>(entity), memory);
    const Cell cell = context.creatures.cell_of(entity);
    memory.terrain[cell] = context.map.level.terrain[cell];
    std::erase_if(memory.entities, [&](const KnownEntity& each) { return each.id == id; });
    const KnownEntity known{.id = id,
                            .kind = apparent_kind(context, memory, entity),
                            .cell = cell,
                            .count = context.stack_size(entity),
                            .dangerous = context.is_hazard(entity, context.run.player)};
    instances.add_details(entity, *memory.entities.insert(
                                      std::ranges::lower_bound(memory.entities, id, {}, &KnownEntity::id), known));
}

void forget_passing_signs(PlayerMemory& memory, const Catalog& catalog) {
    memory.heard.clear();
    std::erase_if(memory.entities, [&](const KnownEntity& each) { return !is_stationary(catalog[each.kind]); });
}

void collect_witnessed_events(ecs::Reader<WorldEvent> world_events, InstanceDescriber instances,
                              ecs::View<PlayerVisibleId> entities, const FieldOfView& fov, PlayerMemory& memory,
                              Update& update) {
    const FormulaContext& context = instances.context;
    const ecs::Entity player = context.run.player;
    const auto is_or_was_visible = [&](Cell cell) {
        return fov.cells.at(cell).contents_visible || fov.cells.at(cell).contents_were_visible;
    };
    const auto participant = [&](ecs::Entity entity, bool visible) {
        return visible && entities.contains(entity)
                   ? EventParticipant{assign_id(entities.get<PlayerVisibleId>(entity), memory),
                                      apparent_kind(context, memory, entity), entity == player,
                                      instances.visible_counters(entity)}
                   : EventParticipant{};
    };
    for (const auto& [type, who, from, whom, to, amount, text, sound, vault, cause, status] : world_events) {
        const bool by_player = who == player;
        const bool start_visible = by_player || (is_or_was_visible(from) && !is_invisible_monster(context, who));
        const bool end_visible =
            whom == player ||
            (is_or_was_visible(to) && !is_invisible_monster(context, from == to && !whom ? who : whom));
        // A beam is made of light, so it is visible even in the dark. A line of sight to either end is enough.
        const bool beam_visible =
            type == EventType::beamed && (fov.cells.at(from).in_line_of_sight || fov.cells.at(to).in_line_of_sight);
        if (start_visible || end_visible || beam_visible) {
            update.events.push_back(
                {type, participant(who, start_visible || who == whom),
                 participant(whom, end_visible || who == whom || type == EventType::threw),
                 start_visible || beam_visible ? from : to, end_visible || by_player || beam_visible ? to : from,
                 amount, text, sound, vault,
                 type == EventType::fell || type == EventType::recovered ? Ref<Terrain>{} : cause.terrain});
        }
    }
}

} // namespace game::rules

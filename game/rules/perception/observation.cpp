#include "game/rules/perception/observation.hpp"

#include "game/rules/items/identification.hpp"

namespace game::rules {
namespace {

/// Creatures, fire and drifting gas will not be where they were, so they are not remembered.
bool is_stationary(const Prototype& kind) {
    return !kind.find<Actor>() && !kind.find<Flame>() &&
           !(kind.find<GasCloud>() && (kind.find<Timer>() || kind.find<GasCloud>().value_or(GasCloud{}).drift > 0));
}

bool is_visible_in(const FieldOfView::CellVisibility& view, bool blocks_light, bool is_trap, bool underfoot) {
    return blocks_light ? view.seen : view.shown && (!is_trap || view.light != Rgb{} || underfoot);
}

KnownId assign_id(PlayerFacingId& known, PlayerMemory& memory) {
    if (known.id == KnownId::none) {
        known.id = KnownId{++memory.ids_assigned};
    }
    return known.id;
}

} // namespace

bool is_perceived(const MapQuery& map, ecs::Entity entity, const FieldOfView::CellVisibility& view,
                  bool underfoot) {
    return is_visible_in(view, map.blocks_light(entity), map.prototype(entity).is_trap(), underfoot);
}

void update_memory(FormulaContext context, const FieldOfView& sight, ObservableEntities things,
                   PlayerMemory& memory, ecs::Writer<WorldEvent> world_events) {
    const MapQuery& map = context.map;
    const ecs::Entity player = context.run.player;
    const Cell here = context.creatures.cell_of(player);
    assign_id(things.get<PlayerFacingId>(player), memory);
    for (const ecs::Entity carried : context.creatures.tree.descendants(player)) {
        assign_id(things.get<PlayerFacingId>(carried), memory);
    }
    std::erase_if(memory.entities, [&](const KnownEntity& thing) {
        const Prototype& kind = map.catalog[thing.kind];
        return is_visible_in(sight.cells[thing.cell], kind.blocks_light(), kind.is_trap(), thing.cell == here);
    });
    const auto remember_entity = [&](ecs::Entity entity, Cell cell) {
        const Ref<Prototype> kind = apparent_kind(context, memory, entity);
        const Prototype& apparent = map.catalog[kind];
        if (things.get<PlayerFacingId>(entity).id == KnownId::none &&
            (apparent.find<Beacon>() || apparent.find<LevelGoal>())) {
            world_events.send({EventType::found, player, here, entity, cell});
        }
        const KnownId id = assign_id(things.get<PlayerFacingId>(entity), memory);
        auto place = std::ranges::lower_bound(memory.entities, id, {}, &KnownEntity::id);
        place = place != memory.entities.end() && place->id == id ? memory.entities.erase(place) : place;
        if (const auto* item = things.find<const Item>(entity); is_stationary(apparent)) {
            memory.entities.insert(place, {id, kind, cell, item != nullptr ? item->count : 1, false,
                                           context.lighting.is_shining(entity),
                                           things.find<const DroppedByPlayer>(entity) != nullptr,
                                           context.is_hazard(entity, player)});
        }
    };
    for (const Cell cell : sight.seen) {
        if (!std::exchange(memory.terrain[cell], map.level.terrain[cell]) && map.terrain(cell).stairs) {
            world_events.send({EventType::found_stairs, player, here, {}, cell});
        }
        for (const ecs::Entity entity : map.index.at(cell)) {
            // What is only mapped leaves out the creatures, which are then still news when they are met.
            if (is_perceived(map, entity, sight.cells[cell], cell == here) &&
                (sight.cells[cell].in_line || !map.catalog[apparent_kind(context, memory, entity)].find<Actor>())) {
                remember_entity(entity, cell);
            }
        }
    }
    // The run cannot go on without the lantern, so the player always knows where it fell.
    if (const ecs::Entity lantern = context.run.lantern; lantern && !context.creatures.in_effect(lantern)) {
        remember_entity(lantern, context.creatures.cell_of(lantern));
    }
}

void reveal_map(ecs::World& world) {
    FieldOfView revealed{world.resource<FieldOfView>().cells};
    for (const Cell cell : revealed.cells.cells()) {
        revealed.seen.push_back(cell);
        revealed.cells[cell].in_line = revealed.cells[cell].shown;
        revealed.cells[cell].seen = revealed.cells[cell].shown = true;
    }
    update_memory(ecs::fetch<FormulaContext>(world), revealed, ecs::fetch<ObservableEntities>(world),
                  world.resource<PlayerMemory>(), ecs::fetch<ecs::Writer<WorldEvent>>(world));
}

void collect_witnessed_events(ecs::Reader<WorldEvent> world_events, FormulaContext context,
                              ecs::View<PlayerFacingId> things, const FieldOfView& sight, PlayerMemory& memory,
                              Update& update) {
    const ecs::Entity player = context.run.player;
    const auto shown = [&](Cell cell) { return sight.cells.at(cell).shown || sight.cells.at(cell).was_shown; };
    const auto participant = [&](ecs::Entity entity, bool visible) {
        return visible && things.contains(entity)
                   ? EventParticipant{assign_id(things.get<PlayerFacingId>(entity), memory),
                                      apparent_kind(context, memory, entity), entity == player}
                   : EventParticipant{};
    };
    for (const auto& [type, who, from, whom, to, amount, text, sound, vault, terrain] : world_events) {
        const bool by_player = who == player;
        const bool at_start = by_player || shown(from);
        const bool at_end = whom == player || shown(to);
        // A beam is light, and shows itself.
        const bool whole_beam =
            type == EventType::beamed && (sight.cells.at(from).in_line || sight.cells.at(to).in_line);
        if (at_start || at_end || whole_beam) {
            update.events.push_back({type, participant(who, at_start || who == whom),
                                     participant(whom, at_end || who == whom || type == EventType::threw),
                                     at_start || whole_beam ? from : to,
                                     at_end || by_player || whole_beam ? to : from, amount, text, sound, vault,
                                     terrain});
        }
    }
}

} // namespace game::rules

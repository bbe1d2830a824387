#include "game/rules/world/chasms.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {
namespace {

bool is_needed_to_win(const MapQuery& map, ecs::Entity entity) {
    const auto wins = [](const Effect& effect) { return std::holds_alternative<effect::WinRun>(effect.action); };
    return map.has<LevelGoal>(entity) || std::ranges::any_of(map.prototype(entity).on, [&](const Trigger& trigger) {
               return std::ranges::any_of(trigger.effects, wins);
           });
}

void fall(ecs::World& world, ecs::Entity entity) {
    const RunState& run = world.resource<RunState>();
    if (!world.has<Position>(entity) || entity == run.player || ecs::fetch<CreatureQuery>(world).flies(entity)) {
        return;
    }
    const auto map = ecs::fetch<MapQuery>(world);
    const Cell cell = world.get<Position>(entity).cell;
    // A large creature falls only if none of its cells has ground, and never if it is needed to win.
    const int size = ecs::fetch<CreatureQuery>(world).size_of(entity);
    for (const Cell covered : CellRect::square(cell, size)) {
        if (size > 1 && (!map.terrain(covered).chasm || is_needed_to_win(map, entity))) {
            return;
        }
    }
    // The lantern and entities that are needed to win do not fall. They move to the edge of the chasm, or else to
    // the player's cell.
    if (entity == run.lantern || is_needed_to_win(map, entity)) {
        world.add(entity, Position{map.nearest_free(cell, false).value_or(player_cell(world))});
        return;
    }
    world.send(WorldEvent{EventType::fell, entity, cell});
    discard(world, entity);
}

} // namespace

void find_entities_over_chasms(ecs::View<const Position> positions, MapQuery map,
                               ecs::Writer<EndedTurnOverChasm> found) {
    for (const auto [entity, position] : positions) {
        if (map.terrain(position.cell).chasm && (map.has<Actor>(entity) || map.has<Item>(entity))) {
            found.send({entity});
        }
    }
}

void fall_after_moving(ecs::World& world, ecs::Reader<MovedOverChasm> events) {
    for (const auto [entity] : events) {
        fall(world, entity);
    }
}

void fall_after_turn(ecs::World& world, ecs::Reader<EndedTurnOverChasm> events) {
    for (const auto [entity] : events) {
        fall(world, entity);
    }
}

} // namespace game::rules

#include "game/rules/world/chasms.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/lifecycle.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/entities/player.hpp"

namespace game::rules {
namespace {

bool is_needed_to_win(const MapQuery& map, ecs::Entity entity) {
    const auto wins = [](const Effect& effect) { return std::holds_alternative<effect::WinRun>(effect.action); };
    return map.has<LevelGoal>(entity) || std::ranges::any_of(map.prototype(entity).on, [&](const Trigger& trigger) {
               return std::ranges::any_of(trigger.effects, wins);
           });
}

void fall(ecs::World& world, const MapQuery& map, ecs::Entity entity) {
    const RunState& run = world.resource<RunState>();
    if (!world.has<Position>(entity) || entity == run.player || ecs::fetch<CreatureQuery>(world).flies(entity)) {
        return;
    }
    const Cell cell = world.get<Position>(entity).cell;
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

void fall_after_moving(ecs::World& world, ecs::Reader<EntityMoved> moves) {
    for (const EntityMoved& move : moves) {
        if (const auto map = ecs::fetch<MapQuery>(world); map.terrain(move.to).chasm) {
            fall(world, map, move.mover);
        }
    }
}

void drop_into_chasms(ecs::World& world) {
    const auto map = ecs::fetch<MapQuery>(world);
    for (const auto [entity, position] : world.view<const Position>()) {
        if (map.terrain(position.cell).chasm && (map.has<Actor>(entity) || map.has<Item>(entity))) {
            fall(world, map, entity);
        }
    }
}

} // namespace game::rules

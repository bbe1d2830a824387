#include "game/rules/effects/kill_credit.hpp"

#include "game/rules/entities/player_accessors.hpp"
#include "game/rules/entities/spatial_index.hpp"

namespace game::rules {

bool is_caused_by_player(const ecs::World& world, const TriggerEvent& event) {
    const auto is_players = [&](ecs::Entity entity) {
        return entity == player_of(world) || world.has<CausedByPlayer>(entity);
    };
    if (!event.whole_game && (is_players(event.self) || is_players(event.source))) {
        return true;
    }
    // The player also counts as the cause when they activate something that they did not create, such as an
    // exploding barrel or a trap.
    if (is_players(event.other) && (event.when == TriggerType::burn || !world.has<Monster>(event.self))) {
        return true;
    }
    // A gas explosion spreads from cell to cell. So the player counts as its cause if a fire that they started is
    // in or next to this cell.
    if (world.has<GasCloud>(event.source)) {
        for (const Cell cell : CellRect::around(event.cell, 1)) {
            if (std::ranges::any_of(world.resource<SpatialIndex>().at(cell), [&](ecs::Entity entity) {
                    return world.has<Flame>(entity) && is_players(entity);
                })) {
                return true;
            }
        }
    }
    return false;
}

void credit_to_player(ecs::World& world, ecs::Entity created) {
    if (world.alive(created) && !world.has<Actor>(created)) {
        world.add(created, CausedByPlayer{});
    }
}

} // namespace game::rules

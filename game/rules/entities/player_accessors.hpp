#pragma once

// Shortcuts to the player's entity, for handlers, which have the `World`.

#include "ecs/hierarchy.hpp"
#include "ecs/world.hpp"
#include "game/model/update.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

inline ecs::Entity player_of(const ecs::World& world) {
    return world.resource<RunState>().player;
}

/// Returns the player's cell. The player is always on the map, even after dying.
inline Cell player_cell(const ecs::World& world) {
    return world.get<Position>(player_of(world)).cell;
}

inline bool is_player_lantern(const ecs::World& world, ecs::Entity item) {
    return item == world.resource<RunState>().lantern;
}

/// Returns what the player knew after the previous command. The decision to refuse a command may use only this
/// knowledge, so that a refusal reveals nothing hidden.
inline const Perception& last_perception(const ecs::World& world) {
    return world.resource<Update>().perception;
}

/// Returns the cell of an entity or of the creature that carries it. Returns the player's cell if neither is on the
/// map.
inline Cell cell_or_players(const ecs::World& world, ecs::Entity entity) {
    const ecs::Tree tree{world};
    while (tree.parent(entity)) {
        entity = tree.parent(entity);
    }
    return world.has<Position>(entity) ? world.get<Position>(entity).cell : player_cell(world);
}

} // namespace game::rules

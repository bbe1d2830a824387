#pragma once

// The player's own creature, for commands and effects, which have the world.

#include "ecs/world.hpp"
#include "game/rules/components.hpp"

namespace game::rules {

inline ecs::Entity player_of(const ecs::World& world) {
    return world.resource<RunState>().player;
}

/// The hero never leaves the map, even in death.
inline Cell player_cell(const ecs::World& world) {
    return world.get<Position>(player_of(world)).cell;
}

inline bool is_player_lantern(const ecs::World& world, ecs::Entity item) {
    return item == world.resource<RunState>().lantern;
}

} // namespace game::rules

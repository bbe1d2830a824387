#pragma once

// The player's own creature, for commands and effects, which have the world.

#include "ecs/world.hpp"
#include "game/rules/state.hpp"

namespace game::rules {

inline ecs::Entity hero_of(const ecs::World& world) {
    return world.resource<Progress>().hero;
}

/// The hero never leaves the map, even in death.
inline Cell hero_cell(const ecs::World& world) {
    return world.get<Position>(hero_of(world)).cell;
}

inline bool is_the_lantern(const ecs::World& world, ecs::Entity item) {
    return item == world.resource<Progress>().lantern;
}

} // namespace game::rules

#pragma once

// A level that the player can come back to is frozen. Its entities stay in the world, so that references to them
// stay valid, but they are disabled and have no position. Its terrain is stored in the resource `KeptLevels`.

#include "ecs/ecs.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Keeps the current level, with every entity that is still on its map.
void keep_level(ecs::World& world, Place place, Cell player_cell);

/// Removes a level from `KeptLevels` and returns it, or returns nothing if it was not kept.
std::optional<KeptLevel> take_kept_level(ecs::World& world, Place place);

/// Puts the entities of a kept level back on the map. Its terrain must be the current one again.
void restore_kept_entities(ecs::World& world, Place place);

/// Records where `back` leads after a journey. Entering another region adds a step to the way back, and returning
/// to a region on that way removes the steps that led away from it.
void update_way_back(KeptLevels& kept, Place from, Place to);

} // namespace game::rules

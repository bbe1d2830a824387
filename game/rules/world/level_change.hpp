#pragma once

#include "ecs/world.hpp"
#include "game/model/update.hpp"
#include "game/rules/commands/command_result.hpp"

namespace game::rules {

/// Rebuilds the spatial index, and resets the lighting and the field of view, for the size of the current
/// `LevelTerrain`. These resources are not saved.
void resize_level_caches(ecs::World& world);

/// Creates the player and the first level. The world must already have the catalog and the other unsaved resources.
void begin_run(ecs::World& world, const RunStartOptions& start);

/// Moves the player to another depth. The command is refused if the lantern is on the ground. Going below the last
/// region wins the run. Changing depth takes no time, so the player always acts first on a new level.
CommandResult change_depth(ecs::World& world, int depth);

/// Makes the player fall, if they are over a chasm and cannot fly. The player takes damage, lands on the next depth
/// with the lantern, and acts first there. Returns true if the player fell.
bool fall_to_next_depth(ecs::World& world);

} // namespace game::rules

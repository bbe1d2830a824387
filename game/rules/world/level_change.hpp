#pragma once

#include "ecs/ecs.hpp"
#include "game/levels/level_generator.hpp"

namespace game::rules {

/// A move of the player to another level.
struct Journey {
    Place to;
    /// If true, the level that the player leaves is kept.
    bool keep = false;
};

/// Rebuilds the spatial index, and resets the lighting and the field of view, for the size of the current
/// `LevelTerrain`. These resources are not saved.
void resize_level_caches(ecs::World& world);

/// Replaces the current level with a kept level, or else with a newly generated one. The player, nearby allies and
/// what they carry go along.
void change_level(ecs::World& world, const Journey& journey);

/// Replaces the current level, which has only the player in it, with the first level of a run.
void enter_first_level(ecs::World& world, levels::LevelBlueprint blueprint);

} // namespace game::rules

#pragma once

#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Event that is sent when the player has been in the dark for too long, so that the gloom meter is full.
/// `spawn_gloom` then creates the gloom, a monster, in `cell`.
struct GloomArrival {
    Cell cell;
    Cell player_cell;
};

/// Raises the gloom meter while the player is in the dark, and lowers it in light. The player gets two warnings as
/// the meter rises. When the meter is full, a `GloomArrival` event summons a monster nearby.
void build_gloom(RunState& run, MapQuery map, CreatureQuery creatures, const LevelLighting& lighting,
                 Random& random, EventWriters events, ecs::Writer<GloomArrival> arrivals);

/// Handler that creates the gloom monster, which starts out hunting the player.
void spawn_gloom(ecs::World& world, ecs::Reader<GloomArrival> arrivals);

} // namespace game::rules

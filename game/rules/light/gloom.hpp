#pragma once

#include "game/rules/events.hpp"
#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// The gloom meter is full, and the gloom monster is to appear in this cell.
struct GloomArrival {
    Cell cell;
    Cell player_cell;
};

/// Stay long in the dark and, after two warnings, something comes.
void build_gloom(RunState& run, MapQuery map, CreatureQuery creatures, const Lighting& lighting, Random& random,
                 EventWriters events, ecs::Writer<GloomArrival> arrivals);

/// Creates the gloom monster, already hunting the player.
void spawn_gloom(ecs::World& world, ecs::Reader<GloomArrival> arrivals);

} // namespace game::rules

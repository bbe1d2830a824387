#pragma once

// The gloom meter counts time, and counts it faster while the player is unlit. It first passes the stages of the
// rising dark, if the rules have any, and then summons the gloom, a monster:
//
//     0 ── stage 1 ── stage 2 ── … ── last stage ── warning ── warning ── the gloom comes, again and again
//
// The dark puts out the lights that it reaches. What else a stage does is in the triggers of a mod.

#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// Event that is sent when the player has been in the dark for too long, so that the gloom meter is full.
/// `spawn_gloom` then creates the gloom, a monster, in `cell`.
struct GloomArrival {
    Cell cell;
    Cell player_cell;
};

/// Returns the number of stages that have begun when the meter has this reading, in hundredths of a turn.
int dark_stage_at(const GameRules& rules, int meter);
int dark_reach_at(const GameRules& rules, int meter);

/// Returns what the meter gains in one turn, in hundredths of a turn. The result is negative if light relieves it.
int gloom_per_turn(const GameRules& rules, bool is_lit, int resistance);

/// Adds to the meter, and announces the stages that begin.
void move_gloom_meter(ecs::World& world, int amount);

using UntendedLights =
    ecs::View<Light, const Position, ecs::Without<CausedByPlayer>, ecs::Without<Actor>, ecs::Without<Lantern>,
              ecs::Without<Flame>, ecs::Without<Beacon>, ecs::Without<DarkSource>>;

/// Puts out the lights that the rising dark has reached, except those that the player has lit.
void gutter_lights(UntendedLights lights, const LevelLighting& lighting, EventWriters events);

/// Moves the gloom meter by one turn. When the meter is full, a `GloomArrival` event summons a monster nearby.
void build_gloom(RunState& run, MapQuery map, CreatureQuery creatures, const LevelLighting& lighting,
                 Random& random, EventWriters events, ecs::Writer<GloomArrival> arrivals);

/// Handler that creates the gloom monster, which starts out hunting the player.
void spawn_gloom(ecs::World& world, ecs::Reader<GloomArrival> arrivals);

} // namespace game::rules

#pragma once

// From a mod's `when` to its `do`:
//
//     any system ── Cue ──▶ match_triggers ── Performance ──▶ perform ──▶ carry_out, in effects.cpp

#include "game/rules/facts.hpp"

namespace game::rules {

/// Finds the triggers that answer each cue. A creature answers with all that is in effect on it.
void match_triggers(ecs::Reader<Cue> cues, Facts facts, Random& random, ecs::Writer<Performance> performances);

/// Finds where each effect that is due falls, and does it there. It may change anything, so this takes the world.
void perform(ecs::World& world, ecs::Reader<Performance> performances, Unrest& unrest);

} // namespace game::rules

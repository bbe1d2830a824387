#pragma once

#include "game/rules/facts.hpp"

namespace game::rules {

/// Finds the triggers that answer each cue. A creature answers with all that is in effect on it.
void match_triggers(ecs::Reader<Cue> cues, Facts facts, Random& random, ecs::Writer<Performance> performances);

/// The run is won when the rules' own condition holds.
void judge(Facts facts, Random& random, ecs::Writer<Performance> performances);

} // namespace game::rules

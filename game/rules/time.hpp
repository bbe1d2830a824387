#pragma once

#include "ecs/commands.hpp"
#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// A turn begins: each creature gains its speed in energy, and acts once for each hundred.
void gain_energy(ecs::View<Actor> actors, Bodies bodies, Progress& progress);

/// Everything on the map is cued that a turn has passed, and what lies under a creature that it is touched.
void cue_turn(ecs::View<const Position, ecs::Maybe<const Actor>> things, Ground ground, Bodies bodies,
              const Progress& progress, Tell tell);

void run_timers(ecs::View<Timer, ecs::Maybe<const Status>> timers, Bodies bodies, Tell tell,
                ecs::Commands commands);

} // namespace game::rules

#pragma once

#include "ecs/commands.hpp"
#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// Steps are taken where there is room, are heard, and cue whatever is stepped on.
void walk(ecs::Reader<Walk> walks, Ground ground, Bodies bodies, const Progress& progress,
          ecs::Writer<Walked> walked, Tell tell, ecs::Commands commands);

/// Feet flatten grass and open doors, which swing shut behind them.
void tread(ecs::Reader<Walked> steps, Level& level, const Catalog& catalog, const Places& places);

} // namespace game::rules

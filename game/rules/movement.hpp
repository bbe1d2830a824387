#pragma once

#include "ecs/commands.hpp"
#include "game/rules/bodies.hpp"
#include "game/rules/ground.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// Steps are taken where there is room, and are heard. The player changes places with an ally.
void walk(ecs::Reader<Walk> walks, Ground ground, Bodies bodies, Tempers tempers, const Progress& progress,
          Random& random, ecs::Writer<Walked> walked, Tell tell, ecs::Commands commands);

/// Moves it at once and not by a `Walk`, so that two who are pushed never end in one cell. `how` is `moved` or
/// `blinked`.
void displace(ecs::World& world, ecs::Entity creature, Cell to, Deed how);

/// Feet set off what they come to, flatten grass, and open doors, which swing shut behind them.
void tread(ecs::Reader<Walked> steps, Level& level, const Catalog& catalog, const Places& places, Bodies bodies,
           const Progress& progress, Tell tell, ecs::Commands commands);

/// What is over a chasm and cannot fly is lost. The player's own fall is in descent.hpp.
void let_fall(ecs::View<const Position, ecs::Maybe<const Actor>, ecs::Maybe<const Item>> things, Ground ground,
              ecs::Commands commands);

} // namespace game::rules

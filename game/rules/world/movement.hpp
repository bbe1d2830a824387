#pragma once

#include "ecs/commands.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// Steps are taken where there is room, and are heard. The player changes places with an ally.
void resolve_moves(ecs::Reader<MoveIntent> moves, MapQuery map, CreatureQuery creatures, MoodQuery moods,
                   const RunState& run, Random& random, ecs::Writer<EntityMoved> moved, EventWriters events,
                   ecs::Commands commands);

/// Moves it at once and not by a `Walk`, so that two who are pushed never end in one cell. `how` is `moved` or
/// `blinked`.
void force_move(ecs::World& world, ecs::Entity creature, Cell to, EventType how);

/// Feet set off what they come to, flatten grass, and open doors, which swing shut behind them.
void apply_steps(ecs::Reader<EntityMoved> steps, Level& level, const Catalog& catalog, const SpatialIndex& index,
                 CreatureQuery creatures, const RunState& run, EventWriters events);

} // namespace game::rules

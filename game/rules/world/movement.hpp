#pragma once

#include "ecs/commands.hpp"
#include "game/rules/entities/creature_query.hpp"
#include "game/rules/entities/map_query.hpp"
#include "game/rules/rule_events.hpp"
#include "game/rules/world/chasms.hpp"

namespace game::rules {

/// Moves each creature that has a `MoveIntent`, if it is not rooted and the destination is free, and sends the
/// noise of the step. A player who walks into an ally swaps places with it.
void resolve_moves(ecs::Reader<MoveIntent> moves, MapQuery map, CreatureQuery creatures, MonsterMoodQuery moods,
                   const RunState& run, Random& random, ecs::Writer<EntityMoved> moved, EventWriters events,
                   ecs::Commands commands);

/// Moves a creature immediately, without a `MoveIntent`, so that two pushed creatures never end up in the same
/// cell. `event_type` is `moved`, or `blinked` for a teleport.
void force_move(ecs::World& world, ecs::Entity creature, Cell to, EventType event_type);

/// Applies the consequences of each move: sends `enter` trigger events, changes terrain (grass is flattened, and
/// doors open and close again), and reports when the player first enters a vault.
void apply_steps(ecs::Reader<EntityMoved> steps, LevelTerrain& level, const Catalog& catalog,
                 const SpatialIndex& spatial_index, CreatureQuery creatures, const RunState& run,
                 EventWriters events, ecs::Writer<MovedOverChasm> over_chasm);

/// A push of a creature in a straight line, by an effect or by an attack that shoves.
struct Push {
    ecs::Entity pushed;
    Cell from;
    Cell direction;
    int cells;
    Ref<Prototype> cause;

    [[nodiscard]] Cell destination(const MapQuery& map) const {
        return map.push_destination(from, direction, cells);
    }

    /// Returns the `collide` trigger event, if something is in the way.
    [[nodiscard]] std::optional<TriggerEvent> collision(const MapQuery& map) const;
};

} // namespace game::rules

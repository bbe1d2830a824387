#pragma once

// Creatures and items fall into chasms, unless they fly. The player's fall is handled separately, by
// `travel_or_fall`.

#include "game/rules/entities/map_query.hpp"

namespace game::rules {

/// Event for an entity that has just moved into a chasm cell, and may fall.
struct MovedOverChasm {
    ecs::Entity entity;
};

/// Event for an entity that is in a chasm cell at the end of the turn, and may fall.
struct EndedTurnOverChasm {
    ecs::Entity entity;
};

/// Finds the creatures and items that are over a chasm. It runs once a turn, because flight can expire and terrain
/// can change.
void find_entities_over_chasms(ecs::View<const Position> positions, MapQuery map,
                               ecs::Writer<EndedTurnOverChasm> found);

// These two handlers make an entity fall into a chasm: one right after a move, and one at the end of the turn.
void fall_after_moving(ecs::World& world, ecs::Reader<MovedOverChasm> events);
void fall_after_turn(ecs::World& world, ecs::Reader<EndedTurnOverChasm> events);

} // namespace game::rules

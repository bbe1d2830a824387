#pragma once

// How entities come into the game and leave it.

#include "ecs/commands.hpp"
#include "game/rules/components.hpp"
#include "game/rules/events.hpp"

namespace game::rules {

/// A new entity with the components of its prototype. It is nowhere yet.
ecs::Entity create_entity(ecs::World& world, Ref<Prototype> kind);

/// Makes one in the cell, or as near as there is room. Nothing if there is none, or the world or the cell
/// already holds the most that it may.
ecs::Entity spawn(ecs::World& world, Ref<Prototype> kind, Cell cell);
inline constexpr std::size_t max_entities = 20'000;
inline constexpr std::size_t max_entities_per_cell = 100;

/// Makes a status or boon, in effect on the creature.
ecs::Entity attach_status_or_boon(ecs::World& world, ecs::Entity creature, Ref<Prototype> kind);

/// Changes the ground of a cell on the map, unless that would bury something, or the stairs.
void set_terrain(ecs::World& world, Cell cell, Ref<Terrain> terrain);

/// The child of this kind, if there is one.
ecs::Entity find_child(const ecs::World& world, ecs::Entity parent, Ref<Prototype> kind);

/// Takes it off the map or out of its bearer's hands. It is destroyed at the next survey.
void discard(ecs::World& world, ecs::Entity thing);
/// The same as `discard(world, thing)`, for systems: the entity is removed at the next flush.
void discard(const ecs::Commands& commands, const RunState& run, ecs::Entity thing);

/// Discards each entity that has died, and counts the player's kills. If the player has died, ends the run.
void remove_dead(ecs::World& world, ecs::Reader<DeathEvent> deaths);

/// Destroys what has been discarded.
void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> gone, ecs::Commands commands);

} // namespace game::rules

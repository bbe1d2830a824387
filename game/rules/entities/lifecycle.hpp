#pragma once

// How entities come into the game and leave it.

#include "ecs/commands.hpp"
#include "game/rules/components.hpp"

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
void discard(const ecs::Commands& commands, ecs::Entity thing);

/// The same, for what has been killed; if that is the player, the run is over.
void kill(ecs::World& world, ecs::Entity victim, ecs::Entity attacker, DamageCause cause);

/// Destroys what has been discarded.
void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> gone, ecs::Commands commands);

} // namespace game::rules

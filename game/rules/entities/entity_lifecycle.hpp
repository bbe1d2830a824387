#pragma once

// Functions that create entities from prototypes and remove entities from the game. Removal has two steps:
// `discard` takes an entity out of play, and `destroy_discarded` destroys it later.

#include "ecs/commands.hpp"
#include "game/rules/rule_events.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// Creates an entity with the components of its prototype, and evaluates no formula. The new entity has no position
/// and no parent.
ecs::Entity create_entity(ecs::World& world, Ref<Prototype> kind);

/// Creates an entity that is new to the game: its formulas are rolled, and its `made` triggers will run. The caller
/// must then put it in `cell`, or give it to a holder there.
ecs::Entity make_entity(ecs::World& world, Ref<Prototype> kind, Cell cell, ecs::Entity maker = {});

/// Creates a copy of an entity, with its components, counters and statuses. The copy has no position and no parent.
ecs::Entity clone_entity(ecs::World& world, ecs::Entity original);

/// Creates an entity in a cell. A creature or obstacle goes to the nearest free cell. Returns the null entity if
/// there is no free cell, if the world or the cell has reached its entity limit, or if a gas cloud cannot exist in
/// the cell.
ecs::Entity spawn(ecs::World& world, Ref<Prototype> kind, Cell cell, ecs::Entity maker = {});

inline constexpr std::size_t max_entities = 20'000;
inline constexpr std::size_t max_entities_per_cell = 100;

/// Creates a status or boon, attaches it to a creature or an item, and sends its `gain` trigger event.
ecs::Entity attach_status_or_boon(ecs::World& world, ecs::Entity holder, Ref<Prototype> kind);

/// Does the same with a status or boon that exists already, and has no holder.
void attach_status_or_boon(ecs::World& world, ecs::Entity holder, ecs::Entity attached);

/// Sets one of the entity's counters, within the counter's limits.
void set_counter(ecs::World& world, ecs::Entity entity, Ref<CounterDefinition> counter, int value);

/// Changes the terrain of a cell, which must be on the map. Does nothing if the cell has stairs, or if the new
/// terrain is solid and the cell contains an entity.
void set_terrain(ecs::World& world, Cell cell, Ref<Terrain> terrain);

/// Returns the first child of `parent` that was created from the prototype `kind`, or the null entity.
ecs::Entity find_child(const ecs::World& world, ecs::Entity parent, Ref<Prototype> kind);

/// Removes an entity from the map or from the creature that has it. The next run of the `observation` dispatcher
/// destroys the entity. Does nothing for the player and the player's lantern.
void discard(ecs::World& world, ecs::Entity entity);
/// The version of `discard` for systems. The entity is removed at the next flush of `commands`.
void discard(const ecs::Commands& commands, const RunState& run, ecs::Entity entity);

/// Handler that discards each entity that has died, and counts the player's kills. If the player has died, the run
/// ends.
void remove_dead(ecs::World& world, ecs::Reader<DeathEvent> deaths);

/// Sends the `unequip` trigger event, if the entity is an equipped item, or `lose` if it is a status, boon or
/// ability. Call this before the entity leaves its place.
void send_parting_trigger(ecs::World& world, ecs::Entity item);

/// Destroys each entity that `discard` has marked with `PendingDestroy`. One that a waiting menu is about is held
/// for that menu instead.
void destroy_discarded(ecs::View<ecs::With<PendingDestroy>> discarded, const OpenMenus& menus,
                       ecs::Commands commands);

} // namespace game::rules

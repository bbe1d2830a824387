#pragma once

// This folder decides what the player knows. The systems in this file run after each change to the world, and
// record what the player perceives. The systems in perception_report.hpp run once per command, and write the result
// to the `Update`. An entity reaches the `Update` only through `FieldOfView` or `PlayerMemory`, and only under its
// apparent prototype (see `apparent_kind`).

#include "game/rules/perception/instance_describer.hpp"

namespace game::rules {

/// Returns true if the player perceives the entity, given the visibility of its cell. Smoke is seen like a wall,
/// and hides what is inside it. A trap is seen only in light, or when the player stands on it.
bool is_perceived(const FormulaContext& context, ecs::Entity entity, const FieldOfView::CellVisibility& visibility,
                  bool underfoot);

using ObservableEntities = ecs::View<PlayerVisibleId, ecs::Maybe<const Item>, ecs::Maybe<const DroppedByPlayer>>;

/// Replaces the player's memory of each visible cell with what is there now, and gives newly seen entities a
/// player-facing id. Sends an event when the player first sees a beacon, a goal or stairs.
void update_memory(InstanceDescriber instances, const FieldOfView& fov, ObservableEntities entities,
                   PlayerMemory& memory, ecs::Writer<WorldEvent> world_events);

/// Adds the whole level to the player's memory: the terrain, and all stationary entities except traps.
void reveal_map(ecs::World& world);

/// Makes the player remember an entity on the map, as if they had just seen it.
void reveal_entity(ecs::World& world, ecs::Entity entity);

/// Forgets what is known only until the player's next move: the noises, and the creatures that an effect has
/// revealed.
void forget_passing_signs(PlayerMemory& memory, const Catalog& catalog);

/// Copies to the `Update` each world event that the player took part in or could see. Participants and cells that
/// the player could not perceive are left out of the copy.
void collect_witnessed_events(ecs::Reader<WorldEvent> world_events, InstanceDescriber instances,
                              ecs::View<PlayerVisibleId> entities, const FieldOfView& fov, PlayerMemory& memory,
                              Update& update);

} // namespace game::rules

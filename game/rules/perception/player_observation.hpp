#pragma once

// This folder decides what the player knows. The systems in this file run after each change to the world, and
// record what the player perceives. The systems in perception_report.hpp run once per command, and write the result
// to the `Update`. An entity reaches the `Update` only through `FieldOfView` or `PlayerMemory`, and only under its
// apparent prototype (see `apparent_kind`).

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Returns true if the player perceives the entity, given the visibility of its cell. Smoke is seen like a wall,
/// and hides what is inside it. A trap is seen only in light, or when the player stands on it.
bool is_perceived(const MapQuery& map, ecs::Entity entity, const FieldOfView::CellVisibility& visibility,
                  bool underfoot);

using ObservableEntities = ecs::View<PlayerVisibleId, ecs::Maybe<const Item>, ecs::Maybe<const DroppedByPlayer>>;

/// Replaces the player's memory of each visible cell with what is there now, and gives newly seen entities a
/// player-facing id. Sends an event when the player first sees a beacon, a goal or stairs.
void update_memory(FormulaContext context, const FieldOfView& fov, ObservableEntities entities,
                   PlayerMemory& memory, ecs::Writer<WorldEvent> world_events);

/// Adds the whole level to the player's memory: the terrain, and all stationary entities except traps.
void reveal_map(ecs::World& world);

/// Copies to the `Update` each world event that the player took part in or could see. Participants and cells that
/// the player could not perceive are left out of the copy.
void collect_witnessed_events(ecs::Reader<WorldEvent> world_events, FormulaContext context,
                              ecs::View<PlayerVisibleId> entities, const FieldOfView& fov, PlayerMemory& memory,
                              Update& update);

} // namespace game::rules

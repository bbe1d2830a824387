#pragma once

// What the player learns in each survey. Nothing reaches the `Update` unless `Sight` shows it or `Memory` holds
// it, and then only as what it seems to be.

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// True if the player perceives the entity, given what they can see of its cell. Smoke is seen like a wall, and
/// hides what is inside it. A trap is seen only in light, or when the player stands on it.
bool is_perceived(const MapQuery& map, ecs::Entity entity, const FieldOfView::CellVisibility& view, bool underfoot);

using ObservableEntities = ecs::View<PlayerFacingId, ecs::Maybe<const Item>, ecs::Maybe<const DroppedByPlayer>>;

/// What is seen takes the place of what was remembered there, and gets an id if it has none. The
/// first sight of a beacon, a goal or stairs is news.
void update_memory(FormulaContext context, const FieldOfView& sight, ObservableEntities things,
                   PlayerMemory& memory, ecs::Writer<WorldEvent> world_events);

/// The player comes to know the ground, and all that stays put on it but the traps.
void reveal_map(ecs::World& world);

/// Keeps the happenings that the player had a part in or could see, and blanks out the rest of them.
void collect_witnessed_events(ecs::Reader<WorldEvent> world_events, FormulaContext context,
                              ecs::View<PlayerFacingId> things, const FieldOfView& sight, PlayerMemory& memory,
                              Update& update);

} // namespace game::rules

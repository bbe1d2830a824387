#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// A place of interest, which is listed for a player who cannot see the map and which the cursor can jump to. A
/// landmark with no entity and no terrain marks the cell where exploration would continue.
struct Landmark {
    Cell cell;
    /// The entity at the landmark, if any. The pointer is valid only as long as the `Perception` that it came from.
    const KnownEntity* entity = nullptr;
    Ref<Terrain> terrain{};
    /// True if the landmark is a gap in a wall that has no door.
    bool opening = false;
};

/// Returns the landmarks that the player knows: first the monsters in view, then the rest, with each group sorted
/// nearest first. The rest are:
/// - every door and opening in view, and every known locked door;
/// - the nearest known item, beacon, level goal, hazard and stairs of each kind, and every known trap nearby;
/// - the nearest entity and notable terrain of each other kind in view;
/// - the nearest reachable cell next to an unexplored area.
std::vector<Landmark> find_landmarks(const Catalog& catalog, const Perception& now);

/// Returns the landmark cell that follows `from` in the list, wrapping around at the end. Returns the first cell if
/// `from` is not in the list, or `from` itself if the list is empty.
Cell next_landmark_cell(const std::vector<Landmark>& list, Cell from);

} // namespace game::assist

#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// A place worth naming to one who cannot see the map, or leaping to with a cursor. With neither a thing nor
/// ground, it is where exploring would go on.
struct Landmark {
    Cell cell;
    /// It lasts as long as the perception does.
    const KnownEntity* thing = nullptr;
    Ref<Terrain> ground{};
    /// It is a gap in a wall, with no door.
    bool opening = false;
};

/// The monsters in view, nearest first, and then likewise the rest: each door and opening in view, and the
/// nearest of each sort of item, beacon or way down that is known, and of each other sort of thing and ground in
/// view.
std::vector<Landmark> find_landmarks(const Catalog& catalog, const Perception& now);

/// The next cell in the list that is not `from`, going round; with none, `from` itself.
Cell next_landmark_cell(const std::vector<Landmark>& list, Cell from);

} // namespace game::assist

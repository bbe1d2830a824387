#pragma once

// A level is made in two moves: a blueprint here, which is only data, and then its entities in the
// rules. A region's steps work on a `Site`: digging.cpp shapes it, and furnishing.cpp fills it.

#include "game/model/update.hpp"

namespace game::levels {

struct Placement {
    Ref<Prototype> kind;
    Cell cell;
    bool asleep = false;
};

struct Blueprint {
    Grid<Ref<Terrain>> terrain;
    Cell arrival;
    std::vector<Placement> placements;
};

/// It depends on nothing but its arguments, so a seed gives the same levels whatever was done on
/// those above. Every cell that can be stood on can be reached. The depth must have a region.
Blueprint generate(const Catalog& catalog, std::uint64_t seed, int depth);

/// The scenario's, or the drawn level, or else that of depth 1.
Blueprint first_level(const Catalog& catalog, const Start& start);

} // namespace game::levels

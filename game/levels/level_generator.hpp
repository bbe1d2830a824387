#pragma once

// A level is made in two moves: a blueprint here, which is only data, and then its entities in the
// rules. A region's steps work on a `Site`: drawn.cpp and vaults.cpp build what is drawn, digging.cpp and
// landscapes.cpp shape the rest, joining.cpp makes it all one, and furnishing.cpp fills it.

#include "game/model/update.hpp"

namespace game::levels {

struct EntityPlacement {
    Ref<Prototype> kind;
    Cell cell;
    bool asleep = false;
};

struct LevelBlueprint {
    Grid<Ref<Terrain>> terrain;
    Cell arrival;
    std::vector<EntityPlacement> placements{};
    Ref<Terrain> floor{};
    std::vector<PlacedVault> chambers{};
    /// A region made it.
    bool generated = false;
};

/// It depends on nothing but its arguments, so a seed gives the same levels whatever was done on
/// those above. All firm ground outside the vaults can be reached with no harm, if the region ends its digging with
/// a `join`. The depth must have a region.
LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, int depth);

/// The scenario's, or the drawn level, or else that of depth 1.
LevelBlueprint make_first_level(const Catalog& catalog, const StartOptions& start);

} // namespace game::levels

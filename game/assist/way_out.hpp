#pragma once

#include "game/assist/safe_pathfinder.hpp"
#include "game/forecast/forecast.hpp"

namespace game::assist {

/// Returns, for each cell, the number of steps to the nearest cell that is safe according to `pathfinder`. The
/// steps may cross hazards and unexplored cells, but not walls or obstacles. They cross a chasm only if the player
/// can fly.
DistanceMap steps_to_safety(const Catalog& catalog, const Perception& perception, const SafePathfinder& pathfinder);

/// The shortest way out of the hazard that the player is in.
struct HazardEscapeRoute {
    /// What the hazard is. Empty for an announced attack.
    DamageCause hazard;
    /// Each first step that is on a shortest way out. Empty if the player knows no way out.
    std::vector<Cell> directions;
    int steps = 0;
};

/// Returns nothing if the player's cell is safe.
std::optional<HazardEscapeRoute>
find_way_out(const Catalog& catalog, const Perception& perception,
             SafePathfinder::PathHazardPolicy hazard_policy = SafePathfinder::PathHazardPolicy::careful);

/// Returns the harm that comes if the player gives the command `first`, if there is one, and then takes the
/// shortest way out of any hazard. A player who knows no way out waits.
forecast::ForeseenDanger harm_of_escaping(const std::optional<Command>& first, const Catalog& catalog,
                                          const Perception& perception);

/// Returns the known hazard that covers a cell, or an empty cause.
DamageCause hazard_at(Cell cell, const Catalog& catalog, const Perception& perception);

} // namespace game::assist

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
    /// The cause of the danger in the player's cell. Empty if the danger is an attack that a monster has announced.
    DamageCause hazard;
    /// The direction of the first step of each shortest route to a safe cell. Empty if the player knows no route.
    std::vector<Cell> directions;
    int steps = 0;
};

/// Returns the shortest route from the hazard that the player stands in to a safe cell. Returns nothing if the
/// player's cell is already safe.
std::optional<HazardEscapeRoute>
find_way_out(const Catalog& catalog, const Perception& perception,
             SafePathfinder::PathHazardPolicy hazard_policy = SafePathfinder::PathHazardPolicy::careful);

/// Predicts the harm that the player takes while leaving a hazard by the shortest route. If the command `first` is
/// given, it is played before the escape starts. If no route is known, the player waits instead.
forecast::ForeseenDanger harm_of_escaping(const std::optional<Command>& first, const Catalog& catalog,
                                          const Perception& perception);

/// Returns the known hazard that covers a cell, or an empty cause.
DamageCause hazard_at(Cell cell, const Catalog& catalog, const Perception& perception);

} // namespace game::assist

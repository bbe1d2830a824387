#pragma once

#include "game/assist/next_step.hpp"
#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {

/// The cells that auto-explore walks to: items that the player can take, and cells next to unexplored parts of the
/// map.
class ExploreTargets {
public:
    ExploreTargets(const Catalog& catalog, const Perception& perception);

    [[nodiscard]] bool has_loot(Cell cell) const { return loot_[cell]; }
    [[nodiscard]] bool is_target(Cell cell) const { return has_loot(cell) || perception_.borders_unknown(cell); }
    /// Returns the path to the nearest target, or an empty path if no target is reachable.
    [[nodiscard]] std::vector<Cell> path_to_nearest(const SafePathfinder& pathfinder) const {
        return pathfinder.path_to_nearest([&](Cell cell) { return is_target(cell); }).value_or(std::vector<Cell>{});
    }

private:
    const Perception& perception_;
    Grid<bool> loot_;
};

/// Call this when no target is reachable. Returns a step toward a lock that the player has the key to, or else a
/// stop that says what is still left on the level.
NextStep finish_exploring(const Catalog& catalog, const Perception& perception);

} // namespace game::assist

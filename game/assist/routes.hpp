#pragma once

#include "game/model/distances.hpp"
#include "game/model/perception.hpp"

namespace game::assist {

/// Ways across the ground that the player knows. None leads through fire or under a raised weapon,
/// and each goes round hazards where it can.
class Routes {
public:
    /// The perception must outlive it.
    Routes(const Catalog& catalog, const Perception& perception);

    [[nodiscard]] bool is_safe(Cell cell) const { return costs_.at(cell) != Distances::barred; }
    /// On fire, or about to be struck.
    [[nodiscard]] bool is_deadly(Cell cell) const { return deadly_.at(cell); }

    /// The cells to step on to reach the nearest that is wanted. Empty if that is here.
    template <class Wanted>
    [[nodiscard]] std::optional<std::vector<Cell>> to_nearest(Wanted wanted) const {
        std::optional<Cell> goal;
        const Distances ways{costs_.size(),
                             {&here_, 1},
                             [&](Cell cell) { return costs_[cell]; },
                             [&](Cell cell, int) {
                                 goal = wanted(cell) ? std::optional{cell} : std::nullopt;
                                 return goal.has_value();
                             }};
        return goal ? std::optional{trace(ways, *goal)} : std::nullopt;
    }

    /// To the cell; beside it, if it cannot be stood on; or as near as can be, if it is unknown.
    [[nodiscard]] std::optional<std::vector<Cell>> to(Cell goal) const;

private:
    [[nodiscard]] std::vector<Cell> trace(const Distances& ways, Cell goal) const;

    const Perception* perception_;
    Cell here_;
    Grid<int> costs_;
    Grid<bool> deadly_;
};

/// Whether a creature could come to the player, for all that they know: not if it is walled in by glass.
bool can_get_at_you(const Catalog& catalog, const Perception& perception, const Thing& creature);

/// Whether the player's weapon would strike this cell from where they stand.
bool is_in_reach(const Catalog& catalog, const Perception& perception, Cell cell);

} // namespace game::assist

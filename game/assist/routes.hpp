#pragma once

#include "game/model/distances.hpp"
#include "game/model/perception.hpp"

namespace game::assist {

/// Ways across the ground that the player knows. None leads into a known danger.
class Routes {
public:
    /// The bold cross a hazard where there is no other way, but never fire, a chasm or an announced attack.
    enum class Care { careful, bold };

    /// The perception must outlive it.
    Routes(const Catalog& catalog, const Perception& perception, Care care = Care::careful);

    [[nodiscard]] bool is_safe(Cell cell) const { return costs_.at(cell) != Distances::barred; }
    [[nodiscard]] bool has_safe_step() const {
        return std::ranges::any_of(compass, [&](Cell way) { return is_safe(here_ + way); });
    }
    /// It could be stepped on, and harm would come of that.
    [[nodiscard]] bool is_deadly(Cell cell) const { return deadly_.at(cell) != 0; }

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
    void weigh(const Catalog& catalog, const Thing& thing, Care care);
    void raise(Cell cell, std::uint8_t cost);
    void endanger(Cell cell, Care care = Care::careful);
    [[nodiscard]] std::vector<Cell> trace(const Distances& ways, Cell goal) const;

    const Perception* perception_;
    Cell here_;
    Grid<std::uint8_t> costs_;
    Grid<std::uint8_t> deadly_;
};

/// It is a hazard only to a walker who shows a flame, as marsh gas is.
bool minds_flame(const Prototype& kind);

/// Whether a creature could do the player harm, for all that they know: not if it is walled in by glass, or across
/// a chasm, unless it can strike from there.
bool can_get_at_you(const Catalog& catalog, const Perception& perception, const Thing& creature);

/// Whether a missile of the player's would come as far as this cell.
bool has_line_to(const Catalog& catalog, const Perception& perception, Cell cell, int range);

/// Whether the player's weapon would strike this cell from where they stand.
bool is_in_reach(const Catalog& catalog, const Perception& perception, Cell cell);

} // namespace game::assist

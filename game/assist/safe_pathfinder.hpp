#pragma once

#include "game/model/distance_map.hpp"
#include "game/model/perception.hpp"

namespace game::assist {

/// Ways across the ground that the player knows. None leads into a known danger.
class SafePathfinder {
public:
    /// The bold cross a hazard where there is no other way, but never fire, a chasm or an announced attack.
    enum class HazardPolicy { careful, bold };

    /// The perception must outlive it.
    SafePathfinder(const Catalog& catalog, const Perception& perception,
                   HazardPolicy hazard_policy = HazardPolicy::careful);

    [[nodiscard]] bool is_safe(Cell cell) const { return costs_.at(cell) != DistanceMap::impassable; }
    [[nodiscard]] bool has_safe_step() const {
        return std::ranges::any_of(compass_directions, [&](Cell direction) { return is_safe(here_ + direction); });
    }
    /// It could be stepped on, and harm would come of that.
    [[nodiscard]] bool is_deadly(Cell cell) const { return deadly_.at(cell) != 0; }

    /// The cells to step on to reach the nearest that is wanted. Empty if that is here.
    template <class Predicate>
    [[nodiscard]] std::optional<std::vector<Cell>> path_to_nearest(Predicate is_goal) const {
        std::optional<Cell> goal;
        const DistanceMap distances{costs_.size(),
                                    {&here_, 1},
                                    [&](Cell cell) { return costs_[cell]; },
                                    [&](Cell cell, int) {
                                        goal = is_goal(cell) ? std::optional{cell} : std::nullopt;
                                        return goal.has_value();
                                    }};
        return goal ? std::optional{trace_path(distances, *goal)} : std::nullopt;
    }
    /// To the cell; beside it, if it cannot be stood on; or as near as can be, if it is unknown.
    [[nodiscard]] std::optional<std::vector<Cell>> path_to(Cell goal) const;

private:
    void add_entity_costs(const Catalog& catalog, const KnownEntity& thing, HazardPolicy hazard_policy);
    void raise_cost(Cell cell, std::uint8_t cost);
    void mark_dangerous(Cell cell, HazardPolicy hazard_policy = HazardPolicy::careful);
    [[nodiscard]] std::vector<Cell> trace_path(const DistanceMap& distances, Cell goal) const;

    const Perception* perception_;
    Cell here_;
    Grid<std::uint8_t> costs_;
    Grid<std::uint8_t> deadly_;
};

/// It is a hazard only to a walker who shows a flame, as marsh gas is.
bool is_ignited_by_flame(const Prototype& kind);

/// Whether a creature could do the player harm, for all that they know: not if it is walled in by glass, or across
/// a chasm, unless it can strike from there.
bool can_threaten_player(const Catalog& catalog, const Perception& perception, const KnownEntity& creature);

/// Whether a missile of the player's would come as far as this cell.
bool has_line_to(const Catalog& catalog, const Perception& perception, Cell cell, int range);

/// Whether the player's weapon would strike this cell from where they stand.
bool is_in_reach(const Catalog& catalog, const Perception& perception, Cell cell);

} // namespace game::assist

#pragma once

#include "game/assist/known_immunities.hpp"
#include "game/model/distance_map.hpp"
#include "game/model/perception.hpp"

namespace game::assist {

/// Finds paths for the player through the explored part of the map, avoiding known dangers.
class SafePathfinder {
public:
    /// Whether a path may cross hazards. `careful` paths never do. `bold` paths cross a hazard as a last resort,
    /// but never fire, a chasm or a cell that an enemy is about to attack.
    /// `unprotected` is like `careful`, but ignores the player's flight and immunities, which may end.
    enum class PathHazardPolicy { careful, bold, unprotected };

    /// The pathfinder keeps a pointer to `perception`, which must outlive the pathfinder.
    SafePathfinder(const Catalog& catalog, const Perception& perception,
                   PathHazardPolicy hazard_policy = PathHazardPolicy::careful);

    /// True if a path may enter the cell. With the `bold` policy, this includes the hazards that may be crossed.
    [[nodiscard]] bool is_passable(Cell cell) const { return costs_.at(cell) != DistanceMap::impassable; }
    [[nodiscard]] bool has_safe_step() const {
        return std::ranges::any_of(compass_directions,
                                   [&](Cell direction) { return is_passable(here_ + direction); });
    }
    /// True if the player could step into the cell but would be in danger there.
    [[nodiscard]] bool is_deadly(Cell cell) const { return deadly_.at(cell) != 0; }

    /// Returns the path to the nearest cell for which `is_goal` is true, without the player's own cell. The path is
    /// empty if the player is already at a goal. Returns nullopt if no goal is reachable.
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
    /// Returns a path to `goal`, or to an adjacent cell if the player cannot safely stand on `goal`. If `goal` is
    /// unexplored, the path ends as close to it as possible. Returns nullopt if there is no such path.
    [[nodiscard]] std::optional<std::vector<Cell>> path_to(Cell goal) const;

private:
    void add_entity_costs(const Catalog& catalog, const KnownEntity& entity, const KnownImmunities& immunities,
                          PathHazardPolicy hazard_policy);
    void raise_cost(Cell cell, std::uint8_t cost);
    void mark_dangerous(Cell cell, PathHazardPolicy hazard_policy = PathHazardPolicy::careful);
    [[nodiscard]] std::vector<Cell> trace_path(const DistanceMap& distances, Cell goal) const;

    const Perception* perception_;
    Cell here_;
    Grid<std::uint8_t> costs_;
    Grid<std::uint8_t> deadly_;
};

/// True if the entity is a hazard only to a creature that carries an uncovered flame. Marsh gas is an example.
bool is_ignited_by_flame(const Prototype& kind);

/// True if a creature could attack the player or walk to them, based on what the player knows. For example, a
/// creature behind glass or across a chasm is no threat unless it can attack from there.
bool can_threaten_player(const Catalog& catalog, const Perception& perception, const KnownEntity& creature);

/// True if a projectile from the player with the given range would reach the cell.
bool has_line_to(const Catalog& catalog, const Perception& perception, Cell cell, int range);

} // namespace game::assist

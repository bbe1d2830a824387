#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Finds paths for one monster. Each search returns the next cell to step to, or nothing if there is no path. For a
/// large monster, a path is that of its top left cell.
class Pathfinder {
public:
    Pathfinder(const FormulaContext& context, ecs::Entity self, Monster& monster);

    /// Returns true if the cell is free, and has no hazard or terrain that the monster avoids.
    [[nodiscard]] bool is_safe_and_free(Cell cell) const { return cost(cell) == 1 && has_room(cell); }
    /// Returns the next step toward the goal. The path is cached in `Monster::route`, and is recomputed only when
    /// the goal changes, the next step is blocked or the monster has left the path.
    [[nodiscard]] std::optional<Cell> toward(Cell goal) const;
    /// Returns the next step toward the nearest cell for which `is_goal` is true. The search stops after about 12
    /// moves.
    [[nodiscard]] std::optional<Cell> toward_nearest(const std::function<bool(Cell)>& is_goal) const;
    /// Returns the next step toward a cell that is a few moves further from the threat. The cell is chosen so that
    /// the monster can reach it without getting closer to the threat.
    [[nodiscard]] std::optional<Cell> away_from(Cell threat) const;

private:
    static constexpr int crowded_cost = 4;
    static constexpr int hazard_cost = 16;

    [[nodiscard]] bool has_room(Cell corner) const {
        return context_->map.has_room(corner, size_, size_ > 1 ? self_ : ecs::Entity{});
    }
    [[nodiscard]] int cost(Cell corner) const;
    [[nodiscard]] int cost_of_cell(Cell cell) const;
    [[nodiscard]] Cell best_corner_near(Cell goal) const;
    [[nodiscard]] std::optional<Cell> toward_corner(Cell goal) const;
    [[nodiscard]] bool has_straight_path(Cell goal) const;
    [[nodiscard]] std::optional<Cell> step_or_sidestep(Cell next, Cell beyond) const;

    const FormulaContext* context_;
    ecs::Entity self_;
    const Prototype* prototype_;
    std::vector<Cell>* route_;
    Cell here_;
    int size_;
    bool flies_;
};

} // namespace game::rules

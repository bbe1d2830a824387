#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// How one monster would get about. Each answer is the next cell to step on, if there is a way.
class Pathfinder {
public:
    Pathfinder(const FormulaContext& context, ecs::Entity self, Monster& monster);

    /// It could step there now, and would not mind.
    [[nodiscard]] bool is_safe_and_free(Cell cell) const { return cost(cell) == 1 && context_->map.is_free(cell); }
    /// The way is kept in `Monster::route`, and sought again only when the goal moves or the way is blocked.
    [[nodiscard]] std::optional<Cell> toward(Cell goal) const;
    [[nodiscard]] std::optional<Cell> toward_nearest(const std::function<bool(Cell)>& wanted) const;
    /// Toward somewhere a few moves further from the threat, by a way that does not lead past it.
    [[nodiscard]] std::optional<Cell> away_from(Cell threat) const;

private:
    static constexpr int crowded_cost = 4;
    static constexpr int hazard_cost = 16;

    [[nodiscard]] int cost(Cell cell) const;
    [[nodiscard]] bool is_straight(Cell goal) const;
    [[nodiscard]] std::optional<Cell> step_or_sidestep(Cell next, Cell beyond) const;

    const FormulaContext* context_;
    ecs::Entity self_;
    const Prototype* kind_;
    std::vector<Cell>* route_;
    Cell here_;
    bool flies_;
};

} // namespace game::rules

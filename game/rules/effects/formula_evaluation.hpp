#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// One evaluation of a formula or a selector, with all the formulas that are nested in it. formula_variables.cpp
/// defines the variables, and selectors.cpp the steps of a selector.
class FormulaEvaluation {
public:
    FormulaEvaluation(const FormulaContext& context, Random& random) : context_{context}, random_{random} {}

    int evaluate(const Formula& formula, const TriggerEvent& event) {
        return formula.evaluate(random_,
                                [&](const Formula::FormulaNode& node) { return variable_value(node, event); });
    }

    int variable_value(const Formula::FormulaNode& node, const TriggerEvent& event);
    std::vector<EffectTarget> select(const Selector& selector, const TriggerEvent& event);

private:
    [[nodiscard]] int entity_value(const Formula::FormulaNode& node, EffectTarget subject,
                                   const TriggerEvent& event) const;
    int selection_value(const Formula::FormulaNode& node, const TriggerEvent& event);

    /// Evaluates a formula with an entity as `it`.
    int evaluate_for(ecs::Entity entity, const Formula& formula, TriggerEvent event) {
        event.it = entity;
        return evaluate(formula, event);
    }

    std::vector<EffectTarget> narrow(std::vector<EffectTarget> selected, const SelectorStep& step,
                                     const TriggerEvent& event);
    std::vector<EffectTarget> follow(std::span<const EffectTarget> selected, const SelectorStep& step);
    void add_related(EffectTarget from, const SelectorStep& step, std::vector<ecs::Entity>& found);

    const FormulaContext& context_;
    Random& random_;
    /// The number of entities and cells that selectors may still examine. After that they select nothing, so that
    /// nested selectors cannot hang the game.
    int work_left_ = 1'000'000;
};

} // namespace game::rules

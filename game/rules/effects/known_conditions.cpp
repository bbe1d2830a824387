#include "game/rules/effects/known_conditions.hpp"

namespace game::rules {
namespace {

/// Evaluates a condition in three-valued logic: true, false, or unknown to the player.
struct PlayerKnowledgeEvaluator {
    using Operator = Formula::FormulaOperator;

    const FormulaContext& context;
    const TriggerEvent& event;
    TargetKnowledge target;
    const Formula& formula;

    [[nodiscard]] bool is_hidden(const Formula::FormulaNode& term) const {
        const FormulaVariable variable = term.variable;
        if (variable == FormulaVariable::near || variable == FormulaVariable::count ||
            variable == FormulaVariable::minions) {
            return true;
        }
        if (!has_subject(variable) || term.subject != FormulaSubject::other) {
            return false;
        }
        const bool is_unnamed_counter = variable == FormulaVariable::counter &&
                                        context.map.catalog[Ref<CounterDefinition>{term.number}].name.empty();
        return target == TargetKnowledge::unknown ||
               (event.other && (is_unnamed_counter || variable == FormulaVariable::oil));
    }

    [[nodiscard]] bool is_unknown(int index) const {
        if (index < 0) {
            return false;
        }
        const Formula::FormulaNode& term = formula.nodes[index];
        return term.op == Operator::dice || term.op == Operator::chance ||
               (term.op == Operator::variable && is_hidden(term)) || is_unknown(term.left) ||
               is_unknown(term.right);
    }

    /// Returns nothing if the player cannot know whether the part of the formula at `index` is true.
    [[nodiscard]] std::optional<bool> truth(int index) const {
        const Formula::FormulaNode& term = formula.nodes[index];
        if (term.op == Operator::logical_not) {
            const std::optional<bool> operand = truth(term.right);
            return operand ? std::optional{!*operand} : std::nullopt;
        }
        if (term.op == Operator::logical_and || term.op == Operator::logical_or) {
            const bool deciding = term.op == Operator::logical_or;
            const std::optional<bool> left = truth(term.left);
            const std::optional<bool> right = truth(term.right);
            return left == deciding || right == deciding ? std::optional{deciding}
                   : left && right                       ? left
                                                         : std::nullopt;
        }
        // Evaluate only the part of the formula that ends at `index`. Operands are stored before their operator, so
        // the nodes up to `index` can be evaluated as a complete formula.
        return is_unknown(index) ? std::nullopt
                                 : std::optional{context.is_true(
                                       {0, {formula.nodes.begin(), formula.nodes.begin() + index + 1}}, event)};
    }
};

} // namespace

bool may_trigger(const FormulaContext& context, const TriggerEvent& event, TargetKnowledge target) {
    return std::ranges::any_of(context.map.prototype(event.source).on, [&](const Trigger& trigger) {
        const Formula& condition = trigger.condition;
        const auto root = static_cast<int>(condition.nodes.size()) - 1;
        return trigger.when == event.when &&
               (root < 0 ? condition.constant != 0
                         : PlayerKnowledgeEvaluator{context, event, target, condition}.truth(root).value_or(true));
    });
}

} // namespace game::rules

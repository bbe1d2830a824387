#include "game/rules/effects/known_conditions.hpp"

#include "game/rules/effects/prices.hpp"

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
        using enum SelectorStepType;
        const FormulaVariable variable = term.variable;
        const Selector& subject = term.subject;
        const auto has_step = [&](SelectorStepType type) { return subject.has_step(type); };
        if (variable == FormulaVariable::count || variable == FormulaVariable::in_sight ||
            std::ranges::any_of(std::array{near, here, all, minions, maker, random}, has_step)) {
            return true;
        }
        if (!has_subject(variable) || subject.start != FormulaSubject::other) {
            return false;
        }
        const bool is_unnamed_counter = variable == FormulaVariable::counter &&
                                        !context.map.catalog[Ref<CounterDefinition>{term.number}].is_visible();
        const bool looks_into_pack =
            !subject.steps.empty() && (variable != FormulaVariable::selected || subject.steps.size() > 1);
        return target == TargetKnowledge::unknown ||
               (event.other && (is_unnamed_counter || looks_into_pack || variable == FormulaVariable::oil ||
                                variable == FormulaVariable::stat));
    }

    [[nodiscard]] bool is_unknown(int index) const {
        if (index < 0) {
            return false;
        }
        const Formula::FormulaNode& term = formula.nodes[index];
        const auto is_secret = [&](const Formula::FormulaNode& node) {
            return node.op == Operator::dice || node.op == Operator::chance ||
                   (node.op == Operator::variable && is_hidden(node));
        };
        // A selector can have formulas of its own, which `any_node` also searches.
        return Formula{0, {term}}.any_node(is_secret) || is_unknown(term.left) || is_unknown(term.right);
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
        return trigger.when == event.when && can_pay(context, bill_for(context, trigger, event)) &&
               (root < 0 ? condition.constant != 0
                         : PlayerKnowledgeEvaluator{context, event, target, condition}.truth(root).value_or(true));
    });
}

} // namespace game::rules

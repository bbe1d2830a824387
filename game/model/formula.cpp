#include "game/model/formula.hpp"

namespace game {
namespace {

using Operator = Formula::FormulaOperator;

int clamp_to_max_value(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -Formula::max_value, Formula::max_value));
}

std::int64_t apply_operator(Operator op, std::int64_t a, std::int64_t b) {
    switch (op) {
    case Operator::min: return std::min(a, b);
    case Operator::max: return std::max(a, b);
    case Operator::multiply: return a * b;
    case Operator::divide: return b == 0 ? 0 : a / b;
    case Operator::modulo: return b == 0 ? 0 : a % b;
    case Operator::plus: return a + b;
    case Operator::negate:
    case Operator::minus: return a - b;
    case Operator::absolute: return b < 0 ? -b : b;
    case Operator::logical_not: return int{b == 0};
    case Operator::less: return int{a < b};
    case Operator::at_most: return int{a <= b};
    case Operator::equal: return int{a == b};
    case Operator::unequal: return int{a != b};
    case Operator::at_least: return int{a >= b};
    case Operator::greater: return int{a > b};
    // `and` and `or` get here only if they did not short-circuit, so the right operand decides the result.
    default: return int{b != 0};
    }
}

/// Returns the dice of `roll(count, sides)`, within the limits of dice that are written as "2d4".
Dice limited_dice(int count, int sides) {
    return {sides > 0 ? std::clamp(count, 0, Dice::max_count) : 0, std::min(sides, Dice::max_sides), 0};
}

int evaluate_node(const Formula& formula, int index, Random& random, const Formula::VariableLookup& lookup) {
    const Formula::FormulaNode& node = formula.nodes[index];
    if (node.op == Operator::number || node.op == Operator::variable) {
        return node.op == Operator::number ? node.number : lookup(node);
    }
    const int left = node.left < 0 ? 0 : evaluate_node(formula, node.left, random, lookup);
    if ((node.op == Operator::logical_and && left == 0) || (node.op == Operator::logical_or && left != 0)) {
        return int{left != 0};
    }
    if (node.op == Operator::choose) {
        const Formula::FormulaNode& branches = formula.nodes[node.right];
        return evaluate_node(formula, left != 0 ? branches.left : branches.right, random, lookup);
    }
    const int right = evaluate_node(formula, node.right, random, lookup);
    return node.op == Operator::dice     ? random.roll(limited_dice(left, right))
           : node.op == Operator::chance ? int{random.chance(right)}
                                         : clamp_to_max_value(apply_operator(node.op, left, right));
}

std::optional<IntRange> range_of_node(const Formula& formula, int index) {
    const Formula::FormulaNode& node = formula.nodes[index];
    if (node.op == Operator::number) {
        return IntRange{node.number, node.number};
    }
    if (node.op == Operator::dice && formula.nodes[node.left].op == Operator::number &&
        formula.nodes[node.right].op == Operator::number) {
        return limited_dice(formula.nodes[node.left].number, formula.nodes[node.right].number).range();
    }
    if (node.op != Operator::negate && node.op != Operator::plus && node.op != Operator::minus &&
        node.op != Operator::multiply) {
        return std::nullopt;
    }
    const std::optional<IntRange> a = node.left < 0 ? IntRange{} : range_of_node(formula, node.left);
    const std::optional<IntRange> b = range_of_node(formula, node.right);
    if (!a || !b) {
        return std::nullopt;
    }
    const auto [min, max] =
        std::minmax({apply_operator(node.op, a->min, b->min), apply_operator(node.op, a->min, b->max),
                     apply_operator(node.op, a->max, b->min), apply_operator(node.op, a->max, b->max)});
    return IntRange{clamp_to_max_value(min), clamp_to_max_value(max)};
}

} // namespace

int Formula::evaluate(Random& random, const VariableLookup& lookup) const {
    return nodes.empty() ? constant
                         : std::clamp(evaluate_node(*this, static_cast<int>(nodes.size()) - 1, random, lookup),
                                      limits.min, limits.max);
}

std::optional<IntRange> Formula::range() const {
    return nodes.empty() ? IntRange{constant, constant} : range_of_node(*this, static_cast<int>(nodes.size()) - 1);
}

bool Formula::any_node(const std::function<bool(const FormulaNode&)>& matches) const {
    const auto is_in_step = [&](const SelectorStep& step) {
        return step.formula && step.formula->any_node(matches);
    };
    return std::ranges::any_of(nodes, [&](const FormulaNode& node) {
        return matches(node) || (node.argument && node.argument->any_node(matches)) ||
               std::ranges::any_of(node.subject.steps, is_in_step);
    });
}

bool Formula::reads(FormulaVariable variable) const {
    return any_node(
        [variable](const FormulaNode& node) { return node.op == Operator::variable && node.variable == variable; });
}

bool Formula::is_random() const {
    return any_node([](const FormulaNode& node) {
        return node.op == Operator::chance || node.op == Operator::dice ||
               node.subject.has_step(SelectorStepType::random);
    });
}

} // namespace game

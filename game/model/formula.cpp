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

int evaluate_node(const Formula& formula, int index, Random& random, const Formula::VariableLookup& lookup) {
    const Formula::FormulaNode& node = formula.nodes[index];
    if (node.op == Operator::number || node.op == Operator::variable) {
        return node.op == Operator::number ? node.number : lookup(node);
    }
    const int left = node.left < 0 ? 0 : evaluate_node(formula, node.left, random, lookup);
    if ((node.op == Operator::logical_and && left == 0) || (node.op == Operator::logical_or && left != 0)) {
        return int{left != 0};
    }
    const int right = evaluate_node(formula, node.right, random, lookup);
    return node.op == Operator::dice     ? random.roll({left, right, 0})
           : node.op == Operator::chance ? int{random.chance(right)}
                                         : clamp_to_max_value(apply_operator(node.op, left, right));
}

std::optional<IntRange> range_of_node(const Formula& formula, int index) {
    const Formula::FormulaNode& node = formula.nodes[index];
    if (node.op == Operator::number) {
        return IntRange{node.number, node.number};
    }
    if (node.op == Operator::dice) {
        return Dice{formula.nodes[node.left].number, formula.nodes[node.right].number, 0}.range();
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

} // namespace game

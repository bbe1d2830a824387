#include "game/model/formula.hpp"

namespace game {
namespace {

using Operator = Formula::Operator;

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

int evaluate_term(const Formula& formula, int index, Random& random, const Formula::VariableLookup& lookup) {
    const Formula::Term& term = formula.terms[index];
    if (term.op == Operator::number || term.op == Operator::variable) {
        return term.op == Operator::number ? term.number : lookup(term);
    }
    const int left = term.left < 0 ? 0 : evaluate_term(formula, term.left, random, lookup);
    if ((term.op == Operator::logical_and && left == 0) || (term.op == Operator::logical_or && left != 0)) {
        return int{left != 0};
    }
    const int right = evaluate_term(formula, term.right, random, lookup);
    return term.op == Operator::dice     ? random.roll({left, right, 0})
           : term.op == Operator::chance ? int{random.chance(right)}
                                         : clamp_to_max_value(apply_operator(term.op, left, right));
}

std::optional<IntRange> range_of_term(const Formula& formula, int index) {
    const Formula::Term& term = formula.terms[index];
    if (term.op == Operator::number) {
        return IntRange{term.number, term.number};
    }
    if (term.op == Operator::dice) {
        return Dice{formula.terms[term.left].number, formula.terms[term.right].number, 0}.range();
    }
    if (term.op != Operator::negate && term.op != Operator::plus && term.op != Operator::minus &&
        term.op != Operator::multiply) {
        return std::nullopt;
    }
    const std::optional<IntRange> a = term.left < 0 ? IntRange{} : range_of_term(formula, term.left);
    const std::optional<IntRange> b = range_of_term(formula, term.right);
    if (!a || !b) {
        return std::nullopt;
    }
    const auto [min, max] =
        std::minmax({apply_operator(term.op, a->min, b->min), apply_operator(term.op, a->min, b->max),
                     apply_operator(term.op, a->max, b->min), apply_operator(term.op, a->max, b->max)});
    return IntRange{clamp_to_max_value(min), clamp_to_max_value(max)};
}

} // namespace

int Formula::evaluate(Random& random, const VariableLookup& lookup) const {
    return terms.empty() ? constant
                         : std::clamp(evaluate_term(*this, static_cast<int>(terms.size()) - 1, random, lookup),
                                      limits.min, limits.max);
}

std::optional<IntRange> Formula::range() const {
    return terms.empty() ? IntRange{constant, constant} : range_of_term(*this, static_cast<int>(terms.size()) - 1);
}

} // namespace game

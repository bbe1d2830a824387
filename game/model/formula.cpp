#include "game/model/formula.hpp"

namespace game {
namespace {

using Operator = Formula::Operator;

int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -Formula::max_value, Formula::max_value));
}

std::int64_t combine(Operator op, std::int64_t a, std::int64_t b) {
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
    default: return int{b != 0}; // `and` and `or`, which the left side has not decided
    }
}

int value_of(const Formula& formula, int place, Random& random, const Formula::VariableLookup& fact) {
    const Formula::Term& term = formula.terms[place];
    if (term.op == Operator::number || term.op == Operator::variable) {
        return term.op == Operator::number ? term.number : fact(term);
    }
    const int left = term.left < 0 ? 0 : value_of(formula, term.left, random, fact);
    if ((term.op == Operator::logical_and && left == 0) || (term.op == Operator::logical_or && left != 0)) {
        return int{left != 0};
    }
    const int right = value_of(formula, term.right, random, fact);
    return term.op == Operator::dice     ? random.roll({left, right, 0})
           : term.op == Operator::chance ? int{random.chance(right)}
                                         : bounded(combine(term.op, left, right));
}

std::optional<IntRange> span_of(const Formula& formula, int place) {
    const Formula::Term& term = formula.terms[place];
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
    const std::optional<IntRange> a = term.left < 0 ? IntRange{} : span_of(formula, term.left);
    const std::optional<IntRange> b = span_of(formula, term.right);
    if (!a || !b) {
        return std::nullopt;
    }
    const auto [min, max] = std::minmax({combine(term.op, a->min, b->min), combine(term.op, a->min, b->max),
                                         combine(term.op, a->max, b->min), combine(term.op, a->max, b->max)});
    return IntRange{bounded(min), bounded(max)};
}

} // namespace

int Formula::evaluate(Random& random, const VariableLookup& fact) const {
    return terms.empty() ? constant
                         : std::clamp(value_of(*this, static_cast<int>(terms.size()) - 1, random, fact), limits.min,
                                      limits.max);
}

std::optional<IntRange> Formula::range() const {
    return terms.empty() ? IntRange{constant, constant} : span_of(*this, static_cast<int>(terms.size()) - 1);
}

} // namespace game

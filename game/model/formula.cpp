#include "game/model/formula.hpp"

namespace game {
namespace {

using Op = Formula::Op;

int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -Formula::largest, Formula::largest));
}

std::int64_t combine(Op op, std::int64_t a, std::int64_t b) {
    switch (op) {
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::times: return a * b;
    case Op::over: return b == 0 ? 0 : a / b;
    case Op::modulo: return b == 0 ? 0 : a % b;
    case Op::plus: return a + b;
    case Op::negate:
    case Op::minus: return a - b;
    case Op::deny: return int{b == 0};
    case Op::less: return int{a < b};
    case Op::at_most: return int{a <= b};
    case Op::equal: return int{a == b};
    case Op::unequal: return int{a != b};
    case Op::at_least: return int{a >= b};
    case Op::more: return int{a > b};
    default: return int{b != 0}; // `and` and `or`, which the left side has not decided
    }
}

int value_of(const Formula& formula, int place, Random& random, const Formula::Lookup& fact) {
    const Formula::Term& term = formula.terms[place];
    if (term.op == Op::number || term.op == Op::fact) {
        return term.op == Op::number ? term.number : fact(term);
    }
    const int left = term.left < 0 ? 0 : value_of(formula, term.left, random, fact);
    if ((term.op == Op::both && left == 0) || (term.op == Op::either && left != 0)) {
        return int{left != 0};
    }
    const int right = value_of(formula, term.right, random, fact);
    return term.op == Op::dice     ? random.roll({left, right, 0})
           : term.op == Op::chance ? int{random.chance(right)}
                                   : bounded(combine(term.op, left, right));
}

std::optional<Span> span_of(const Formula& formula, int place) {
    const Formula::Term& term = formula.terms[place];
    if (term.op == Op::number) {
        return Span{term.number, term.number};
    }
    if (term.op == Op::dice) {
        return Dice{formula.terms[term.left].number, formula.terms[term.right].number, 0}.span();
    }
    if (term.op != Op::negate && term.op != Op::plus && term.op != Op::minus && term.op != Op::times) {
        return std::nullopt;
    }
    const std::optional<Span> a = term.left < 0 ? Span{} : span_of(formula, term.left);
    const std::optional<Span> b = span_of(formula, term.right);
    if (!a || !b) {
        return std::nullopt;
    }
    const auto [min, max] = std::minmax({combine(term.op, a->min, b->min), combine(term.op, a->min, b->max),
                                         combine(term.op, a->max, b->min), combine(term.op, a->max, b->max)});
    return Span{bounded(min), bounded(max)};
}

} // namespace

int Formula::value(Random& random, const Lookup& fact) const {
    return terms.empty() ? constant
                         : std::clamp(value_of(*this, static_cast<int>(terms.size()) - 1, random, fact), limits.min,
                                      limits.max);
}

std::optional<Span> Formula::span() const {
    return terms.empty() ? Span{constant, constant} : span_of(*this, static_cast<int>(terms.size()) - 1);
}

} // namespace game

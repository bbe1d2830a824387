#pragma once

#include "game/content/definitions.hpp"
#include "game/model/formula.hpp"
#include "game/model/table.hpp"

namespace game::content {

/// "2d4+1".
std::optional<Dice> parse_dice(std::string_view written);

/// How an operator that stands between its operands is written, and how tightly it binds.
struct Infix {
    std::string_view sign;
    /// Of its line of text.
    std::string_view name;
    Formula::Op op;
    int strength;
};

/// A sign comes before any shorter one that it starts with. `not` binds between `and` and a comparison.
inline constexpr std::array<Infix, 13> infixes{{{"or", "or", Formula::Op::either, 1},
                                                {"and", "and", Formula::Op::both, 2},
                                                {"<=", "at_most", Formula::Op::at_most, 4},
                                                {">=", "at_least", Formula::Op::at_least, 4},
                                                {"==", "equal", Formula::Op::equal, 4},
                                                {"!=", "unequal", Formula::Op::unequal, 4},
                                                {"<", "less", Formula::Op::less, 4},
                                                {">", "more", Formula::Op::more, 4},
                                                {"+", "plus", Formula::Op::plus, 5},
                                                {"-", "minus", Formula::Op::minus, 5},
                                                {"*", "times", Formula::Op::times, 6},
                                                {"/", "over", Formula::Op::over, 6},
                                                {"%", "modulo", Formula::Op::modulo, 6}}};

/// The "near" of "near(WORD, CELLS)".
std::string_view word_for(Fact fact);
/// Whether a formula would take this name for one of its own words, and never for a counter.
bool is_reserved(std::string_view name);

/// The terms of a string. Nothing if it has a mistake, which is reported at its column.
std::optional<std::vector<Formula::Term>> parse_formula(const Value& written, const Definitions& definitions,
                                                        Problems& problems);

} // namespace game::content

#pragma once

#include "game/content/definition_index.hpp"
#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

namespace game::content {

/// "2d4+1".
std::optional<Dice> parse_dice(std::string_view source_text);

/// How an operator that stands between its operands is written, and how tightly it binds.
struct InfixOperator {
    std::string_view symbol;
    /// Of its line of text.
    std::string_view name;
    Formula::Operator op;
    int precedence;
};

/// A sign comes before any shorter one that it starts with. `not` binds between `and` and a comparison.
inline constexpr std::array<InfixOperator, 13> infix_operators{{{"or", "or", Formula::Operator::logical_or, 1},
                                                                {"and", "and", Formula::Operator::logical_and, 2},
                                                                {"<=", "at_most", Formula::Operator::at_most, 4},
                                                                {">=", "at_least", Formula::Operator::at_least, 4},
                                                                {"==", "equal", Formula::Operator::equal, 4},
                                                                {"!=", "unequal", Formula::Operator::unequal, 4},
                                                                {"<", "less", Formula::Operator::less, 4},
                                                                {">", "more", Formula::Operator::greater, 4},
                                                                {"+", "plus", Formula::Operator::plus, 5},
                                                                {"-", "minus", Formula::Operator::minus, 5},
                                                                {"*", "times", Formula::Operator::multiply, 6},
                                                                {"/", "over", Formula::Operator::divide, 6},
                                                                {"%", "modulo", Formula::Operator::modulo, 6}}};

/// The "near" of "near(WORD, CELLS)".
std::string_view fact_keyword(FormulaVariable fact);
/// Whether a formula would take this name for one of its own words, and never for a counter.
bool is_reserved_word(std::string_view name);

/// The terms of a string. Nothing if it has a mistake, which is reported at its column.
std::optional<std::vector<Formula::Term>> parse_formula(const TomlValue& source_text,
                                                        const DefinitionIndex& definitions, LoadProblems& problems);

} // namespace game::content

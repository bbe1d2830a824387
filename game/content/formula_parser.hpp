#pragma once

#include "game/content/formula_names.hpp"
#include "game/model/definition_table.hpp"
#include "game/model/formula.hpp"

namespace game::content {

/// Parses dice notation such as "2d4+1". Returns nullopt if the text is invalid or a number is out of range.
std::optional<Dice> parse_dice(std::string_view source_text);

/// The symbol and precedence of a binary operator in formulas. A higher precedence binds more tightly.
struct InfixOperator {
    std::string_view symbol;
    /// The operator's name in localized text: the key `formula_NAME` describes it to the player.
    std::string_view name;
    Formula::FormulaOperator op;
    int precedence;
};

/// The binary operators of formulas. The parser takes the first match, so a symbol such as `<=` must come before
/// its prefix `<`. The precedence of `not` is between those of `and` and the comparisons.
inline constexpr std::array<InfixOperator, 13> infix_operators{
    {{"or", "or", Formula::FormulaOperator::logical_or, 1},
     {"and", "and", Formula::FormulaOperator::logical_and, 2},
     {"<=", "at_most", Formula::FormulaOperator::at_most, 4},
     {">=", "at_least", Formula::FormulaOperator::at_least, 4},
     {"==", "equal", Formula::FormulaOperator::equal, 4},
     {"!=", "unequal", Formula::FormulaOperator::unequal, 4},
     {"<", "less", Formula::FormulaOperator::less, 4},
     {">", "more", Formula::FormulaOperator::greater, 4},
     {"+", "plus", Formula::FormulaOperator::plus, 5},
     {"-", "minus", Formula::FormulaOperator::minus, 5},
     {"*", "times", Formula::FormulaOperator::multiply, 6},
     {"/", "over", Formula::FormulaOperator::divide, 6},
     {"%", "modulo", Formula::FormulaOperator::modulo, 6}}};

/// Returns a formula variable's keyword without its argument list: "near" for "near(WORD, CELLS)".
std::string_view variable_keyword(FormulaVariable fact);
/// True if `name` has a built-in meaning in formulas, and so cannot be the name of a counter.
bool is_reserved_word(std::string_view name);

/// Parses a formula string into a tree of nodes. On a syntax error, reports the error at its column and returns
/// nullopt.
std::optional<std::vector<Formula::FormulaNode>> parse_formula(const TomlValue& source_text, FormulaNames names,
                                                               ModLoadProblems& problems);

/// Parses a selector, such as "other.carried.random". On an error, reports it at its column and returns nullopt.
std::optional<Selector> parse_selector(const TomlValue& source_text, FormulaNames names, ModLoadProblems& problems);

/// Parses a formula that was typed in the debug console. Returns the formula, or else the error message.
std::variant<Formula, std::string> parse_typed_formula(const std::string& text, const Catalog& catalog);

} // namespace game::content

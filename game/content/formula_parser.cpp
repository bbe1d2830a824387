#include "game/content/formula_parser.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace game::content {
namespace {

using Op = Formula::FormulaOperator;

constexpr IntRange dice_count_range{0, 100};
constexpr IntRange dice_side_range{1, 10'000};
constexpr std::array<std::string_view, 8> formula_keywords{"and",   "or",  "not", "true",
                                                           "false", "min", "max", "chance"};

std::optional<int> parse_formula_number(std::string_view digits) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool is_valid =
        error == std::errc{} && end == digits.data() + digits.size() && number >= 0 && number <= Formula::max_value;
    return is_valid ? std::optional{number} : std::nullopt;
}

std::optional<FormulaVariable> find_fact_by_name(std::string_view name) {
    for (std::size_t n = 0; n < choices(FormulaVariable{}).size(); ++n) {
        if (const auto fact = static_cast<FormulaVariable>(n);
            variable_keyword(fact) == name && fact != FormulaVariable::counter) {
            return fact;
        }
    }
    return std::nullopt;
}

/// Parses a formula by precedence climbing. The functions for expressions and operands consume some input and
/// return the index of the node that they built. An error discards the remaining input, so parsing ends with no
/// further syntax errors.
class FormulaParser {
public:
    FormulaParser(const TomlValue& source_text, const DefinitionIndex& definitions, ModLoadProblems& problems)
        : source_text_{source_text}, definitions_{definitions}, problems_{problems}, rest_{source_text.text()} {}

    std::optional<std::vector<Formula::FormulaNode>> parse() {
        if (rest_.size() > limits::formula_bytes) {
            fail(fmt::format("a formula is at most {} bytes long", limits::formula_bytes), current_location());
        }
        parse_expression(1);
        if (const SourceLocation origin = current_location(); !rest_.empty()) {
            fail(rest_.starts_with('=')   ? "to compare, write =="
                 : rest_.starts_with('&') ? "write 'and'"
                 : rest_.starts_with('|') ? "write 'or'"
                 : rest_.starts_with('.') || rest_.starts_with(',')
                     ? "a formula has only whole numbers; for a half, write / 2"
                 : rest_.starts_with(')') ? "this ')' closes nothing"
                                          : "an operator is missing here",
                 origin);
        }
        return valid_ ? std::optional{std::move(nodes_)} : std::nullopt;
    }

private:
    static constexpr int not_precedence = 3;
    static constexpr int negation_precedence = 7;

    static bool is_word_character(char letter) {
        return letter != '-' && is_valid_name(std::string(1, to_lower(letter)));
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    SourceLocation current_location() {
        skip_blanks();
        return source_text_.location_at(source_text_.text().size() - rest_.size());
    }

    void fail(std::string message, SourceLocation origin) {
        if (std::exchange(valid_, false)) {
            problems_.add_error(origin, std::move(message));
        }
        rest_ = {};
    }

    /// Consumes `symbol` and returns true if it comes next in the input. A keyword must match a whole word.
    bool accept(std::string_view symbol) {
        skip_blanks();
        const bool found =
            rest_.starts_with(symbol) && !(is_word_character(symbol.back()) && rest_.size() > symbol.size() &&
                                           is_word_character(rest_[symbol.size()]));
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    void expect(std::string_view symbol) {
        if (!accept(symbol)) {
            const SourceLocation origin = current_location();
            fail(rest_.starts_with('.') ? "a formula has only whole numbers; a chance is a percent"
                                        : fmt::format("a '{}' is missing here", symbol),
                 origin);
        }
    }

    /// Consumes and returns one word of the formula. If `as_id` is true, the word may also contain '-' and ':', as
    /// definition ids do.
    std::string_view read_word(bool as_id = false) {
        const auto* end = std::ranges::find_if_not(rest_, [&](char letter) {
            return is_word_character(letter) || (as_id && (letter == '-' || letter == ':'));
        });
        const std::string_view token{rest_.begin(), end};
        rest_.remove_prefix(token.size());
        return token;
    }

    int add_node(Formula::FormulaNode node) {
        nodes_.push_back(std::move(node));
        return static_cast<int>(nodes_.size()) - 1;
    }

    int parse_expression(int min_precedence) {
        int left = parse_operand();
        const auto accept_operator = [&](const InfixOperator& infix) {
            return infix.precedence >= min_precedence && accept(infix.symbol);
        };
        for (const InfixOperator* infix = nullptr;
             (infix = std::ranges::find_if(infix_operators, accept_operator)) != infix_operators.end();) {
            const int right = parse_expression(infix->precedence + 1);
            left = add_node({.op = infix->op, .left = left, .right = right});
        }
        return left;
    }

    int parse_operand() {
        if (accept("not")) {
            return add_node({.op = Op::logical_not, .right = parse_expression(not_precedence)});
        }
        if (accept("-")) {
            return add_node({.op = Op::negate, .right = parse_expression(negation_precedence)});
        }
        if (accept("(")) {
            const int inner = parse_expression(1);
            expect(")");
            return inner;
        }
        const SourceLocation origin = current_location();
        const std::string_view name = read_word();
        if (name.empty()) {
            fail(rest_.starts_with('!')                                ? "write 'not'"
                 : source_text_.text().find("%)") != std::string::npos ? "a percent is written without %"
                                                                       : "a number or a name is missing here",
                 origin);
        } else if (const std::optional<Dice> dice = parse_dice(name)) {
            const int count = add_node({.number = dice->count});
            return add_node({.op = Op::dice, .left = count, .right = add_node({.number = dice->sides})});
        } else if (name.front() >= '0' && name.front() <= '9') {
            if (!parse_formula_number(name)) {
                fail(fmt::format("'{}' is not a number up to {}, or up to 100 dice such as 2d4", name,
                                 Formula::max_value),
                     origin);
            }
            return add_node({.number = parse_formula_number(name).value_or(0)});
        } else if (name == "true" || name == "false") {
            return add_node({.number = name == "true" ? 1 : 0});
        }
        return name == "min" || name == "max" || name == "chance" ? parse_call(name) : parse_fact(name, origin);
    }

    int parse_call(std::string_view name) {
        expect("(");
        int left = -1;
        if (name != "chance") {
            left = parse_expression(1);
            expect(",");
        }
        const int right = parse_expression(1);
        expect(")");
        return add_node({.op = name == "min"   ? Op::min
                               : name == "max" ? Op::max
                                               : Op::chance,
                         .left = left,
                         .right = right});
    }

    int parse_fact(std::string_view name, SourceLocation origin) {
        constexpr auto subjects = names(FormulaSubject{});
        Formula::FormulaNode node{.op = Op::variable,
                                  .subject = name == variable_keyword(FormulaVariable::distance)
                                                 ? FormulaSubject::other
                                                 : FormulaSubject::self};
        const bool has_prefix = accept(".");
        if (has_prefix) {
            const auto* subject = std::ranges::find(subjects, name);
            if (subject == subjects.end()) {
                fail(fmt::format("before a dot comes one of {}, not '{}'", fmt::join(subjects, ", "), name),
                     origin);
                return add_node({});
            }
            node.subject = static_cast<FormulaSubject>(subject - subjects.begin());
            origin = current_location();
            name = read_word();
        }
        node.variable = find_fact_by_name(name).value_or(FormulaVariable::counter);
        if (node.variable == FormulaVariable::counter) {
            node.number = resolve_counter(name, origin);
        } else if (has_prefix && !has_subject(node.variable)) {
            fail(fmt::format("'{}' is not about anybody, and takes no prefix", name), origin);
        } else if (takes_arguments(node.variable)) {
            parse_arguments(node);
        }
        return add_node(std::move(node));
    }

    void parse_arguments(Formula::FormulaNode& node) {
        constexpr int max_radius = 32;
        expect("(");
        const bool quoted = accept("'") || accept("\"");
        const SourceLocation origin = current_location();
        const std::string_view name = read_word(true);
        if (name.empty() || (quoted && !accept("'") && !accept("\""))) {
            fail("a tag or a name is missing here", origin);
        } else if (node.variable == FormulaVariable::on) {
            const ContentDefinition* terrain = definitions_.resolve("terrain", name, origin, problems_);
            node.number = terrain != nullptr ? terrain->catalog_index : -1;
        } else {
            node.word = short_name(name);
            definitions_.check_tag_or_name(node.word, origin, problems_);
        }
        if (node.variable == FormulaVariable::near) {
            expect(",");
            const SourceLocation radius = current_location();
            node.number = parse_formula_number(read_word()).value_or(max_radius + 1);
            if (node.number > max_radius) {
                fail(fmt::format("this must be a number of cells from 0 to {}", max_radius), radius);
            }
        }
        expect(")");
    }

    int resolve_counter(std::string_view name, SourceLocation origin) {
        if (const ContentDefinition* found = definitions_.find("counter", name, origin);
            found != nullptr && found->catalog_index >= 0) {
            return found->catalog_index;
        }
        if (std::ranges::count(names(FormulaSubject{}), name) > 0) {
            fail(fmt::format("'{0}' needs a dot and what is asked of it, as in {0}.present", name), origin);
        }
        std::vector<std::string_view> known{formula_keywords.begin(), formula_keywords.end()};
        for (std::size_t n = 0; n < choices(FormulaVariable{}).size(); ++n) {
            known.push_back(variable_keyword(static_cast<FormulaVariable>(n)));
        }
        for (const ContentDefinition& each : definitions_.of_kind("counter")) {
            if (each.catalog_index >= 0 && origin.source->mod->can_see(&each.mod())) {
                known.push_back(short_name(each.id));
            }
        }
        fail(fmt::format("'{}' is not a counter, or anything else that a formula knows{}", name,
                         problems_.would_report_error_at(origin) ? did_you_mean(name, known) : ""),
             origin);
        return -1;
    }

    const TomlValue& source_text_;
    const DefinitionIndex& definitions_;
    ModLoadProblems& problems_;
    std::string_view rest_;
    std::vector<Formula::FormulaNode> nodes_;
    bool valid_ = true;
};

} // namespace

std::optional<Dice> parse_dice(std::string_view source_text) {
    constexpr int max_bonus = 100'000;
    std::string without_spaces{source_text};
    std::erase(without_spaces, ' ');
    const std::string_view text = without_spaces;
    const std::size_t d_at = text.find_first_of("dD");
    const std::size_t sign_at = std::min(text.find_first_of("+-"), text.size());
    if (d_at >= sign_at) {
        return std::nullopt;
    }
    const std::optional<int> count = d_at == 0 ? 1 : parse_formula_number(text.substr(0, d_at));
    const std::optional<int> side_count = parse_formula_number(text.substr(d_at + 1, sign_at - d_at - 1));
    const std::optional<int> bonus = sign_at == text.size() ? 0 : parse_formula_number(text.substr(sign_at + 1));
    if (!count || !side_count || !bonus || !dice_count_range.contains(*count) ||
        !dice_side_range.contains(*side_count) || *bonus > max_bonus) {
        return std::nullopt;
    }
    return Dice{*count, *side_count, text.substr(sign_at).starts_with('-') ? -*bonus : *bonus};
}

std::string_view variable_keyword(FormulaVariable fact) {
    return name_of(fact).substr(0, name_of(fact).find('('));
}

bool is_reserved_word(std::string_view name) {
    return find_fact_by_name(name) || parse_dice(name) || std::ranges::count(formula_keywords, name) > 0 ||
           std::ranges::count(names(FormulaSubject{}), name) > 0;
}

std::optional<std::vector<Formula::FormulaNode>>
parse_formula(const TomlValue& source_text, const DefinitionIndex& definitions, ModLoadProblems& problems) {
    return FormulaParser{source_text, definitions, problems}.parse();
}

} // namespace game::content

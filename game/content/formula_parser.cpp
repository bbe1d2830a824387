#include "game/content/formula_parser.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"
#include "game/model/action_type.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace game::content {
namespace {

using Op = Formula::FormulaOperator;

constexpr IntRange dice_count_range{0, Dice::max_count};
constexpr IntRange dice_side_range{1, Dice::max_sides};
constexpr std::array<std::string_view, 8> formula_keywords{"and",   "or",  "not", "true",
                                                           "false", "min", "max", "chance"};

std::optional<int> parse_formula_number(std::string_view digits) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool is_valid =
        error == std::errc{} && end == digits.data() + digits.size() && number >= 0 && number <= Formula::max_value;
    return is_valid ? std::optional{number} : std::nullopt;
}

/// The functions other than `min`, `max` and `chance`. A counter may have one of these names, because a function is
/// always followed by a bracket.
constexpr std::array<std::string_view, 3> later_functions{"if", "abs", "roll"};

std::string_view keyword_of(std::string_view documented_name) {
    return documented_name.substr(0, documented_name.find('('));
}

/// Returns the value of an enum whose documented name starts with this word.
template <class Enum>
std::optional<Enum> find_keyword(std::string_view word) {
    static constexpr auto all = names(Enum{});
    const auto found = std::ranges::find(all, word, keyword_of);
    return found != all.end() ? std::optional{static_cast<Enum>(found - all.begin())} : std::nullopt;
}

template <class Enum>
void add_keywords(std::vector<std::string_view>& words) {
    static constexpr auto all = names(Enum{});
    std::ranges::transform(all, std::back_inserter(words), keyword_of);
}

std::optional<FormulaVariable> find_fact_by_name(std::string_view name) {
    const std::optional<FormulaVariable> fact = find_keyword<FormulaVariable>(name);
    return fact != FormulaVariable::counter && fact != FormulaVariable::selected ? fact : std::nullopt;
}

/// Parses a formula by precedence climbing. The functions for expressions and operands consume some input and
/// return the index of the node that they built. An error discards the remaining input, so parsing ends with no
/// further syntax errors.
class FormulaParser {
public:
    FormulaParser(const TomlValue& source_text, FormulaNames names, ModLoadProblems& problems)
        : source_text_{source_text}, names_{names}, problems_{problems}, rest_{source_text.text()} {}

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

    std::optional<Selector> parse_whole_selector() {
        if (rest_.size() > limits::formula_bytes) {
            fail(fmt::format("a selector is at most {} bytes long", limits::formula_bytes), current_location());
        }
        Selector selector;
        SourceLocation origin = current_location();
        std::string_view word = read_word();
        if (const std::optional<FormulaSubject> start = find_keyword<FormulaSubject>(word)) {
            selector.start = *start;
            word = read_word_after_dot(origin);
        } else if (word.empty()) {
            fail("a target, such as self or other, is missing here", origin);
        }
        for (; !word.empty() && parse_step(word, selector); word = read_word_after_dot(origin)) {
        }
        if (!word.empty()) {
            std::vector<std::string_view> known;
            add_keywords<FormulaSubject>(known);
            add_keywords<SelectorStepType>(known);
            const std::string hint = did_you_mean(word, known);
            fail(fmt::format("'{}' does not select anything{}", word,
                             hint.empty() ? fmt::format("; the words that do are {}", fmt::join(known, ", "))
                                          : hint),
                 origin);
        } else if (origin = current_location(); !rest_.empty()) {
            fail("the steps of a selector are joined by dots, as in other.carried.random", origin);
        }
        return valid_ ? std::optional{std::move(selector)} : std::nullopt;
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

    bool comes_next(char symbol) {
        skip_blanks();
        return rest_.starts_with(symbol);
    }

    void expect(std::string_view symbol) {
        if (!accept(symbol)) {
            const SourceLocation origin = current_location();
            fail(rest_.starts_with('.') ? "a formula has only whole numbers; a chance is a percent"
                                        : fmt::format("a '{}' is missing here", symbol),
                 origin);
        }
    }

    /// Consumes and returns one word of the formula. If `as_id` is true, the word may also contain '-', ':' and
    /// '@', as definition ids and built-in tags do.
    std::string_view read_word(bool as_id = false) {
        const auto end = std::ranges::find_if_not(rest_, [&](char letter) {
            return is_word_character(letter) || (as_id && (letter == '-' || letter == ':' || letter == '@'));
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
        for (auto infix = infix_operators.end();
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
        const bool is_call = name == "min" || name == "max" || name == "chance" ||
                             (std::ranges::count(later_functions, name) > 0 && comes_next('('));
        return is_call ? parse_call(name) : parse_fact(name, origin);
    }

    int parse_call(std::string_view name) {
        const auto argument_before = [&](std::string_view separator) {
            const int argument = parse_expression(1);
            expect(separator);
            return argument;
        };
        expect("(");
        if (name == "chance" || name == "abs") {
            return add_node({.op = name == "abs" ? Op::absolute : Op::chance, .right = argument_before(")")});
        }
        const int left = argument_before(",");
        if (name == "if") {
            const int if_true = argument_before(",");
            return add_node(
                {.op = Op::choose,
                 .left = left,
                 .right = add_node({.op = Op::branches, .left = if_true, .right = argument_before(")")})});
        }
        return add_node({.op = name == "min"   ? Op::min
                               : name == "max" ? Op::max
                                               : Op::dice,
                         .left = left,
                         .right = argument_before(")")});
    }

    /// Parses a variable, such as `health`, `other.wielded.is(blade)` or `near(rat, 3)`. `name` is its first word.
    int parse_fact(std::string_view name, SourceLocation origin) {
        const char* const start = name.data();
        Formula::FormulaNode node{.op = Op::variable, .variable = FormulaVariable::selected};
        const std::optional<FormulaSubject> subject =
            comes_next('.') ? find_keyword<FormulaSubject>(name) : std::nullopt;
        if (subject) {
            node.subject.start = *subject;
            name = read_word_after_dot(origin);
        }
        const auto is_counter = [&] {
            return !comes_next('.') && !comes_next('(') &&
                   names_.find(CounterDefinition::about.name, name, origin) >= 0;
        };
        while (!name.empty() && !is_counter() && parse_step(name, node.subject)) {
            name = read_word_after_dot(origin);
        }
        if (!name.empty()) {
            const bool has_prefix = subject || !node.subject.steps.empty();
            node.variable = is_counter() ? FormulaVariable::counter
                                         : find_fact_by_name(name).value_or(FormulaVariable::counter);
            if (node.variable == FormulaVariable::counter) {
                node.number = resolve_counter(name, origin);
            } else if (has_prefix && !has_subject(node.variable)) {
                fail(fmt::format("'{}' is not about anybody, and takes no prefix", name), origin);
            } else if (name_of(node.variable).ends_with(')')) {
                parse_arguments(node);
            } else if (node.variable == FormulaVariable::distance && !has_prefix) {
                node.subject.start = FormulaSubject::other;
            }
        }
        if (valid_) {
            node.text.assign(start, rest_.data());
            node.text.erase(node.text.find_last_not_of(" \t\r\n") + 1);
        }
        return add_node(std::move(node));
    }

    /// Consumes a dot and the word after it, and sets `origin` to that word's place. Returns an empty string if no
    /// dot comes next.
    std::string_view read_word_after_dot(SourceLocation& origin) {
        if (!accept(".")) {
            return {};
        }
        origin = current_location();
        const std::string_view word = read_word();
        if (word.empty()) {
            fail("a word is missing after the dot", origin);
        }
        return word;
    }

    /// If `name` is a step of a selector, parses its arguments, adds it to the selector and returns true.
    bool parse_step(std::string_view name, Selector& selector) {
        constexpr int max_radius = 32;
        const std::optional<SelectorStepType> type = find_keyword<SelectorStepType>(name);
        if (!type) {
            return false;
        }
        SelectorStep& step = selector.steps.emplace_back(SelectorStep{*type});
        if (type == SelectorStepType::where || type == SelectorStepType::best) {
            expect("(");
            step.formula = parse_nested_formula();
            expect(")");
        } else if (type == SelectorStepType::near) {
            expect("(");
            step.word = parse_tag();
            expect(",");
            const SourceLocation radius = current_location();
            step.radius = parse_formula_number(read_word()).value_or(max_radius + 1);
            if (step.radius > max_radius) {
                fail(fmt::format("this must be a number of cells from 0 to {}", max_radius), radius);
            }
            expect(")");
        } else if (type < SelectorStepType::where && accept("(")) {
            step.word = parse_tag();
            expect(")");
        } else if (comes_next('(')) {
            fail(fmt::format("'{0}' takes no brackets; it narrows what comes before it, as in all(rat).{0}", name),
                 current_location());
        }
        return true;
    }

    std::shared_ptr<const Formula> parse_nested_formula() {
        std::vector<Formula::FormulaNode> outer = std::exchange(nodes_, {});
        parse_expression(1);
        return std::make_shared<const Formula>(Formula{.nodes = std::exchange(nodes_, std::move(outer))});
    }

    /// Consumes an id or a tag, which may be in quotes.
    std::string_view parse_name(SourceLocation& origin) {
        const bool quoted = accept("'") || accept("\"");
        origin = current_location();
        const std::string_view name = read_word(true);
        if (name.empty() || (quoted && !accept("'") && !accept("\""))) {
            fail("a tag or a name is missing here", origin);
        }
        return name;
    }

    std::string parse_tag() {
        SourceLocation origin;
        const std::string_view tag = short_name(parse_name(origin));
        if (valid_) {
            names_.check_tag_or_name(tag, origin, problems_);
        }
        return std::string{tag};
    }

    int parse_reference(std::string_view kind) {
        SourceLocation origin;
        const std::string_view name = parse_name(origin);
        return valid_ ? names_.resolve(kind, name, origin, problems_) : -1;
    }

    void parse_stat(Formula::FormulaNode& node) {
        std::vector<std::string_view> stats;
        ecs::each_member<Stats>([&](const ecs::Field& field, auto) { stats.push_back(field.name); });
        SourceLocation origin;
        node.word = parse_name(origin);
        node.number = static_cast<int>(std::ranges::find(stats, node.word) - stats.begin());
        if (node.number == std::ssize(stats)) {
            const std::string hint = did_you_mean(node.word, stats);
            fail(fmt::format("there is no stat '{}'{}", node.word,
                             hint.empty() ? fmt::format("; they are {}", fmt::join(stats, ", ")) : hint),
                 origin);
        }
    }

    void parse_arguments(Formula::FormulaNode& node) {
        expect("(");
        switch (SourceLocation origin; node.variable) {
        case FormulaVariable::on: node.number = parse_reference(Terrain::about.name); break;
        case FormulaVariable::in: node.number = parse_reference(Region::about.name); break;
        case FormulaVariable::option: node.number = parse_reference(StartOption::about.name); break;
        case FormulaVariable::stat: parse_stat(node); break;
        case FormulaVariable::doing: parse_action(node); break;
        case FormulaVariable::sum: node.argument = parse_nested_formula(); break;
        // This word may also be a type of damage, and those are not declared anywhere.
        case FormulaVariable::by: node.word = short_name(parse_name(origin)); break;
        default: node.word = parse_tag();
        }
        expect(")");
    }

    void parse_action(Formula::FormulaNode& node) {
        constexpr auto actions = names(ActionType{});
        SourceLocation origin;
        node.word = parse_name(origin);
        const auto found = std::ranges::find(actions, node.word);
        if (found == actions.end()) {
            fail(fmt::format("'{}' is not one of the actions {}", node.word, fmt::join(actions, ", ")), origin);
        }
        node.number = static_cast<int>(found - actions.begin());
    }

    int resolve_counter(std::string_view name, SourceLocation origin) {
        if (comes_next('.')) {
            std::vector<std::string_view> known;
            add_keywords<FormulaSubject>(known);
            add_keywords<SelectorStepType>(known);
            fail(fmt::format("before a dot comes one of {}, not '{}'", fmt::join(known, ", "), name), origin);
        }
        if (const int index = names_.find(CounterDefinition::about.name, name, origin); index >= 0) {
            return index;
        }
        if (find_keyword<FormulaSubject>(name)) {
            fail(fmt::format("'{0}' needs a dot and what is asked of it, as in {0}.present", name), origin);
        }
        bool is_stat = false;
        ecs::each_member<Stats>([&](const ecs::Field& field, auto) { is_stat = is_stat || field.name == name; });
        std::vector<std::string_view> known = names_.all(CounterDefinition::about.name, origin);
        known.insert(known.begin(), formula_keywords.begin(), formula_keywords.end());
        add_keywords<FormulaVariable>(known);
        add_keywords<SelectorStepType>(known);
        fail(fmt::format("'{}' is not a counter, or anything else that a formula knows{}", name,
                         is_stat ? fmt::format("; for the stat, write stat({})", name)
                         : problems_.would_report_error_at(origin) ? did_you_mean(name, known)
                                                                   : ""),
             origin);
        return -1;
    }

    const TomlValue& source_text_;
    FormulaNames names_;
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
    return keyword_of(name_of(fact));
}

bool is_reserved_word(std::string_view name) {
    // A counter may have the name of any other word of formulas, and then hides that word. So a new word never
    // breaks an existing mod.
    constexpr auto reserved = std::to_array<std::string_view>(
        {"health",  "max_health", "oil",    "lit",   "aware",  "is_player", "present", "shining", "open",
         "flared",  "rayed",      "asleep", "ally",  "flying", "wet",       "x",       "y",       "distance",
         "minions", "is",         "has",    "on",    "near",   "count",     "depth",   "turn",    "kills",
         "amount",  "blow",       "self",   "other", "this",   "player"});
    return std::ranges::count(reserved, name) > 0 || parse_dice(name) ||
           std::ranges::count(formula_keywords, name) > 0;
}

std::optional<std::vector<Formula::FormulaNode>> parse_formula(const TomlValue& source_text, FormulaNames names,
                                                               ModLoadProblems& problems) {
    return FormulaParser{source_text, names, problems}.parse();
}

std::optional<Selector> parse_selector(const TomlValue& source_text, FormulaNames names,
                                       ModLoadProblems& problems) {
    return FormulaParser{source_text, names, problems}.parse_whole_selector();
}

std::variant<Formula, std::string> parse_typed_formula(const std::string& text, const Catalog& catalog) {
    const TomlSourceFile source{"console", text};
    ModLoadProblems problems;
    const std::optional<std::vector<Formula::FormulaNode>> nodes =
        parse_formula({text, {&source, 1, 0}}, catalog, problems);
    if (problems.has_errors()) {
        return problems.list().front().message;
    }
    return Formula{.nodes = *nodes, .text = text};
}

} // namespace game::content

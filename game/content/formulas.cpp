#include "game/content/formulas.hpp"

#include "game/content/limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace game::content {
namespace {

using Op = Formula::Op;

constexpr Span dice_counts{0, 100};
constexpr Span dice_sides{1, 10'000};
constexpr std::array<std::string_view, 8> keywords{"and", "or", "not", "true", "false", "min", "max", "chance"};

std::optional<int> whole_number(std::string_view digits) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool sound =
        error == std::errc{} && end == digits.data() + digits.size() && number >= 0 && number <= Formula::largest;
    return sound ? std::optional{number} : std::nullopt;
}

std::optional<Fact> fact_called(std::string_view name) {
    for (std::size_t n = 0; n < choices(Fact{}).size(); ++n) {
        if (const auto fact = static_cast<Fact>(n); word_for(fact) == name && fact != Fact::counter) {
            return fact;
        }
    }
    return std::nullopt;
}

/// Precedence climbing. Each function reads some of the text and returns the place of its term. After a
/// mistake there is no text left, so they all run out quietly.
class FormulaParser {
public:
    FormulaParser(const Value& written, const Definitions& definitions, Problems& problems)
        : written_{written}, definitions_{definitions}, problems_{problems}, rest_{written.text()} {}

    std::optional<std::vector<Formula::Term>> parse() {
        if (rest_.size() > limits::formula_bytes) {
            fail(fmt::format("a formula is at most {} bytes long", limits::formula_bytes), here());
        }
        expression(1);
        if (const Origin origin = here(); !rest_.empty()) {
            fail(rest_.starts_with('=')   ? "to compare, write =="
                 : rest_.starts_with('&') ? "write 'and'"
                 : rest_.starts_with('|') ? "write 'or'"
                 : rest_.starts_with('.') || rest_.starts_with(',')
                     ? "a formula has only whole numbers; for a half, write / 2"
                 : rest_.starts_with(')') ? "this ')' closes nothing"
                                          : "an operator is missing here",
                 origin);
        }
        return sound_ ? std::optional{std::move(terms_)} : std::nullopt;
    }

private:
    static constexpr int strength_of_not = 3;
    static constexpr int strength_of_sign = 7;

    static bool is_wordy(char letter) { return letter != '-' && is_name(std::string(1, lower(letter))); }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    Origin here() {
        skip_blanks();
        return written_.origin_at(written_.text().size() - rest_.size());
    }

    void fail(std::string cause, Origin origin) {
        if (std::exchange(sound_, false)) {
            problems_.add(origin, std::move(cause));
        }
        rest_ = {};
    }

    bool take(std::string_view sign) {
        skip_blanks();
        const bool there = rest_.starts_with(sign) &&
                           !(is_wordy(sign.back()) && rest_.size() > sign.size() && is_wordy(rest_[sign.size()]));
        rest_.remove_prefix(there ? sign.size() : 0);
        return there;
    }

    void expect(std::string_view sign) {
        if (!take(sign)) {
            const Origin origin = here();
            fail(rest_.starts_with('.') ? "a formula has only whole numbers; a chance is a percent"
                                        : fmt::format("a '{}' is missing here", sign),
                 origin);
        }
    }

    /// With `as_id`, it may also have the '-' and ':' of an id.
    std::string_view word(bool as_id = false) {
        const auto* end = std::ranges::find_if_not(
            rest_, [&](char letter) { return is_wordy(letter) || (as_id && (letter == '-' || letter == ':')); });
        const std::string_view taken{rest_.begin(), end};
        rest_.remove_prefix(taken.size());
        return taken;
    }

    int add(Formula::Term term) {
        terms_.push_back(std::move(term));
        return static_cast<int>(terms_.size()) - 1;
    }

    int expression(int weakest) {
        int left = operand();
        const auto follows = [&](const Infix& infix) { return infix.strength >= weakest && take(infix.sign); };
        for (const Infix* infix = nullptr; (infix = std::ranges::find_if(infixes, follows)) != infixes.end();) {
            const int right = expression(infix->strength + 1);
            left = add({.op = infix->op, .left = left, .right = right});
        }
        return left;
    }

    int operand() {
        if (take("not")) {
            return add({.op = Op::deny, .right = expression(strength_of_not)});
        }
        if (take("-")) {
            return add({.op = Op::negate, .right = expression(strength_of_sign)});
        }
        if (take("(")) {
            const int inner = expression(1);
            expect(")");
            return inner;
        }
        const Origin origin = here();
        const std::string_view name = word();
        if (name.empty()) {
            fail(rest_.starts_with('!')                            ? "write 'not'"
                 : written_.text().find("%)") != std::string::npos ? "a percent is written without %"
                                                                   : "a number or a name is missing here",
                 origin);
        } else if (const std::optional<Dice> dice = parse_dice(name)) {
            const int count = add({.number = dice->count});
            return add({.op = Op::dice, .left = count, .right = add({.number = dice->sides})});
        } else if (name.front() >= '0' && name.front() <= '9') {
            if (!whole_number(name)) {
                fail(fmt::format("'{}' is not a number up to {}, or up to 100 dice such as 2d4", name,
                                 Formula::largest),
                     origin);
            }
            return add({.number = whole_number(name).value_or(0)});
        } else if (name == "true" || name == "false") {
            return add({.number = name == "true" ? 1 : 0});
        }
        return name == "min" || name == "max" || name == "chance" ? call(name) : fact(name, origin);
    }

    int call(std::string_view name) {
        expect("(");
        int left = -1;
        if (name != "chance") {
            left = expression(1);
            expect(",");
        }
        const int right = expression(1);
        expect(")");
        return add({.op = name == "min"   ? Op::min
                          : name == "max" ? Op::max
                                          : Op::chance,
                    .left = left,
                    .right = right});
    }

    int fact(std::string_view name, Origin origin) {
        constexpr auto aims = names(Aim{});
        Formula::Term term{.op = Op::fact, .aim = name == word_for(Fact::distance) ? Aim::other : Aim::self};
        const bool aimed = take(".");
        if (aimed) {
            const auto* aim = std::ranges::find(aims, name);
            if (aim == aims.end()) {
                fail(fmt::format("before a dot comes one of {}, not '{}'", fmt::join(aims, ", "), name), origin);
                return add({});
            }
            term.aim = static_cast<Aim>(aim - aims.begin());
            origin = here();
            name = word();
        }
        term.fact = fact_called(name).value_or(Fact::counter);
        if (term.fact == Fact::counter) {
            term.number = counter(name, origin);
        } else if (aimed && !is_about_somebody(term.fact)) {
            fail(fmt::format("'{}' is not about anybody, and takes no prefix", name), origin);
        } else if (takes_arguments(term.fact)) {
            arguments(term);
        }
        return add(std::move(term));
    }

    void arguments(Formula::Term& term) {
        constexpr int furthest = 32;
        expect("(");
        const bool quoted = take("'") || take("\"");
        const Origin origin = here();
        const std::string_view name = word(true);
        if (name.empty() || (quoted && !take("'") && !take("\""))) {
            fail("a tag or a name is missing here", origin);
        } else if (term.fact == Fact::on) {
            const Definition* terrain = definitions_.resolve("terrain", name, origin, problems_);
            term.number = terrain != nullptr ? terrain->number : -1;
        } else {
            term.word = bare(name);
            definitions_.expect_word(term.word, origin, problems_);
        }
        if (term.fact == Fact::near) {
            expect(",");
            const Origin radius = here();
            term.number = whole_number(word()).value_or(furthest + 1);
            if (term.number > furthest) {
                fail(fmt::format("this must be a number of cells from 0 to {}", furthest), radius);
            }
        }
        expect(")");
    }

    int counter(std::string_view name, Origin origin) {
        if (const Definition* found = definitions_.find("counter", name, origin);
            found != nullptr && found->number >= 0) {
            return found->number;
        }
        if (std::ranges::count(names(Aim{}), name) > 0) {
            fail(fmt::format("'{0}' needs a dot and what is asked of it, as in {0}.present", name), origin);
        }
        std::vector<std::string_view> known{keywords.begin(), keywords.end()};
        for (std::size_t n = 0; n < choices(Fact{}).size(); ++n) {
            known.push_back(word_for(static_cast<Fact>(n)));
        }
        for (const Definition& each : definitions_.of("counter")) {
            if (each.number >= 0 && origin.source->mod->sees(&each.mod())) {
                known.push_back(bare(each.id));
            }
        }
        fail(fmt::format("'{}' is not a counter, or anything else that a formula knows{}", name,
                         problems_.wants(origin) ? suggest(name, known) : ""),
             origin);
        return -1;
    }

    const Value& written_;
    const Definitions& definitions_;
    Problems& problems_;
    std::string_view rest_;
    std::vector<Formula::Term> terms_;
    bool sound_ = true;
};

} // namespace

std::optional<Dice> parse_dice(std::string_view written) {
    constexpr int most_bonus = 100'000;
    std::string packed{written};
    std::erase(packed, ' ');
    const std::string_view text = packed;
    const std::size_t letter = text.find_first_of("dD");
    const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
    if (letter >= sign) {
        return std::nullopt;
    }
    const std::optional<int> count = letter == 0 ? 1 : whole_number(text.substr(0, letter));
    const std::optional<int> faces = whole_number(text.substr(letter + 1, sign - letter - 1));
    const std::optional<int> bonus = sign == text.size() ? 0 : whole_number(text.substr(sign + 1));
    if (!count || !faces || !bonus || !dice_counts.contains(*count) || !dice_sides.contains(*faces) ||
        *bonus > most_bonus) {
        return std::nullopt;
    }
    return Dice{*count, *faces, text.substr(sign).starts_with('-') ? -*bonus : *bonus};
}

std::string_view word_for(Fact fact) {
    return name_of(fact).substr(0, name_of(fact).find('('));
}

bool is_reserved(std::string_view name) {
    return fact_called(name) || parse_dice(name) || std::ranges::count(keywords, name) > 0 ||
           std::ranges::count(names(Aim{}), name) > 0;
}

std::optional<std::vector<Formula::Term>> parse_formula(const Value& written, const Definitions& definitions,
                                                        Problems& problems) {
    return FormulaParser{written, definitions, problems}.parse();
}

} // namespace game::content

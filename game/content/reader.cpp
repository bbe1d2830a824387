#include "game/content/reader.hpp"

#include "game/content/unicode.hpp"

#include <charconv>

namespace game::content {
namespace {

constexpr int largest_drawing = 256;

/// Takes a number off the front of the text.
std::optional<int> take_number(std::string_view& text, int base = 10) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (error != std::errc{} || text.starts_with('-')) {
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

bool take_letter(std::string_view& text, char letter) {
    const bool there = text.starts_with(letter);
    text.remove_prefix(there ? 1 : 0);
    return there;
}

std::optional<Dice> parse_dice(std::string written) {
    std::erase(written, ' ');
    std::string_view text = written;
    const std::optional<int> count = take_number(text);
    const std::optional<int> faces = take_letter(text, 'd') ? take_number(text) : std::nullopt;
    const bool minus = take_letter(text, '-');
    const std::optional<int> bonus = minus || take_letter(text, '+') ? take_number(text) : 0;
    if (!faces || !bonus || !text.empty() || count.value_or(1) > 100 || *faces < 1 || *faces > 10'000 ||
        *bonus > 100'000) {
        return std::nullopt;
    }
    return Dice{count.value_or(1), *faces, minus ? -*bonus : *bonus};
}

/// A line of a drawing without the blanks around it, and where it starts in the string.
struct Row {
    std::u32string characters;
    Cell start;
};

std::vector<Row> rows_of(std::string_view text) {
    std::vector<Row> rows;
    int number = 0;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        if (const std::size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
            rows.push_back({decode(line.substr(first, line.find_last_not_of(" \t\r") + 1 - first)),
                            {static_cast<int>(first), number}});
        }
    }
    return rows;
}

} // namespace

Origin origin_in_drawing(const Value& drawing, Cell cell) {
    const Origin quotes = drawing.origin;
    const Cell start = rows_of(*drawing.as<std::string>()).at(static_cast<std::size_t>(cell.y)).start;
    // TOML drops a line break that comes straight after the opening quotes.
    const std::string_view line = line_of(quotes.source->text, quotes.line);
    const bool starts_below = line.ends_with("'''") || line.ends_with(R"(""")");
    const int down = start.y + (starts_below ? 1 : 0);
    return {quotes.source, quotes.line + down, down == 0 ? quotes.column : 1 + start.x + cell.x};
}

void Reader::read(const Value& value, Key key, bool& truth) {
    if (expect(value, key, value.as<bool>() != nullptr, "true or false")) {
        truth = *value.as<bool>();
    }
}

void Reader::read(const Value& value, Key key, int& number) {
    const auto* given = value.as<std::int64_t>();
    if (expect(value, key, given != nullptr, "a whole number") && in_range(value, key, *given)) {
        number = static_cast<int>(*given);
    }
}

void Reader::read(const Value& value, Key key, std::string& text) {
    if (expect(value, key, value.as<std::string>() != nullptr, "a string in quotes")) {
        text = printable(*value.as<std::string>());
    }
}

void Reader::read(const Value& value, Key key, char32_t& character) {
    const std::u32string given =
        value.as<std::string>() != nullptr ? decode(printable(*value.as<std::string>())) : U"";
    if (expect(value, key, given.size() == 1, "one character in quotes")) {
        character = given.front();
    }
}

void Reader::read(const Value& value, Key key, Rgb& color) {
    std::string_view text = value.as<std::string>() != nullptr ? *value.as<std::string>() : std::string_view{};
    const int bits = text.size() == 7 && take_letter(text, '#') ? take_number(text, 16).value_or(-1) : -1;
    if (expect(value, key, bits >= 0 && text.empty(), "a colour such as \"#80ff90\"")) {
        color = {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
                 static_cast<std::uint8_t>(bits)};
    }
}

void Reader::read(const Value& value, Key key, Dice& dice) {
    if (value.as<std::int64_t>() != nullptr) {
        read(value, key, dice.bonus);
        return;
    }
    const std::optional<Dice> given =
        value.as<std::string>() != nullptr ? parse_dice(*value.as<std::string>()) : std::nullopt;
    if (expect(value, key, given.has_value(), "a whole number, or up to 100 dice such as \"2d4+1\"") && given &&
        in_range(value, key, given->span().min) && in_range(value, key, given->span().max)) {
        dice = *given;
    }
}

void Reader::read(const Value& value, Key key, Span& span) {
    const auto* pair = value.as<Value::List>();
    if (value.as<std::int64_t>() != nullptr) {
        read(value, key, span.min);
        span.max = span.min;
    } else if (expect(value, key, pair != nullptr && pair->size() == 2, "a whole number, or two such as [2, 4]")) {
        read(pair->front(), key, span.min);
        span.max = span.min;
        read(pair->back(), key, span.max);
        if (span.min > span.max) {
            problems_->add(value.origin, fmt::format("'{}' must have its lesser number first", key.name));
        }
    }
}

void Reader::read(const Value& value, Key key, Drawing& drawing) {
    const std::vector<Row> rows =
        value.as<std::string>() != nullptr ? rows_of(*value.as<std::string>()) : std::vector<Row>{};
    if (!expect(value, key, !rows.empty(), "rows of characters between ''' and '''")) {
        return;
    }
    const Cell size{static_cast<int>(rows.front().characters.size()), static_cast<int>(rows.size())};
    if (size.x > largest_drawing || size.y > largest_drawing) {
        problems_->add(value.origin, fmt::format("a drawing is at most {0} by {0} characters", largest_drawing));
        return;
    }
    Drawing read{size};
    for (int y = 0; y < size.y; ++y) {
        const std::u32string& row = rows[y].characters;
        if (std::ssize(row) != size.x) {
            problems_->add(origin_in_drawing(value, {0, y}),
                           fmt::format("this row has {} characters, and the first has {}", row.size(), size.x));
            return;
        }
        for (int x = 0; x < size.x; ++x) {
            read[{x, y}] = row[x];
        }
    }
    drawing = std::move(read);
}

bool Reader::expect(const Value& value, Key key, bool satisfied, std::string_view wanted) {
    if (!satisfied) {
        const auto* text = value.as<std::string>();
        const std::string given =
            text != nullptr && text->size() <= 40 ? fmt::format("\"{}\"", *text) : std::string{value.what()};
        problems_->add(value.origin, fmt::format("'{}' must be {}, not {}", key.name, wanted, given));
    }
    return satisfied;
}

bool Reader::in_range(const Value& value, Key key, std::int64_t number) {
    const auto min = std::max<std::int64_t>(key.range.min, std::numeric_limits<int>::min());
    const auto max = std::min<std::int64_t>(key.range.max, std::numeric_limits<int>::max());
    if (number < min || number > max) {
        problems_->add(value.origin, fmt::format("'{}' must be from {} to {}, not {}", key.name, min, max, number));
        return false;
    }
    return true;
}

const Value* Reader::take(const Value& table, Key key, const ecs::Field& field, Keys& known) const {
    if (field.role == ecs::Field::Role::state) {
        return nullptr;
    }
    known.names.push_back(field.name);
    const Value* value = table.find(field.name);
    // A near miss is reported as an unknown key, at its own line.
    const auto misspells = [&](const Value::Entry& entry) { return !suggest(entry.key, {&field.name, 1}).empty(); };
    if (value == nullptr && field.role == ecs::Field::Role::required && !lenient_) {
        const bool misspelt = std::ranges::any_of(*table.as<Value::Table>(), misspells);
        known.missing.push_back({fmt::format("'{}' needs the key '{}'", key.name, field.name), misspelt});
    }
    return value;
}

void Reader::reject_others(const Value& table, const Keys& known) {
    bool rejected = false;
    for (const Value::Entry& entry : *table.as<Value::Table>()) {
        if (known.complete && std::ranges::find(known.names, entry.key) == known.names.end()) {
            problems_->add(entry.origin,
                           fmt::format("unknown key '{}'{}", entry.key, suggest(entry.key, known.names)));
            rejected = true;
        }
    }
    for (const auto& [cause, misspelt] : known.missing) {
        if (!rejected || !misspelt) {
            problems_->add(table.origin, cause);
        }
    }
}

std::optional<std::size_t> Reader::choose(const Value& value, Key key,
                                          const std::vector<std::string_view>& choices) {
    const auto* name = value.as<std::string>();
    if (!expect(value, key, name != nullptr, "a word in quotes")) {
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(choices, *name); found != choices.end()) {
        return static_cast<std::size_t>(found - choices.begin());
    }
    const std::string hint = suggest(*name, choices);
    problems_->add(value.origin,
                   fmt::format("'{}' cannot be '{}'{}", key.name, *name,
                               hint.empty() ? fmt::format("; it is one of {}", fmt::join(choices, ", ")) : hint));
    return std::nullopt;
}

int Reader::resolve(const Value& value, Key key, std::string_view kind) {
    const auto* name = value.as<std::string>();
    if (!expect(value, key, name != nullptr, "an id in quotes")) {
        return -1;
    }
    return definitions_->resolve(kind, *name, value.origin, *problems_).value_or(-1);
}

std::span<const Value> Reader::elements(const Value& value, Key key) {
    const auto* list = value.as<Value::List>();
    return expect(value, key, list != nullptr, "a list, as in [ ]") ? *list : std::span<const Value>{};
}

std::span<const Value::Entry> Reader::entries(const Value& value, Key key) {
    const auto* table = value.as<Value::Table>();
    return expect(value, key, table != nullptr, "a table, as in { }") ? *table : std::span<const Value::Entry>{};
}

} // namespace game::content

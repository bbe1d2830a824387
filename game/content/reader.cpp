#include "game/content/reader.hpp"

#include "game/content/drawings.hpp"
#include "game/content/formulas.hpp"
#include "game/content/limits.hpp"
#include "game/content/media.hpp"
#include "game/content/overlay.hpp"
#include "game/content/unicode.hpp"

#include <fmt/ranges.h>

#include <charconv>

namespace game::content {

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
    if (value.text().size() > limits::text_bytes) {
        problems_->add(value.origin, fmt::format("a text is at most {} bytes long", limits::text_bytes));
    } else if (expect(value, key, value.as<std::string>() != nullptr, "a string in quotes") &&
               afford(value, value.text().size() / limits::bytes_in_a_value)) {
        // A string of several lines is one paragraph, whichever way its lines end.
        std::string written{value.text()};
        std::erase(written, '\r');
        text = printable(written);
    }
}

void Reader::read(const Value& value, Key key, char32_t& character) {
    const std::u32string given = decode(printable(value.text().substr(0, 8)));
    if (expect(value, key, given.size() == 1, "one character in quotes")) {
        character = given.front();
    }
}

void Reader::read(const Value& value, Key key, Rgb& color) {
    const std::string_view text = value.text();
    unsigned bits = 0;
    const bool sound = text.size() == 7 && text.starts_with('#') &&
                       std::from_chars(&text[1], text.end(), bits, 16).ptr == text.end();
    if (expect(value, key, sound, "a colour such as \"#80ff90\"")) {
        color = {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                 static_cast<std::uint8_t>(bits)};
    }
}

void Reader::read(const Value& value, Key key, Dice& dice) {
    if (value.as<std::int64_t>() != nullptr) {
        read(value, key, dice.bonus);
        return;
    }
    const std::optional<Dice> given = parse_dice(value.text().substr(0, limits::formula_bytes));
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

void Reader::read(const Value& value, Key key, Formula& formula) {
    const auto limit = [](std::int64_t end) {
        return static_cast<int>(std::clamp<std::int64_t>(end, -Formula::largest, Formula::largest));
    };
    formula.limits = {limit(key.range.min), limit(key.range.max)};
    if (const auto* truth = value.as<bool>()) {
        formula.constant = *truth ? 1 : 0;
    } else if (value.as<std::int64_t>() != nullptr) {
        read(value, key, formula.constant);
    } else if (expect(value, key, value.as<std::string>() != nullptr,
                      "a whole number, or a formula in quotes such as \"1d4 + depth\" or \"distance < 3\"")) {
        formula.terms = parse_formula(value, *definitions_, *problems_).value_or(std::vector<Formula::Term>{});
        if (const std::optional<Span> span = formula.span(); afford(value, formula.terms.size()) && span &&
                                                             !formula.terms.empty() &&
                                                             in_range(value, key, span->min)) {
            in_range(value, key, span->max);
        }
    }
}

void Reader::read(const Value& value, Key key, Tag& tag) {
    read(value, key, tag.word);
    tag.word = std::string{bare(tag.word)};
    if (tag) {
        definitions_->expect_word(tag.word, value.origin, *problems_);
    }
}

void Reader::read(const Value& value, Key key, Drawing& drawing) {
    const std::vector<Row> rows = rows_of(value.text());
    if (!expect(value, key, !rows.empty(), "rows of characters between ''' and '''")) {
        return;
    }
    const Cell size{static_cast<int>(rows.front().characters.size()), static_cast<int>(rows.size())};
    if (size.x > limits::drawing || size.y > limits::drawing) {
        problems_->add(value.origin, fmt::format("a drawing is at most {0} by {0} characters", limits::drawing));
        return;
    }
    if (!afford(value, value.text().size() / limits::bytes_in_a_value, static_cast<std::size_t>(size.x) * size.y)) {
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

void Reader::read(const Value& value, Key key, Bitmap& bitmap) {
    const std::optional<std::string> file = file_named(value, key);
    if (!file) {
        return;
    }
    const std::optional<Cell> size = png_size(*file);
    if (!size) {
        problems_->add(value.origin, fmt::format("'{}' is not a PNG file, or is far too large", value.text()));
    } else if (size->x > limits::image_width || size->y > limits::drawing) {
        problems_->add(value.origin, fmt::format("an image is at most {} by {} pixels, and this is {} by {}",
                                                 limits::image_width, limits::drawing, size->x, size->y));
    } else if (afford(value, 0, static_cast<std::size_t>(size->x) * size->y)) {
        if (std::optional<Bitmap> decoded = decode_png(*file)) {
            bitmap = std::move(*decoded);
        } else {
            problems_->add(value.origin, fmt::format("the PNG file '{}' is damaged", value.text()));
        }
    }
}

void Reader::read(const Value& value, Key key, Recording& recording) {
    std::optional<std::string> file = file_named(value, key);
    if (!file) {
        return;
    }
    if (!is_wav(*file) && !is_vorbis(*file)) {
        problems_->add(value.origin, fmt::format("'{}' is not a WAV or Ogg Vorbis file", value.text()));
    } else if (const auto seconds = seconds_in(*file); !seconds || *seconds > limits::sound_seconds) {
        problems_->add(value.origin, fmt::format("'{}' is damaged, or longer than {} seconds", value.text(),
                                                 limits::sound_seconds));
    } else {
        recording.bytes = std::make_shared<const std::string>(std::move(*file));
    }
}

bool Reader::expect(const Value& value, Key key, bool satisfied, std::string_view wanted) {
    if (!satisfied) {
        const bool is_short = value.as<std::string>() != nullptr && value.text().size() <= 40;
        const std::string given = is_short ? fmt::format("\"{}\"", value.text()) : std::string{value.what()};
        const std::string hint = value.entries().size() == 1 && !is_operation(value)
                                     ? suggest(value.entries().front().key, operators)
                                     : "";
        problems_->add(value.origin, fmt::format("'{}' must be {}, not {}{}", key.name, wanted, given, hint));
    }
    return satisfied && afford(value, 1);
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

bool Reader::afford(const Value& value, std::size_t values, std::size_t pixels) {
    values_ += values;
    pixels_ += pixels;
    if ((values_ > limits::values || pixels_ > limits::pixels) && !std::exchange(exhausted_, true)) {
        problems_->add(
            value.origin,
            pixels_ > limits::pixels
                ? fmt::format("all maps and sprites together have at most {} cells and pixels", limits::pixels)
                : fmt::format("all definitions together, with what they inherit, have at most {} values",
                              limits::values));
    }
    return !exhausted_;
}

const Value* Reader::take(const ecs::Field& field, Checklist& known) const {
    if (field.role == ecs::Field::Role::state) {
        return nullptr;
    }
    const Value* value =
        known.found < known.table.entries().size() || known.explaining ? known.table.find(field.name) : nullptr;
    known.found += value != nullptr ? 1 : 0;
    const bool excused = current_ != nullptr ? current_->doubtful || current_->number < 0
                                             : !known.table.origin.source->dropped.empty();
    const bool missing = value == nullptr && field.role == ecs::Field::Role::required && !excused;
    known.lacking = known.lacking || missing;
    if (known.explaining) {
        known.names.push_back(field.name);
        if (missing) {
            known.missing.push_back(field.name);
        }
    }
    return value;
}

void Reader::reject_others(const Checklist& known) {
    std::vector<std::string_view> missing = known.missing;
    std::vector<std::string_view> choices = known.names;
    const bool is_whole = current_ != nullptr && &known.table == &current_->value;
    if (is_whole) {
        choices.insert(choices.end(), Definition::own_keys.begin(), Definition::own_keys.end());
    }
    for (const Value::Entry& entry : known.table.entries()) {
        if (!known.complete || std::ranges::find(known.names, entry.key) != known.names.end() ||
            !afford(entry.value, entry.key.size())) {
            continue;
        }
        if (!problems_->wants(entry.origin) && missing.empty()) {
            continue;
        }
        // A near miss stands for the key that is missing; and with no parent, so does all that it would have given.
        const std::string_view meant = nearest(entry.key, choices);
        std::erase_if(missing, [&](std::string_view name) { return name == meant || meant == "extends"; });
        std::string hint = suggest(entry.key, choices);
        if (const auto holder = known.deeper.lower_bound(entry.key); known.deeper.contains(entry.key)) {
            hint = fmt::format("; it goes inside another, as in {} = {{ {} = … }}", holder->second, entry.key);
        } else if (meant.empty()) {
            hint = known.names.empty() ? fmt::format("; '{}' has no keys", known.key.name)
                                       : fmt::format("; '{}' has {}", known.key.name, fmt::join(known.names, ", "));
        }
        problems_->add(entry.origin, fmt::format("unknown key '{}'{}", entry.key, hint));
    }
    const std::string hint = is_whole && !missing.empty() && problems_->wants(known.table.origin)
                                 ? definitions_->meant_by(*current_)
                                 : "";
    for (const std::string_view name : missing) {
        problems_->add(known.table.origin, fmt::format("'{}' needs the key '{}'{}", known.key.name, name, hint));
    }
}

std::optional<std::size_t> Reader::choose(const Value& value, Key key, std::span<const std::string_view> choices) {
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

int Reader::resolve(const Value& value, Key key, std::string_view kind, bool may_be_removed) {
    const Definition* found = expect(value, key, value.as<std::string>() != nullptr, "an id in quotes")
                                  ? definitions_->resolve(kind, value.text(), value.origin, *problems_)
                                  : nullptr;
    if (found == nullptr) {
        return -1;
    }
    if (found->standing == Definition::Standing::concrete) {
        current_->mentions.push_back(found);
    } else if (found->standing == Definition::Standing::abstract) {
        problems_->add(value.origin,
                       fmt::format("{} '{}' is abstract, so it can only be extended", kind, value.text()));
    } else if (!may_be_removed && current_->number >= 0) {
        problems_->add(found->layers.back()["remove"].origin,
                       fmt::format("{} '{}' cannot be removed while {} names it; patch that too", kind,
                                   value.text(), place_of(value.origin)));
    }
    return found->number;
}

std::span<const Value> Reader::elements(const Value& value, Key key) {
    if (value.elements().size() > limits::list_length) {
        problems_->add(value.origin, fmt::format("a list holds at most {}", limits::list_length));
        return {};
    }
    const bool lacks_brackets =
        value.as<Value::Table>() != nullptr &&
        line_of(value.origin.source->text, value.origin.line).ends_with(fmt::format(".{}]", key.name));
    return expect(value, key, value.as<Value::List>() != nullptr,
                  lacks_brackets ? "a list, so its heading needs [[ ]]" : "a list, as in [ ]")
               ? value.elements()
               : std::span<const Value>{};
}

std::span<const Value::Entry> Reader::entries(const Value& value, Key key) {
    return expect(value, key, value.as<Value::Table>() != nullptr, "a table, as in { }") &&
                   afford(value, value.entries().size())
               ? value.entries()
               : std::span<const Value::Entry>{};
}

std::optional<std::string> Reader::file_named(const Value& value, Key key) {
    if (!expect(value, key, value.as<std::string>() != nullptr, "the name of a file, in quotes") || exhausted_ ||
        !problems_->wants(value.origin)) {
        return std::nullopt;
    }
    std::string why;
    std::optional<std::string> bytes = value.origin.source->mod->read(value.text(), why);
    if (!bytes) {
        problems_->add(value.origin, why);
    }
    return bytes && afford(value, bytes->size() / limits::bytes_in_a_value) ? std::move(bytes) : std::nullopt;
}

} // namespace game::content

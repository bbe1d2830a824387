// The one file that sees toml++. That stops at its first error, so the statement that holds the error
// is blanked out and the file parsed again, until what is left is sound.

#include "game/content/parse.hpp"

#include "game/content/limits.hpp"
#include "game/content/syntax.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace game::content {
namespace {

Origin origin_of(const Source& source, const toml::source_region& region) {
    return {&source, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// From toml++'s nodes to values.
class Converter {
public:
    Converter(const Source& source, Problems& problems) : source_{source}, problems_{problems} {}

    Value convert(const toml::node& node, int depth) {
        const Origin origin = origin_of(source_, node.source());
        switch (node.type()) {
        case toml::node_type::table: return {convert(*node.as_table(), depth + 1), origin};
        case toml::node_type::array: {
            Value::List list;
            list.reserve(node.as_array()->size());
            for (const toml::node& inner : *node.as_array()) {
                if (fits(origin, depth, 0)) {
                    list.push_back(convert(inner, depth + 1));
                }
            }
            return {std::move(list), origin};
        }
        case toml::node_type::string: return {node.as_string()->get(), origin};
        case toml::node_type::integer: return {node.as_integer()->get(), origin};
        case toml::node_type::floating_point: return {node.as_floating_point()->get(), origin};
        case toml::node_type::boolean: return {node.as_boolean()->get(), origin};
        default: return {Value::Date{}, origin};
        }
    }

    Value::Table convert(const toml::table& table, int depth) {
        Value::Table entries;
        entries.reserve(table.size());
        for (const auto& [key, inner] : table) {
            if (const Origin origin = origin_of(source_, key.source()); fits(origin, depth, key.length())) {
                entries.push_back({std::string{key.str()}, origin, convert(inner, depth)});
            }
        }
        return entries;
    }

private:
    bool fits(Origin origin, int depth, std::size_t key_bytes) {
        if (depth > limits::nesting) {
            problems_.add(origin, fmt::format("this is nested too deeply: the limit is {}", limits::nesting));
        } else if (key_bytes > limits::key_bytes) {
            problems_.add(origin, fmt::format("a key is at most {} bytes long", limits::key_bytes));
        }
        return depth <= limits::nesting && key_bytes <= limits::key_bytes;
    }

    const Source& source_;
    Problems& problems_;
};

/// A copy of a file, from which one unsound statement after another is blanked out. Its lines count from 0.
class Mender {
public:
    Mender(Source& source, Problems& problems) : source_{source}, problems_{problems}, text_{source.text} {
        for (std::string_view rest = text_; !rest.empty(); take_line(rest)) {
            starts_.push_back(text_.size() - rest.size());
        }
        starts_.push_back(text_.size());
    }

    [[nodiscard]] std::string_view text() const { return text_; }

    /// Reports the error, and drops its statement. False if it is not worth going on.
    bool mend(const toml::parse_error& error) {
        const std::size_t noticed = std::clamp<std::size_t>(error.source().begin.line, 1, line_count()) - 1;
        // The statement starts on the last line before which all is sound; unless a drawing has swallowed the start
        // of another, and so all that lies between them.
        const auto quotes = static_cast<std::size_t>(unclosed_quotes(lines(0, noticed + 1)));
        const bool swallowed = quotes > 0 && quotes <= noticed;
        std::size_t first = swallowed ? quotes - 1 : noticed;
        while (first > 0 && spent_ < patience && !is_sound_before(first)) {
            --first;
        }
        const bool ran_on =
            swallowed || (first < noticed && (starts_statement(line(noticed)) ||
                                              error.description().find("end-of-file") != std::string_view::npos));
        if (ran_on && spent_ < patience) {
            problems_.add({&source_, static_cast<int>(first) + 1, 1},
                          "a list or string that starts here is not closed");
        } else {
            const Origin origin = origin_of(source_, error.source());
            problems_.add(origin, cause_of(error.description(), origin));
        }
        drop(first, end_of_statement(first, ran_on ? first : noticed));
        spent_ += std::max(text_.size(), patience / limits::problems);
        return spent_ < patience;
    }

private:
    /// In bytes parsed, so a large file gets fewer tries.
    static constexpr std::size_t patience = 2 * limits::file_bytes;
    static constexpr std::size_t longest_table = 12;

    [[nodiscard]] std::size_t line_count() const { return starts_.size() - 1; }
    [[nodiscard]] std::string_view lines(std::size_t first, std::size_t end) const {
        return text().substr(starts_[first], starts_[end] - starts_[first]);
    }
    [[nodiscard]] std::string_view line(std::size_t number) const { return lines(number, number + 1); }

    bool is_sound_before(std::size_t number) {
        spent_ += starts_[number];
        try {
            return toml::parse(lines(0, number)).is_table();
        } catch (const toml::parse_error&) {
            return false;
        }
    }

    /// The line after a statement that starts on `first` and goes at least as far as `reached`.
    [[nodiscard]] std::size_t end_of_statement(std::size_t first, std::size_t reached) const {
        // Without its heading, a table's keys would be taken for those of the one before.
        const auto ends = starts_table(line(first)) ? starts_table : starts_statement;
        std::size_t end = reached + 1;
        while (end < line_count() && !ends(line(end))) {
            ++end;
        }
        // A table in { } that was spread over lines goes as a whole.
        for (std::size_t next = end;
             next < std::min(line_count(), end + longest_table) && !starts_table(line(next)); ++next) {
            if (std::ranges::count(line(next), '}') > std::ranges::count(line(next), '{')) {
                end = next + 1;
            }
        }
        return end;
    }

    /// The line breaks stay, so that all else keeps its place.
    void drop(std::size_t first, std::size_t end) {
        source_.dropped += lines(first, end);
        for (char& letter : std::span{text_}.subspan(starts_[first], starts_[end] - starts_[first])) {
            letter = letter == '\n' ? letter : ' ';
        }
    }

    Source& source_;
    Problems& problems_;
    std::string text_;
    /// Of each line, and then the end.
    std::vector<std::size_t> starts_;
    std::size_t spent_ = 0;
};

} // namespace

Value parse(Source& source, Problems& problems) {
    const Origin top{&source, 1, 1};
    // A sound file is never copied.
    std::optional<Mender> mender;
    for (bool hopeful = screen(source, problems); hopeful;) {
        try {
            const toml::table file = toml::parse(mender ? mender->text() : std::string_view{source.text});
            return {Converter{source, problems}.convert(file, 1), top};
        } catch (const toml::parse_error& error) {
            if (!mender) {
                mender.emplace(source, problems);
            }
            hopeful = mender->mend(error);
        }
    }
    source.dropped = source.text;
    return {Value::Table{}, top};
}

} // namespace game::content

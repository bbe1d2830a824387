// The one file that sees toml++. That stops at its first error, so the statement that holds the error
// is blanked out and the file parsed again, until what is left is sound.

#include "game/content/limits.hpp"
#include "game/content/syntax.hpp"
#include "game/content/value.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace game::content {
namespace {

class Parser {
public:
    Parser(Source& source, Problems& problems) : source_{&source}, problems_{&problems} {}

    Value parse() {
        std::string_view text = source_->text;
        for (bool sound = screen(*source_, *problems_); sound; text = mended_) {
            try {
                return {convert(toml::parse(text), 1), {source_, 1, 1}};
            } catch (const toml::parse_error& error) {
                sound = mend(error);
            }
        }
        source_->dropped = source_->text;
        return {Value::Table{}, {source_, 1, 1}};
    }

private:
    /// A large file gets fewer tries.
    static constexpr std::size_t patience = 2 * limits::file_bytes;
    static constexpr std::size_t longest_table = 12;

    [[nodiscard]] Origin origin_of(const toml::source_region& region) const {
        return {source_, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
    }

    Value convert(const toml::node& node, int depth) {
        const Origin origin = origin_of(node.source());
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
            if (const Origin origin = origin_of(key.source()); fits(origin, depth, key.length())) {
                entries.push_back({std::string{key.str()}, origin, convert(inner, depth)});
            }
        }
        return entries;
    }

    bool fits(Origin origin, int depth, std::size_t key_bytes) {
        if (depth > limits::nesting) {
            problems_->add(origin, fmt::format("this is nested too deeply: the limit is {}", limits::nesting));
        } else if (key_bytes > limits::key_bytes) {
            problems_->add(origin, fmt::format("a key is at most {} bytes long", limits::key_bytes));
        }
        return depth <= limits::nesting && key_bytes <= limits::key_bytes;
    }

    [[nodiscard]] std::string_view line(std::size_t number) const {
        return std::string_view{mended_}.substr(starts_[number], starts_[number + 1] - starts_[number]);
    }

    bool is_sound_before(std::size_t number) {
        spent_ += starts_[number];
        try {
            return toml::parse(std::string_view{mended_}.substr(0, starts_[number])).is_table();
        } catch (const toml::parse_error&) {
            return false;
        }
    }

    void find_lines() {
        mended_ = source_->text;
        for (std::size_t start = 0; start < mended_.size();
             start = std::min(mended_.find('\n', start), mended_.size()) + 1) {
            starts_.push_back(start);
        }
        starts_.push_back(mended_.size());
    }

    /// False if it is not worth going on.
    bool mend(const toml::parse_error& error) {
        if (starts_.empty()) {
            find_lines();
        }
        const std::size_t lines = starts_.size() - 1;
        const Origin origin = origin_of(error.source());
        const std::size_t noticed = std::clamp<std::size_t>(error.source().begin.line, 1, lines) - 1;
        // The statement starts on the last line before which all is sound; unless a drawing has swallowed the start
        // of another, and so all that lies between them.
        const auto quotes =
            static_cast<std::size_t>(unclosed_quotes(std::string_view{mended_}.substr(0, starts_[noticed + 1])));
        const bool swallowed = quotes > 0 && quotes <= noticed;
        std::size_t first = swallowed ? quotes - 1 : noticed;
        while (first > 0 && spent_ < patience && !is_sound_before(first)) {
            --first;
        }
        const bool ran_on =
            swallowed || (first < noticed && (starts_statement(line(noticed)) ||
                                              error.description().find("end-of-file") != std::string_view::npos));
        if (ran_on && spent_ < patience) {
            problems_->add({source_, static_cast<int>(first) + 1, 1},
                           "a list or string that starts here is not closed");
        } else {
            problems_->add(origin, cause_of(error.description(), origin));
        }
        // Without its heading, a table's keys would be taken for those of the one before.
        const auto ends = starts_table(line(first)) ? starts_table : starts_statement;
        std::size_t last = (ran_on ? first : noticed) + 1;
        const auto closes_it = [](std::string_view text) {
            return std::ranges::count(text, '}') > std::ranges::count(text, '{');
        };
        while (last < lines && !ends(line(last))) {
            ++last;
        }
        // A table in { } that was spread over lines goes as a whole.
        for (std::size_t next = last; next < std::min(lines, last + longest_table) && !starts_table(line(next));
             ++next) {
            last = closes_it(line(next)) ? next + 1 : last;
        }
        for (char& letter : std::span{mended_}.subspan(starts_[first], starts_[last] - starts_[first])) {
            source_->dropped += letter;
            letter = letter == '\n' ? letter : ' ';
        }
        spent_ += std::max(mended_.size(), patience / limits::problems);
        return spent_ < patience;
    }

    Source* source_;
    Problems* problems_;
    std::string mended_;
    /// Of each line, and then the end.
    std::vector<std::size_t> starts_;
    std::size_t spent_ = 0;
};

} // namespace

Value parse(Source& source, Problems& problems) {
    return Parser{source, problems}.parse();
}

} // namespace game::content

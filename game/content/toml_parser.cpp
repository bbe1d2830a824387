// This is the only file that includes toml++. That library stops at its first error. To report more errors, the
// statement with the error is replaced by spaces and the file is parsed again, until the rest is valid.

#include "game/content/toml_parser.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/toml_error_hints.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace game::content {
namespace {

SourceLocation location_of_region(const TomlSourceFile& source, const toml::source_region& region) {
    return {&source, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// Converts toml++ nodes to `TomlValue`s, and enforces the limits on nesting depth and key length.
class TomlNodeConverter {
public:
    TomlNodeConverter(const TomlSourceFile& source, ModLoadProblems& problems)
        : source_{source}, problems_{problems} {}

    TomlValue convert(const toml::node& node, int depth) {
        const SourceLocation origin = location_of_region(source_, node.source());
        switch (node.type()) {
        case toml::node_type::table: return {convert(*node.as_table(), depth + 1), origin};
        case toml::node_type::array: {
            TomlValue::TomlList list;
            list.reserve(node.as_array()->size());
            for (const toml::node& inner : *node.as_array()) {
                if (check_limits(origin, depth, 0)) {
                    list.push_back(convert(inner, depth + 1));
                }
            }
            return {std::move(list), origin};
        }
        case toml::node_type::string: return {node.as_string()->get(), origin};
        case toml::node_type::integer: return {node.as_integer()->get(), origin};
        case toml::node_type::floating_point: return {node.as_floating_point()->get(), origin};
        case toml::node_type::boolean: return {node.as_boolean()->get(), origin};
        default: return {TomlValue::TomlDate{}, origin};
        }
    }

    TomlValue::TomlTable convert(const toml::table& table, int depth) {
        TomlValue::TomlTable entries;
        entries.reserve(table.size());
        for (const auto& [key, inner] : table) {
            if (const SourceLocation origin = location_of_region(source_, key.source());
                check_limits(origin, depth, key.length())) {
                entries.push_back({std::string{key.str()}, origin, convert(inner, depth)});
            }
        }
        return entries;
    }

private:
    bool check_limits(SourceLocation origin, int depth, std::size_t key_bytes) {
        if (depth > limits::nesting_depth) {
            problems_.add_error(origin,
                                fmt::format("this is nested too deeply: the limit is {}", limits::nesting_depth));
        } else if (key_bytes > limits::key_bytes) {
            problems_.add_error(origin, fmt::format("a key is at most {} bytes long", limits::key_bytes));
        }
        return depth <= limits::nesting_depth && key_bytes <= limits::key_bytes;
    }

    const TomlSourceFile& source_;
    ModLoadProblems& problems_;
};

/// Recovers from TOML syntax errors by replacing each invalid statement with spaces in a copy of the file. Line
/// indexes in this class start at 0.
class TomlErrorRecovery {
public:
    TomlErrorRecovery(TomlSourceFile& source, ModLoadProblems& problems)
        : source_{source}, problems_{problems}, text_{source.text} {
        for (std::string_view rest = text_; !rest.empty(); pop_line(rest)) {
            line_starts_.push_back(text_.size() - rest.size());
        }
        line_starts_.push_back(text_.size());
    }

    [[nodiscard]] std::string_view text() const { return text_; }

    /// Reports a syntax error, and replaces the invalid statement with spaces so that the file can be parsed again.
    /// Returns false if the limit on repeated parsing has been reached.
    bool recover(const toml::parse_error& error) {
        const std::size_t error_line = std::clamp<std::size_t>(error.source().begin.line, 1, line_count()) - 1;
        // Find the first line of the invalid statement: the last line such that all the text before it parses. If
        // an unclosed `'''` string has run on into later statements, search back from the line where that string
        // opens.
        const auto quotes_line = static_cast<std::size_t>(find_unclosed_quotes(lines(0, error_line + 1)));
        const bool has_runaway_string = quotes_line > 0 && quotes_line <= error_line;
        std::size_t first = has_runaway_string ? quotes_line - 1 : error_line;
        while (first > 0 && bytes_parsed_ < max_bytes_parsed && !is_valid_before(first)) {
            --first;
        }
        const bool is_unclosed =
            has_runaway_string ||
            (first < error_line && (starts_statement(line(error_line)) ||
                                    error.description().find("end-of-file") != std::string_view::npos));
        if (is_unclosed && bytes_parsed_ < max_bytes_parsed) {
            problems_.add_error({&source_, static_cast<int>(first) + 1, 1},
                                "a list or string that starts here is not closed");
        } else {
            const SourceLocation origin = location_of_region(source_, error.source());
            problems_.add_error(origin, explain_toml_error(error.description(), origin));
        }
        blank_out(first, end_of_statement(first, is_unclosed ? first : error_line));
        bytes_parsed_ += std::max(text_.size(), max_bytes_parsed / limits::reported_problems);
        return bytes_parsed_ < max_bytes_parsed;
    }

private:
    /// The budget for error recovery, as the total number of bytes parsed. A larger file therefore gets fewer
    /// retries.
    static constexpr std::size_t max_bytes_parsed = 2 * limits::file_bytes;
    static constexpr std::size_t max_inline_table_lines = 12;

    [[nodiscard]] std::size_t line_count() const { return line_starts_.size() - 1; }
    [[nodiscard]] std::string_view lines(std::size_t first, std::size_t end) const {
        return text().substr(line_starts_[first], line_starts_[end] - line_starts_[first]);
    }
    [[nodiscard]] std::string_view line(std::size_t number) const { return lines(number, number + 1); }

    bool is_valid_before(std::size_t number) {
        bytes_parsed_ += line_starts_[number];
        try {
            return toml::parse(lines(0, number)).is_table();
        } catch (const toml::parse_error&) {
            return false;
        }
    }

    /// Returns the index of the line after a statement that starts on line `first` and extends at least to line
    /// `reached`.
    [[nodiscard]] std::size_t end_of_statement(std::size_t first, std::size_t reached) const {
        // If a table header is invalid, skip the whole table. Otherwise its keys would be added to the previous
        // table.
        const auto ends = starts_table(line(first)) ? starts_table : starts_statement;
        std::size_t end = reached + 1;
        while (end < line_count() && !ends(line(end))) {
            ++end;
        }
        // If an inline table `{ }` was written across several lines, skip all of those lines.
        for (std::size_t next = end;
             next < std::min(line_count(), end + max_inline_table_lines) && !starts_table(line(next)); ++next) {
            if (std::ranges::count(line(next), '}') > std::ranges::count(line(next), '{')) {
                end = next + 1;
            }
        }
        return end;
    }

    /// Replaces a range of lines with spaces. Line breaks are kept, so that later errors have correct line numbers.
    void blank_out(std::size_t first, std::size_t end) {
        source_.unparsed_text += lines(first, end);
        for (char& letter :
             std::span{text_}.subspan(line_starts_[first], line_starts_[end] - line_starts_[first])) {
            letter = letter == '\n' ? letter : ' ';
        }
    }

    TomlSourceFile& source_;
    ModLoadProblems& problems_;
    std::string text_;
    /// The byte offset of the start of each line, followed by the length of the text.
    std::vector<std::size_t> line_starts_;
    std::size_t bytes_parsed_ = 0;
};

} // namespace

TomlValue parse_toml(TomlSourceFile& source, ModLoadProblems& problems) {
    const SourceLocation top{&source, 1, 1};
    // `recovery` copies the file, so it is created only after the first syntax error.
    std::optional<TomlErrorRecovery> recovery;
    for (bool can_retry = precheck_toml_text(source, problems); can_retry;) {
        try {
            const toml::table file = toml::parse(recovery ? recovery->text() : std::string_view{source.text});
            return {TomlNodeConverter{source, problems}.convert(file, 1), top};
        } catch (const toml::parse_error& error) {
            if (!recovery) {
                recovery.emplace(source, problems);
            }
            can_retry = recovery->recover(error);
        }
    }
    source.unparsed_text = source.text;
    return {TomlValue::TomlTable{}, top};
}

} // namespace game::content

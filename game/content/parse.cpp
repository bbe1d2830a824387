// The one file that sees toml++.

#include "game/content/unicode.hpp"
#include "game/content/value.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

namespace game::content {
namespace {

/// toml++ recurses once for each dotted part of a key, and a key cannot span lines.
constexpr std::ptrdiff_t most_dots_in_a_line = 1000;
constexpr int deepest_nesting = 32;

Origin origin_of(const Source& source, const toml::source_region& region) {
    return {&source, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

Value convert(const toml::node& node, const Source& source, int depth) {
    Value value{Value::Foreign{"a date or time"}, origin_of(source, node.source())};
    if (depth > deepest_nesting) {
        value.data = Value::Foreign{"something nested too deeply"};
    } else if (const auto* table = node.as_table()) {
        auto& entries = value.data.emplace<Value::Table>();
        for (const auto& [key, inner] : *table) {
            entries.push_back(
                {std::string{key.str()}, origin_of(source, key.source()), convert(inner, source, depth + 1)});
        }
    } else if (const auto* array = node.as_array()) {
        auto& list = value.data.emplace<Value::List>();
        for (const toml::node& inner : *array) {
            list.push_back(convert(inner, source, depth + 1));
        }
    } else if (const auto* text = node.as_string()) {
        value.data = text->get();
    } else if (const auto* number = node.as_integer()) {
        value.data = number->get();
    } else if (const auto* truth = node.as_boolean()) {
        value.data = truth->get();
    } else if (node.is_floating_point()) {
        value.data = Value::Foreign{"a fraction"};
    }
    return value;
}

/// What toml++ would crash on, or explain badly.
bool screen(const Source& source, Problems& problems) {
    const std::string_view text = source.text;
    if (text.find('\0') != std::string_view::npos) {
        problems.add({&source, 1, 1},
                     "the file is not text, or is UTF-16 with no byte order mark; save it as UTF-8");
        return false;
    }
    int number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        if (std::ranges::count(line, '.') > most_dots_in_a_line) {
            problems.add({&source, number, 1}, fmt::format("a line may hold at most {} dots", most_dots_in_a_line));
            return false;
        }
        const bool ascii = std::ranges::all_of(line, [](char byte) { return (byte & 0x80) == 0; });
        if (const std::size_t bad = ascii ? std::string::npos : decode(line).find(replacement);
            bad != std::string::npos) {
            problems.add({&source, number, static_cast<int>(bad) + 1},
                         "this character is not UTF-8; save the file as UTF-8");
            return false;
        }
    }
    return true;
}

/// toml++ says what it expected. Where the line shows what the author did, say that instead.
std::string cause_of(std::string_view complaint, Origin origin) {
    const std::string_view text = origin.source->text;
    const std::u32string line = decode(line_of(text, origin.line));
    if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos) {
        return "lines end with a bare carriage return; save the file with LF or CRLF";
    }
    if (line.find_first_of(U"‘’“”–—") != std::string::npos) {
        return "curly quotes and dashes are not TOML; type straight ones";
    }
    if (line.find_first_of(U"\u00A0\u202F\u3000") != std::string::npos) {
        return "this line has a no-break or wide space; type a plain one";
    }
    if (line.starts_with(U"```")) {
        return "this is Markdown's fence around the code; delete the line";
    }
    if (complaint.find("inline table") != std::string::npos && complaint.find("'\\n'") != std::string::npos) {
        return "a table in { } must close on the line where it opens";
    }
    return std::string{complaint};
}

} // namespace

std::optional<Value> parse(const Source& source, Problems& problems) {
    if (!screen(source, problems)) {
        return std::nullopt;
    }
    try {
        return convert(toml::parse(source.text), source, 0);
    } catch (const toml::parse_error& error) {
        const Origin origin = origin_of(source, error.source());
        problems.add(origin, cause_of(error.description(), origin));
        return std::nullopt;
    }
}

} // namespace game::content

#include "game/content/toml_error_hints.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::content {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

std::string_view unindented(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
    return to_lower(letter) >= 'a' && to_lower(letter) <= 'z';
}

/// True if the line has a number that contains a comma, as in `= 1,5`.
bool has_decimal_comma(std::string_view line) {
    for (std::size_t equals = line.find('='); equals != not_found; equals = line.find('=', equals + 1)) {
        const std::string_view value = unindented(line.substr(equals + 1));
        const std::size_t end = value.find_first_not_of("-0123456789");
        if (end != not_found && end > 0 && end + 1 < value.size() && value[end] == ',' &&
            is_digit(value[end + 1])) {
            return true;
        }
    }
    return false;
}

/// Returns the TOML value that contains the error's column, up to the next space, comma or closing bracket.
std::string_view value_at(std::string_view line, int column) {
    const std::size_t opening = line.find_last_of("=[,", static_cast<std::size_t>(std::max(column - 2, 0)));
    const std::string_view value = opening == not_found ? "" : unindented(line.substr(opening + 1));
    return value.substr(0, value.find_first_of(" ,]}"));
}

} // namespace

bool precheck_toml_text(const TomlSourceFile& source, ModLoadProblems& problems) {
    std::string_view text = source.text;
    if (text.find('\0') != not_found) {
        problems.add_error({&source, 1, 1},
                           "the file is not text, or is UTF-16 with no byte order mark; save it as UTF-8");
        return false;
    }
    if (text.find('\r') != not_found && text.find('\n') == not_found) {
        problems.add_error({&source, 1, 1}, "lines end with a bare carriage return; save the file with LF or CRLF");
        return false;
    }
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = pop_line(text);
        if (std::ssize(line) > limits::dots_per_line && std::ranges::count(line, '.') > limits::dots_per_line) {
            problems.add_error({&source, number, 1},
                               fmt::format("a line may hold at most {} dots", limits::dots_per_line));
            return false;
        }
        const bool ascii = std::ranges::all_of(line, [](char byte) { return (byte & 0x80) == 0; });
        if (!ascii && encode_utf8(decode_utf8(line)) != line) {
            const std::size_t bad = decode_utf8(line).find(replacement_character);
            problems.add_error({&source, number, static_cast<int>(bad) + 1},
                               "this character is not UTF-8, and may be Latin-1; save the file as UTF-8");
            return false;
        }
    }
    return true;
}

std::string explain_toml_error(std::string_view parser_message, SourceLocation origin) {
    const std::string_view line = line_at(origin.source->text, origin.line);
    const std::string_view start = unindented(line);
    const std::string_view value = starts_table(line) ? "" : value_at(line, origin.column);
    const auto message_contains = [&](std::string_view phrase) { return parser_message.find(phrase) != not_found; };
    const auto has_any = [&](std::u32string_view characters) {
        return decode_utf8(line).find_first_of(characters) != not_found;
    };

    const std::initializer_list<std::pair<bool, std::string_view>> hints{
        {message_contains("cannot redefine") && starts_table(line), "this is already defined in this file"},
        {message_contains("cannot redefine"), "this key is already set in this table"},
        {message_contains("nested value depth"), "this is nested too deeply"},
        {message_contains("escape sequence"),
         "a backslash in double quotes starts an escape; use single quotes, or / in a path"},
        {has_any(U"‘’“”„«»–—−"), "curly quotes and dashes are not TOML; type straight ones"},
        {has_any(U"\u00A0\u202F\u3000\u200B"), "this line has a no-break, wide or hidden space; type a plain one"},
        {start.starts_with("```"), "this is Markdown's fence around the code; delete the line"},
        {start.starts_with("//") || start.starts_with(';'), "a comment starts with #"},
        {has_decimal_comma(line), "a number cannot have a comma in it; write 1500 or 1.5"},
        {message_contains("saw ':'") && starts_table(line),
         "a full id goes in quotes, as in [patch.entity.\"base:rat\"]"},
        {message_contains("saw ':'"), "a key is followed by =, not by a colon"},
        {message_contains("inline table") && message_contains("dangling"),
         "a table in { } cannot end with a comma"},
        {message_contains("inline table") &&
             (message_contains("'\\n'") || message_contains("'\\r'") || message_contains("end-of-file")),
         "a table in { } must close on the line where it opens"},
        {message_contains("expected comma"), "a comma or a closing bracket is missing before this"},
        {message_contains("parsing string") && (message_contains("control") || message_contains("end-of-file")),
         "a string is not closed"},
        {value.starts_with('#'), "a colour goes in quotes; without them, # starts a comment"},
        {(to_lower(value) == "true" || to_lower(value) == "false") && value != to_lower(value),
         "true and false are written in lower case"},
        {!value.empty() && value != "true" && value != "false" &&
             (is_letter(value.front()) || (is_digit(value.front()) && value.find('d') != not_found)),
         "text, ids, dice and formulas go in quotes"}};
    const auto known = std::ranges::find(hints, true, &std::pair<bool, std::string_view>::first);
    return std::string{known != hints.end() ? known->second : parser_message};
}

int find_unclosed_quotes(std::string_view text) {
    constexpr std::string_view quotes = "'''";
    int opened = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = pop_line(text);
        if (opened != 0 && starts_statement(line) && (line.find(" = ") != not_found || starts_table(line))) {
            return opened;
        }
        for (std::size_t at = opened == 0 && unindented(line).starts_with('#') ? not_found : line.find(quotes);
             at != not_found; at = line.find(quotes, at + quotes.size())) {
            opened = opened == 0 ? number : 0;
        }
    }
    return opened;
}

bool starts_table(std::string_view line) {
    const std::string_view start = unindented(line);
    const std::size_t name = start.find_first_not_of("[ ");
    return start.starts_with('[') && name != not_found && is_letter(start[name]);
}

bool starts_statement(std::string_view line) {
    const std::string_view start = unindented(line);
    const std::size_t end = start.find_first_of("=:");
    return starts_table(line) || (end != not_found && is_letter(start.front()) && start.find_first_of("{[,") > end);
}

} // namespace game::content

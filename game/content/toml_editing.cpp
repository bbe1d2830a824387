#include "game/content/toml_editing.hpp"

#include "game/content/toml_parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace game::content {
namespace {

/// A parsed TOML file that can give the byte offsets of its keys, values and table headers.
class TomlSourceOffsets {
public:
    explicit TomlSourceOffsets(std::string text)
        : source_{{}, std::move(text)}, root_{parse_toml(source_, problems_)} {}

    [[nodiscard]] bool is_valid() const { return !problems_.has_errors(); }
    [[nodiscard]] const TomlValue::TomlTableEntry* find(std::string_view key) const {
        const auto entry = std::ranges::find(root_.entries(), key, &TomlValue::TomlTableEntry::key);
        return entry == root_.entries().end() ? nullptr : &*entry;
    }

    [[nodiscard]] std::size_t line_start(const TomlValue::TomlTableEntry& entry) const {
        return static_cast<std::size_t>(line_at(source_.text, entry.origin.line).data() - source_.text.data());
    }
    [[nodiscard]] std::size_t next_line(std::size_t from) const {
        return std::min(source_.text.find('\n', from), source_.text.size() - 1) + 1;
    }
    [[nodiscard]] bool is_header(const TomlValue::TomlTableEntry& entry) const {
        return source_.text[source_.text.find_first_not_of(" \t", line_start(entry))] == '[';
    }

    /// Returns the start and end offsets of an entry's value in the file; the end is exclusive. The value is the
    /// shortest text that parses as TOML and ends before whitespace or a comment.
    [[nodiscard]] std::pair<std::size_t, std::size_t> value_range(const TomlValue::TomlTableEntry& entry) const {
        const std::string& text = source_.text;
        const std::size_t first = text.find_first_not_of(" \t", text.find('=', line_start(entry)) + 1);
        std::size_t last = first;
        do {
            last = std::min(text.find_first_of(" \t\r\n#", last + 1), text.size());
        } while (last < text.size() &&
                 !TomlSourceOffsets{"value = " + text.substr(first, last - first)}.is_valid());
        return {first, last};
    }

    [[nodiscard]] std::size_t first_header() const {
        std::size_t first = source_.text.size();
        for (const TomlValue::TomlTableEntry& entry : root_.entries()) {
            first = is_header(entry) ? std::min(first, line_start(entry)) : first;
        }
        return first;
    }

private:
    TomlSourceFile source_;
    ModLoadProblems problems_;
    TomlValue root_;
};

} // namespace

void set_toml_key(std::string& file, std::string_view key, std::string_view toml) {
    const TomlSourceOffsets layout{file};
    if (const TomlValue::TomlTableEntry* entry = layout.find(key)) {
        const auto [first, last] = layout.value_range(*entry);
        file.replace(first, last - first, toml);
    } else {
        const std::size_t at = layout.first_header();
        const std::string_view line_break = file.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        file.insert(at, fmt::format("{}{} = {}{}", at > 0 && file[at - 1] != '\n' ? line_break : "", key, toml,
                                    line_break));
    }
}

void remove_toml_table(std::string& file, std::string_view key) {
    // Remove the table's statements one at a time, and remove its header last. An inline table is a single
    // statement.
    for (bool table_remains = true; table_remains;) {
        const TomlSourceOffsets layout{file};
        const TomlValue::TomlTableEntry* table = layout.find(key);
        table_remains = table != nullptr;
        if (table_remains) {
            const bool by_key = layout.is_header(*table) && !table->value.entries().empty();
            const TomlValue::TomlTableEntry& entry = by_key ? table->value.entries().front() : *table;
            const std::size_t first = layout.line_start(entry);
            file.erase(first, layout.next_line(layout.is_header(entry) ? first : layout.value_range(entry).second) -
                                  first);
        }
    }
}

std::string to_toml(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter}
                  : static_cast<unsigned char>(letter) < ' ' || letter == 0x7F
                      ? fmt::format("\\u{:04X}", int{letter})
                      : std::string{letter};
    }
    return quoted + '"';
}

std::string to_toml(const std::vector<std::string>& list) {
    std::vector<std::string> quoted(list.size());
    std::ranges::transform(list, quoted.begin(), [](std::string_view text) { return to_toml(text); });
    return fmt::format("[{}]", fmt::join(quoted, ", "));
}

std::string to_toml(int number) {
    return std::to_string(number);
}

std::string to_toml(bool flag) {
    return flag ? "true" : "false";
}

} // namespace game::content

#include "game/content/editing.hpp"

#include "game/content/parse.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace game::content {
namespace {

/// A file, and where its parts are.
class Outline {
public:
    explicit Outline(std::string text) : source_{{}, std::move(text)}, top_{parse(source_, problems_)} {}

    [[nodiscard]] bool is_sound() const { return !problems_.failed(); }
    [[nodiscard]] const Value::Entry* find(std::string_view key) const {
        const auto entry = std::ranges::find(top_.entries(), key, &Value::Entry::key);
        return entry == top_.entries().end() ? nullptr : &*entry;
    }

    [[nodiscard]] std::size_t line_start(const Value::Entry& entry) const {
        return static_cast<std::size_t>(line_of(source_.text, entry.origin.line).data() - source_.text.data());
    }
    [[nodiscard]] std::size_t next_line(std::size_t from) const {
        return std::min(source_.text.find('\n', from), source_.text.size() - 1) + 1;
    }
    [[nodiscard]] bool is_header(const Value::Entry& entry) const {
        return source_.text[source_.text.find_first_not_of(" \t", line_start(entry))] == '[';
    }

    /// Its first character, and one past its last: the first place where it could end, and is a value.
    [[nodiscard]] std::pair<std::size_t, std::size_t> value_of(const Value::Entry& entry) const {
        const std::string& text = source_.text;
        const std::size_t first = text.find_first_not_of(" \t", text.find('=', line_start(entry)) + 1);
        std::size_t last = first;
        do {
            last = std::min(text.find_first_of(" \t\r\n#", last + 1), text.size());
        } while (last < text.size() && !Outline{"value = " + text.substr(first, last - first)}.is_sound());
        return {first, last};
    }

    [[nodiscard]] std::size_t first_header() const {
        std::size_t first = source_.text.size();
        for (const Value::Entry& entry : top_.entries()) {
            first = is_header(entry) ? std::min(first, line_start(entry)) : first;
        }
        return first;
    }

private:
    Source source_;
    Problems problems_;
    Value top_;
};

} // namespace

void set_key(std::string& file, std::string_view key, std::string_view toml) {
    const Outline outline{file};
    if (const Value::Entry* entry = outline.find(key)) {
        const auto [first, last] = outline.value_of(*entry);
        file.replace(first, last - first, toml);
    } else {
        const std::size_t at = outline.first_header();
        const std::string_view line_break = file.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        file.insert(at, fmt::format("{}{} = {}{}", at > 0 && file[at - 1] != '\n' ? line_break : "", key, toml,
                                    line_break));
    }
}

void remove_table(std::string& file, std::string_view key) {
    // One statement at a time, and a header once it has none. The keys of an inline table are all in one statement.
    for (bool left = true; left;) {
        const Outline outline{file};
        const Value::Entry* table = outline.find(key);
        left = table != nullptr;
        if (left) {
            const bool by_key = outline.is_header(*table) && !table->value.entries().empty();
            const Value::Entry& entry = by_key ? table->value.entries().front() : *table;
            const std::size_t first = outline.line_start(entry);
            file.erase(first, outline.next_line(outline.is_header(entry) ? first : outline.value_of(entry).second) -
                                  first);
        }
    }
}

std::string as_toml(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter}
                  : static_cast<unsigned char>(letter) < ' ' || letter == 0x7F
                      ? fmt::format("\\u{:04X}", int{letter})
                      : std::string{letter};
    }
    return quoted + '"';
}

std::string as_toml(const std::vector<std::string>& list) {
    std::vector<std::string> quoted(list.size());
    std::ranges::transform(list, quoted.begin(), [](std::string_view text) { return as_toml(text); });
    return fmt::format("[{}]", fmt::join(quoted, ", "));
}

std::string as_toml(int number) {
    return std::to_string(number);
}

std::string as_toml(bool truth) {
    return truth ? "true" : "false";
}

} // namespace game::content

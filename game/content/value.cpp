#include "game/content/value.hpp"

#include "game/content/unicode.hpp"

#include <algorithm>
#include <array>

namespace game::content {

std::span<const Value::Entry> Value::entries() const {
    return as<Table>() != nullptr ? *as<Table>() : std::span<const Entry>{};
}

std::span<const Value> Value::elements() const {
    return as<List>() != nullptr ? *as<List>() : std::span<const Value>{};
}

std::string_view Value::text() const {
    return as<std::string>() != nullptr ? *as<std::string>() : std::string_view{};
}

const Value* Value::find(std::string_view key) const {
    const std::span all = entries();
    const auto entry =
        std::ranges::lower_bound(all, key, {}, [](const Entry& each) -> std::string_view { return each.key; });
    return entry != all.end() && entry->key == key ? &entry->value : nullptr;
}

const Value& Value::operator[](std::string_view key) const {
    const Value* inner = find(key);
    return inner != nullptr ? *inner : *this;
}

const Value& Value::operator[](std::size_t place) const {
    return place < elements().size() ? elements()[place] : *this;
}

std::string_view Value::what() const {
    constexpr std::array whats{"a date or time", "a table",    "a list",       "a string",
                               "a number",       "a fraction", "true or false"};
    return whats.at(data_.index());
}

Origin Value::origin_at(std::size_t offset) const {
    const bool one_line = text().find('\n') == std::string_view::npos;
    const auto before = static_cast<int>(decode(text().substr(0, offset)).size());
    return {origin.source, origin.line, origin.column + (one_line ? 1 + before : 0)};
}

} // namespace game::content

#include "game/content/toml_value.hpp"

#include "game/content/unicode.hpp"

#include <algorithm>
#include <array>

namespace game::content {

std::span<const TomlValue::TomlTableEntry> TomlValue::entries() const {
    return as<TomlTable>() != nullptr ? *as<TomlTable>() : std::span<const TomlTableEntry>{};
}

std::span<const TomlValue> TomlValue::elements() const {
    return as<TomlList>() != nullptr ? *as<TomlList>() : std::span<const TomlValue>{};
}

std::string_view TomlValue::text() const {
    return as<std::string>() != nullptr ? *as<std::string>() : std::string_view{};
}

const TomlValue* TomlValue::find(std::string_view key) const {
    const std::span all = entries();
    const auto entry = std::ranges::lower_bound(
        all, key, {}, [](const TomlTableEntry& each) -> std::string_view { return each.key; });
    return entry != all.end() && entry->key == key ? &entry->value : nullptr;
}

const TomlValue& TomlValue::operator[](std::string_view key) const {
    const TomlValue* inner = find(key);
    return inner != nullptr ? *inner : *this;
}

const TomlValue& TomlValue::operator[](std::size_t index) const {
    return index < elements().size() ? elements()[index] : *this;
}

std::string_view TomlValue::type_name() const {
    constexpr std::array type_names{"a date or time", "a table",    "a list",       "a string",
                                    "a number",       "a fraction", "true or false"};
    return type_names.at(data_.index());
}

SourceLocation TomlValue::location_at(std::size_t offset) const {
    const bool one_line = text().find('\n') == std::string_view::npos;
    const auto before = static_cast<int>(decode_utf8(text().substr(0, offset)).size());
    return {origin.source, origin.line, origin.column + (one_line ? 1 + before : 0)};
}

} // namespace game::content

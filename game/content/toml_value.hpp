#pragma once

#include "game/content/load_problems.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace game::content {

/// An immutable TOML value that keeps its source location through patches and inheritance. Copies share their
/// contents, so a definition needs little memory for the values that it inherits.
class TomlValue {
public:
    struct TomlTableEntry;
    using TomlList = std::vector<TomlValue>;
    /// A TOML table's entries, sorted by key.
    using TomlTable = std::vector<TomlTableEntry>;
    /// Marks a TOML date or time. The value is not stored, because no mod key accepts a date.
    struct TomlDate {};

    TomlValue() = default;
    template <class T>
    TomlValue(T contents, SourceLocation location) : origin{location} {
        if constexpr (is_shared<T>) {
            data_ = std::make_shared<const T>(std::move(contents));
        } else {
            data_ = contents;
        }
    }

    /// Returns the value as a `T`, or null if the value has another type.
    template <class T>
    [[nodiscard]] const T* as() const {
        if constexpr (is_shared<T>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&data_);
            return shared != nullptr ? shared->get() : nullptr;
        } else {
            return std::get_if<T>(&data_);
        }
    }
    // `entries`, `elements` and `text` return an empty result if the value has another type.
    [[nodiscard]] std::span<const TomlTableEntry> entries() const;
    [[nodiscard]] std::span<const TomlValue> elements() const;
    [[nodiscard]] std::string_view text() const;

    /// Returns the value for `key`, or null if this is not a table or the key is missing.
    [[nodiscard]] const TomlValue* find(std::string_view key) const;
    /// Returns the child value for a key or list index. If there is no such child, returns this value, so that an
    /// error message always has a source location.
    [[nodiscard]] const TomlValue& operator[](std::string_view key) const;
    [[nodiscard]] const TomlValue& operator[](std::size_t index) const;
    /// Returns the name of the value's type for error messages, such as "a number" or "a table".
    [[nodiscard]] std::string_view type_name() const;
    /// Returns the source location of the character at byte `offset` in this string. For a multi-line string,
    /// returns the location of the string's start.
    [[nodiscard]] SourceLocation location_at(std::size_t offset) const;

    SourceLocation origin;

private:
    template <class T>
    static constexpr bool is_shared = std::is_class_v<T> && !std::is_empty_v<T>;

    std::variant<TomlDate, std::shared_ptr<const TomlTable>, std::shared_ptr<const TomlList>,
                 std::shared_ptr<const std::string>, std::int64_t, double, bool>
        data_;
};

struct TomlValue::TomlTableEntry {
    std::string key;
    SourceLocation origin;
    TomlValue value;
};

} // namespace game::content

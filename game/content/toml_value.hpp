#pragma once

#include "game/content/load_problems.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace game::content {

/// A piece of TOML that remembers where it was written, through any patching and extending. It never
/// changes and its copies share their contents, so a definition pays only for what it does not inherit.
class TomlValue {
public:
    struct TomlTableEntry;
    using TomlList = std::vector<TomlValue>;
    /// In the order of their keys.
    using TomlTable = std::vector<TomlTableEntry>;
    /// No key has a use for one.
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

    /// Null if it is of another type.
    template <class T>
    [[nodiscard]] const T* as() const {
        if constexpr (is_shared<T>) {
            const auto* shared = std::get_if<std::shared_ptr<const T>>(&data_);
            return shared != nullptr ? shared->get() : nullptr;
        } else {
            return std::get_if<T>(&data_);
        }
    }
    // These are empty if it is of another type.
    [[nodiscard]] std::span<const TomlTableEntry> entries() const;
    [[nodiscard]] std::span<const TomlValue> elements() const;
    [[nodiscard]] std::string_view text() const;

    /// Null if this is not a table, or lacks the key.
    [[nodiscard]] const TomlValue* find(std::string_view key) const;
    /// The value under a key or at a place in a list, or failing that this one: something to point at.
    [[nodiscard]] const TomlValue& operator[](std::string_view key) const;
    [[nodiscard]] const TomlValue& operator[](std::size_t index) const;
    /// "a number", "a table" and so on.
    [[nodiscard]] std::string_view type_name() const;
    /// Where a character of a string stands in the file, if the string is on one line.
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

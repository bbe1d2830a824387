#pragma once

#include "game/content/problems.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace game::content {

/// A piece of TOML that remembers where it was written, through any patching and extending. It never
/// changes and its copies share their contents, so a definition pays only for what it does not inherit.
class Value {
public:
    struct Entry;
    using List = std::vector<Value>;
    /// In the order of their keys.
    using Table = std::vector<Entry>;
    /// No key has a use for one.
    struct Date {};

    Value() = default;
    template <class T>
    Value(T contents, Origin written) : origin{written} {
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
    [[nodiscard]] std::span<const Entry> entries() const;
    [[nodiscard]] std::span<const Value> elements() const;
    [[nodiscard]] std::string_view text() const;

    /// Null if this is not a table, or lacks the key.
    [[nodiscard]] const Value* find(std::string_view key) const;
    /// The value under a key or at a place in a list, or failing that this one: something to point at.
    [[nodiscard]] const Value& operator[](std::string_view key) const;
    [[nodiscard]] const Value& operator[](std::size_t place) const;
    /// "a number", "a table" and so on.
    [[nodiscard]] std::string_view what() const;
    /// Where a character of a string stands in the file, if the string is on one line.
    [[nodiscard]] Origin origin_at(std::size_t offset) const;

    Origin origin;

private:
    template <class T>
    static constexpr bool is_shared = std::is_class_v<T> && !std::is_empty_v<T>;

    std::variant<Date, std::shared_ptr<const Table>, std::shared_ptr<const List>,
                 std::shared_ptr<const std::string>, std::int64_t, double, bool>
        data_;
};

struct Value::Entry {
    std::string key;
    Origin origin;
    Value value;
};

} // namespace game::content

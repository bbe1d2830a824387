#pragma once

#include "game/content/problems.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace game::content {

/// A piece of TOML that remembers where it was written, through any patching and extending.
struct Value {
    struct Entry;
    using List = std::vector<Value>;
    using Table = std::vector<Entry>;
    /// A fraction or a date, for which no key has a use.
    struct Foreign {
        std::string_view what;
    };

    std::variant<Table, List, std::string, std::int64_t, bool, Foreign> data;
    Origin origin;

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&data);
    }
    /// Null if this is not a table, or lacks the key.
    [[nodiscard]] const Value* find(std::string_view key) const;
    /// "a number", "a table" and so on.
    [[nodiscard]] std::string_view what() const;

    /// Tables merge key by key, and any other value replaces.
    void merge(const Value& over);
    void erase(std::string_view key);
};

struct Value::Entry {
    std::string key;
    Origin origin;
    Value value;
};

std::optional<Value> parse(const Source& source, Problems& problems);

} // namespace game::content

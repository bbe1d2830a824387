#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace ecs {

/// Thrown when deserialization fails: the bytes are truncated, malformed, or need more memory than
/// `Dialect::memory` allows.
class Unreadable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A struct that holds an index into a table outside the world, such as a catalog of monster types. `kind()` names
/// the table, and a negative index means "none". A link is serialized as the entry's name, because the table may be
/// numbered differently when the data is loaded.
template <class T>
concept Link = requires(T link) {
    { T::kind() } -> std::convertible_to<std::string_view>;
    { link.index } -> std::convertible_to<int>;
};

/// Options for serialization: callbacks that convert between table indices and the names that are saved for them, a
/// callback that translates old names to new ones, and a memory limit.
struct Dialect {
    /// Returns the name to save in place of a `Link`, which is an index into a table outside the world. Required
    /// only if the data contains links.
    std::function<std::string_view(std::string_view kind, int index)> name_of{};
    /// Converts a saved name back to a `Link` index (an index into a table outside the world). Returns -1 if the
    /// table no longer has that name. Required only if the data contains links.
    std::function<int(std::string_view kind, std::string_view name)> index_of{};
    /// An optional migration hook that returns the current name for a stored name. For a field, `owner` is the name
    /// of its struct. For an enum value or a variant alternative, `owner` is the name of the field. For a component
    /// or a resource, `owner` is empty.
    std::function<std::string_view(std::string_view owner, std::string_view name)> renamed{};
    /// The approximate memory limit for deserialization, in bytes. Data that needs more throws `Unreadable`.
    std::size_t memory = std::size_t{1} << 30U;
};

} // namespace ecs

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

/// Options for serialization: index-to-name hooks for links, a hook for renames, and a memory limit.
struct Dialect {
    /// Returns the name to store for a link's index. Required only if the data contains links.
    std::function<std::string_view(std::string_view kind, int index)> name_of{};
    /// Returns the current index for a link's stored name, or -1 if that name no longer exists. Required only if
    /// the data contains links.
    std::function<int(std::string_view kind, std::string_view name)> index_of{};
    /// An optional migration hook that returns the current name for a stored name. For a field, `owner` is the name
    /// of its struct. For an enum value or a variant alternative, `owner` is the name of the field. For a component
    /// or a resource, `owner` is empty.
    std::function<std::string_view(std::string_view owner, std::string_view name)> renamed{};
    /// The approximate memory limit for deserialization, in bytes. Data that needs more throws `Unreadable`.
    std::size_t memory = std::size_t{1} << 30U;
};

} // namespace ecs

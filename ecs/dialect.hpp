#pragma once

#include <concepts>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace ecs {

/// Bytes that are cut short, malformed, or ask for more memory than is allowed.
class Unreadable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A number that stands for something outside the world, such as an entry of a catalog; less than zero for
/// nothing. It is stored by name, since the numbers may be others when it is read.
template <class T>
concept Link = requires(T link) {
    { T::kind() } -> std::convertible_to<std::string_view>;
    { link.index } -> std::convertible_to<int>;
};

/// What the program knows, and stored bytes do not.
struct Dialect {
    /// These two are needed only if there are links. A name that now means nothing gives -1.
    std::function<std::string_view(std::string_view kind, int index)> name_of{};
    std::function<int(std::string_view kind, std::string_view name)> index_of{};
    /// The migration hook: what a stored name is called now. `owner` is the name of a field's struct, or of the
    /// field that holds an enum or a variant, or is empty for a component or a resource.
    std::function<std::string_view(std::string_view owner, std::string_view name)> renamed{};
    /// Reading stops before it takes more bytes of memory than about this.
    std::size_t memory = std::size_t{1} << 30U;
};

} // namespace ecs

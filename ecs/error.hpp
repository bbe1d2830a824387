#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>

namespace ecs {

/// Thrown when the library is used incorrectly. The rejected operation has changed nothing. A call that performs
/// many operations, such as `Dispatcher::run`, does not undo the earlier ones.
class Error : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

namespace detail {

/// Checks that would slow a hot loop run only in debug builds, or with `ECS_CHECKED` defined.
#if defined(ECS_CHECKED) || !defined(NDEBUG)
inline constexpr bool checks_enabled = true;
#else
inline constexpr bool checks_enabled = false;
#endif

/// Throws an `Error` whose message is the concatenation of `parts`.
[[noreturn, gnu::cold]] void throw_error(std::initializer_list<std::string_view> parts);

} // namespace detail
} // namespace ecs

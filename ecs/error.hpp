#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>

namespace ecs {

/// A misuse of the library. The operation that throws it has changed nothing.
class Error : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

namespace detail {

/// Checks that would slow a hot loop run only in debug builds, or with `ECS_CHECKED` defined.
#if defined(ECS_CHECKED) || !defined(NDEBUG)
inline constexpr bool checked = true;
#else
inline constexpr bool checked = false;
#endif

/// Throws an `Error` whose message is the parts, joined.
[[noreturn, gnu::cold]] void refuse(std::initializer_list<std::string_view> parts);

} // namespace detail
} // namespace ecs

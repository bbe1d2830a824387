#pragma once

#include <type_traits>

namespace ecs {

/// The ECS reads a type's options from its static members: `tracked`, `stable`, `shared`, `about` and `fields`. For
/// a type that you cannot edit, specialize `Traits` before the type's first use, and declare the members there:
///
///     template <>
///     struct ecs::Traits<glm::vec2> {
///         static constexpr bool tracked = true;
///     };
template <class T>
struct Traits {
    using NotSpecialized = T;
};

namespace detail {

template <class T>
concept HasOwnTraits = requires { typename Traits<std::remove_cv_t<T>>::NotSpecialized; };

/// The class whose static members are the options of `T`.
template <class T>
using TraitsOf = std::conditional_t<HasOwnTraits<T>, T, Traits<std::remove_cv_t<T>>>;

} // namespace detail
} // namespace ecs

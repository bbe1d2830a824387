#pragma once

#include "ecs/entity.hpp"

#include <concepts>
#include <type_traits>

namespace ecs {

/// Any movable struct is a component. An empty one is a tag, and takes no storage.
template <class T>
concept Component = std::is_class_v<T> && !std::is_const_v<T> && std::movable<T>;

/// `static constexpr bool tracked = true;` in a component enables `Added`, `Changed` and `Removed`
/// for it, at 17 bytes each. Handing out a mutable reference counts as a change.
template <class T>
concept Tracked = T::tracked;

/// `static constexpr bool stable = true;` in a component keeps each one at its address until it is
/// removed, at the cost of a pointer to follow.
template <class T>
concept Stable = T::stable;

/// The event sent when a tracked component leaves an entity, by removal or by destruction.
template <class T>
struct Removed {
    Entity entity;
};

} // namespace ecs

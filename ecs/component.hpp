#pragma once

#include "ecs/entity.hpp"
#include "ecs/traits.hpp"

#include <concepts>
#include <tuple>
#include <type_traits>

namespace ecs {

/// Any struct can be a component. An empty struct is a tag, and no value is stored for it.
template <class T>
concept Component = std::is_class_v<T> && !std::is_const_v<T> && std::destructible<T>;

/// True for a component that declares `static constexpr bool tracked = true;`. This turns on change detection
/// (`Added`, `Changed` and `Removed`) and costs 17 bytes per component. Getting a mutable reference counts as a
/// change, even if nothing is written.
template <class T>
concept Tracked = std::bool_constant<detail::TraitsOf<T>::tracked>::value;

/// True for a component that declares `static constexpr bool stable = true;`. Such a component keeps its address
/// until it is removed. Each access costs one extra pointer dereference.
template <class T>
concept Stable = std::bool_constant<detail::TraitsOf<T>::stable>::value;

/// True for a component whose values are stored in one array. The others are tags, `stable` components, and
/// components that cannot be moved without a risk of exceptions. The last are stored as if they were `stable`, so
/// reordering a pool never throws.
template <class T>
concept Packed = !std::is_empty_v<T> && !Stable<T> && std::is_nothrow_move_constructible_v<T> &&
                 std::is_nothrow_move_assignable_v<T>;

namespace detail {

template <class T>
inline constexpr bool is_bundle = false;
template <class... Parts>
inline constexpr bool is_bundle<std::tuple<Parts...>> = true;

} // namespace detail

/// The event that is sent when a tracked component `T` is removed from an entity, or its entity is destroyed. Read
/// it with `Reader<Removed<T>>`. The entity may be dead by then.
template <class T>
struct Removed {
    Entity entity;
};

} // namespace ecs

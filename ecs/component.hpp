#pragma once

#include "ecs/entity.hpp"

#include <concepts>
#include <type_traits>

namespace ecs {

/// Any movable struct can be a component. An empty struct is a tag, and no value is stored for it.
template <class T>
concept Component = std::is_class_v<T> && !std::is_const_v<T> && std::movable<T>;

/// True for a component that declares `static constexpr bool tracked = true;`. This turns on change detection
/// (`Added`, `Changed` and `Removed`) and costs 17 bytes per component. Getting a mutable reference counts as a
/// change, even if nothing is written.
template <class T>
concept Tracked = T::tracked;

/// True for a component that declares `static constexpr bool stable = true;`. Such a component keeps its address
/// until it is removed. Each access costs one extra pointer dereference.
template <class T>
concept Stable = T::stable;

/// The event that is sent when a tracked component `T` is removed from an entity, or its entity is destroyed. Read
/// it with `Reader<Removed<T>>`. The entity may be dead by then.
template <class T>
struct Removed {
    Entity entity;
};

} // namespace ecs

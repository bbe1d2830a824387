#pragma once

// Query terms: the template arguments of a `View` or `Group`. A plain `T` or `const T` requires that component, and
// yields a reference to it unless it is a tag. The types in this file are the other kinds of term.

#include "ecs/component.hpp"

namespace ecs {

/// An optional component. Yields a pointer, which is null if the entity has no `T`.
template <class T>
struct Maybe;

/// Matches only entities that have a `T`. Yields nothing.
template <class T>
struct With;

/// Matches only entities that do not have a `T`. Yields nothing.
template <class T>
struct Without;

/// Matches only entities whose `T` was added since this system last ran. `T` must be `tracked`. Yields nothing.
template <class T>
struct Added;

/// Matches only entities whose `T` was added or changed since this system last ran. `T` must be `tracked`. Yields
/// nothing.
template <class T>
struct Changed;

/// Makes the query also match entities that have the `Disabled` tag.
struct EvenDisabled;

/// A term for groups only. Works like `T`, and also lets the group reorder the pool of `T`, to keep the group's
/// members at the front.
template <class T>
struct Own;

} // namespace ecs

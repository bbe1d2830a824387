#pragma once

// Query terms: the template arguments of a `View` or `Group`. A plain `T` or `const T` requires that component, and
// yields a reference to it unless it is a tag. The types in this file are the other kinds of term.

#include "ecs/component.hpp"

namespace ecs {

/// A query term for an optional component. The loop receives a pointer, which is null if the entity has no `T`.
template <class T>
struct Maybe;

/// A query filter that matches only entities that have a `T`. The loop does not receive the component.
template <class T>
struct With;

/// A query filter that matches only entities that do not have a `T`. It passes no value to the loop.
template <class T>
struct Without;

/// A query filter that matches only entities whose `T` was added since this system last ran. `T` must declare
/// `tracked = true`. The loop does not receive the component.
template <class T>
struct Added;

/// A query filter that matches only entities whose `T` was added or changed since this system last ran. `T` must
/// declare `tracked = true`. The loop does not receive the component.
template <class T>
struct Changed;

/// Makes the query also match entities that have the `Disabled` tag.
struct EvenDisabled;

/// A query term that only a `Group` accepts. It requires the component `T`, as a plain `T` does. It also lets the
/// group reorder the array of all `T` components, to keep those of the group's members at the front.
template <class T>
struct Own;

} // namespace ecs

#pragma once

// The terms of a view or group. A plain `T` or `const T` requires the component and yields a
// reference to it; these say the rest.

#include "ecs/component.hpp"

namespace ecs {

/// Yields a pointer, which is null where the entity lacks the component.
template <class T>
struct Maybe;

/// Requires the component, and yields nothing.
template <class T>
struct With;

/// Forbids the component.
template <class T>
struct Without;

/// Requires that a tracked component was added since this system last ran.
template <class T>
struct Added;

/// Requires that a tracked component was added or changed since this system last ran.
template <class T>
struct Changed;

/// Lets disabled entities match too.
struct EvenDisabled;

/// In a group: as `T`, and the group keeps its members at the front of that pool.
template <class T>
struct Own;

} // namespace ecs

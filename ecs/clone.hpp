#pragma once

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace detail {

/// Copies the components of one pool that are not trivially copyable.
struct ComponentCopier {
    const ComponentPoolBase* pool;
    void (*copy)(World& world, Entity from, Entity to);
};

Entity clone(World& world, Entity original, std::span<const ComponentCopier> copiers);

} // namespace detail

/// Copies an entity with its components and all its descendants, and returns the copy. If the original has a
/// parent, the copy becomes that parent's last child. An `Entity` inside a component is copied as it is, so it
/// still refers to the original. The `on_add` listeners are called.
///
/// C++ cannot tell reliably whether a type can be copied. So list in `Cs` each component type that is not trivially
/// copyable, such as one with a string. Throws `Error` if the original is dead or has such a type that is not
/// listed. If anything throws, no copy remains.
template <Component... Cs>
Entity clone(World& world, Entity original) {
    const std::array<detail::ComponentCopier, sizeof...(Cs)> copiers{
        detail::ComponentCopier{&detail::registry_of(world).pool<Cs>(),
                                [](World& in, Entity from, Entity to) { in.add(to, in.get<const Cs>(from)); }}...};
    return detail::clone(world, original, copiers);
}

} // namespace ecs

#pragma once

// Makes views over several pools as fast as groups, without owning the pools.
//
// A view reads plain arrays wherever its pools have the same entities next to each other. `tidy` brings that about
// for all views at once: it sorts the entities of each pool by which of the listed components they have.
//
//     before   Position [ 1 2 3 4 5 ]      after   Position [ 2 4 | 1 3 5 ]
//              Velocity [ 5 1 3 ]                  Velocity       [ 1 3 5 ]
//
// It is a sort, with the same rules as those in sort.hpp. It is never automatic, because it changes the order of
// loops and invalidates references.

#include "ecs/parameters.hpp"
#include "ecs/sort.hpp"

namespace ecs {

/// Reorders the pools of `Ts`, in linear time.
template <Component... Ts>
void tidy(World& world) {
    static_assert(sizeof...(Ts) <= 32, "tidy takes at most 32 component types");
    const std::array sets{&detail::registry_of(world).pool<Ts>().set()...};
    const auto kind_of = [&](std::uint32_t index) {
        std::uint32_t bits = 0;
        for (const detail::SparseSet* set : sets) {
            bits = 2 * bits + (set->contains(index) ? 1 : 0);
        }
        return bits;
    };
    (detail::registry_of(world).pool<Ts>().before_sort(), ...);
    (detail::sort_by_entity<Ts>(world, kind_of), ...);
}

/// A system that calls `tidy<Ts...>` whenever the number of components that were added and removed since the last
/// time reaches an eighth of those in the pools. So each change costs at most the sorting of eight components, and
/// a world that does not change costs nothing.
template <Component... Ts>
void keep_tidy(World& world, Local<std::uint64_t> changes_at_last_tidy) {
    const std::uint64_t changes = (detail::registry_of(world).pool<Ts>().change_count() + ...);
    if ((changes - *changes_at_last_tidy) * 8 > (detail::registry_of(world).pool<Ts>().set().size() + ...)) {
        *changes_at_last_tidy = changes;
        tidy<Ts...>(world);
    }
}

} // namespace ecs

#pragma once

#include "ecs/detail/query.hpp"

#include <span>

namespace ecs {

/// A query for the entities that match all of `Terms` (see terms.hpp). Get one from `World::view`, or take it as a
/// system parameter.
///
///     void move(ecs::View<Position, const Velocity, ecs::Without<Frozen>> movers) {
///         for (auto [entity, position, velocity] : movers) {
///             position.x += velocity.x;
///         }
///     }
///
/// A view iterates over its smallest required pool, and looks up each entity in the other pools. It stores no list
/// of entities, so it is cheap to copy, is never out of date, and does not slow down adding or removing components.
///
/// A loop over `world.view()` may create, destroy, add, remove and sort. Each entity that was in the iterated pool
/// at the start is visited once, if it matches when the loop reaches it. No other entity is visited. The references
/// that the loop hands out stay valid until the loop ends or their components are removed. A system that takes a
/// view as a parameter must use `Commands` for such changes.
///
/// A view is a standard input range, so `std::ranges` algorithms and `std::views` accept it.
///
/// The members are documented in detail/query.hpp: `begin`, `end`, `each`, `empty`, `count`, `single`, `contains`,
/// `get` and `find`.
template <class... Terms>
class View : public detail::Query<Terms...> {
    static_assert(!(detail::QueryTermTraits<Terms>::owned || ...), "only a Group can own a component");

public:
    using detail::Query<Terms...>::Query;
};

/// A query with the same members as `View`, but its list of matching entities is updated whenever components are
/// added or removed. Iteration is faster, because it never visits an entity that does not match. For each `Own<T>`
/// term, the members' components are at the front of the pool of `T`, in the same order, like parallel arrays.
///
/// When an entity joins or leaves the group, the owned pools are reordered, which invalidates references into them.
/// Two groups may own the same component only if one of them has all the terms of the other.
template <class... Terms>
class Group : public detail::Query<Terms...> {
    static_assert(!((detail::QueryTermTraits<Terms>::tested_tick != nullptr) || ...),
                  "Added and Changed belong in a View");

public:
    using detail::Query<Terms...>::Query;

    /// Returns the number of entities in the group, in constant time.
    [[nodiscard]] std::size_t count() const { return this->membership().size(); }

    /// Returns the members' components of the owned type `T` as one array, in iteration order. `T` must be
    /// `Packed`. If `T` is tracked and not const, all of them are marked as changed, in linear time. The span is
    /// valid until the group's members change, or the pool gains or loses a component.
    template <class T>
    [[nodiscard]] std::span<T> span() const {
        using Stored = std::remove_const_t<T>;
        static_assert(((detail::QueryTermTraits<Terms>::owned &&
                        std::is_same_v<typename detail::QueryTermTraits<Terms>::Stored, Stored>) ||
                       ...),
                      "only an owned component has a span");
        static_assert(Packed<Stored>,
                      "a span needs a component that is not a tag or stable, and whose moves are noexcept");
        auto& pool = this->template pool_of<T>();
        if (!pool.storage().is_contiguous()) {
            detail::throw_error(
                {"no span of ", detail::type_of<Stored>.name, " exists inside a loop that changed its pool"});
        }
        if constexpr (Tracked<Stored> && !std::is_const_v<T>) {
            for (std::size_t at = 0; at < count(); ++at) {
                pool.change_ticks().mark_changed(at, this->ticks().now);
            }
        }
        return {pool.storage().data(), count()};
    }
};

} // namespace ecs

// The iterators of a query do not refer to it.
template <class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<ecs::View<Terms...>> = true;
template <class... Terms>
inline constexpr bool std::ranges::enable_borrowed_range<ecs::Group<Terms...>> = true;

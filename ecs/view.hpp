#pragma once

#include "ecs/detail/query.hpp"

namespace ecs {

/// The entities that match all of `Terms`, found by walking the smallest required pool. A view
/// stores nothing, and costs nothing when components come and go.
///
///     for (auto [entity, position, velocity] : view) { ... }
///
/// The body of a loop may create, destroy, add, remove and sort as it likes. Each entity that was
/// in the walked pool at the start is visited once if it matches when its turn comes, and no other.
/// A reference to a component lasts until its pool next gains or loses one, or is reordered.
///
/// Members: `begin`, `end`, `each`, `empty`, `count`, `single`, `contains`, `get` and `find`.
template <class... Terms>
class View : public detail::Query<Terms...> {
    static_assert(!(detail::Term<Terms>::owned || ...), "only a Group can own a component");

public:
    using detail::Query<Terms...>::Query;
};

/// A view whose members are kept listed as components come and go, so that iterating never meets
/// a mismatch. For each `Own<T>` they are the front of that pool, in one order: plain arrays.
///
/// Two groups may own the same component only if one has all the terms of the other.
template <class... Terms>
class Group : public detail::Query<Terms...> {
    static_assert(!(detail::Term<Terms>::dated || ...), "Added and Changed belong in a View");

public:
    using detail::Query<Terms...>::Query;

    [[nodiscard]] std::size_t count() const { return this->grouping().size(); }

    /// The members' components of one owned type, in the order of iteration.
    template <class T>
    [[nodiscard]] std::span<T> span() const {
        using Stored = std::remove_const_t<T>;
        static_assert(
            ((detail::Term<Terms>::owned && std::is_same_v<typename detail::Term<Terms>::Stored, Stored>) || ...),
            "only an owned component has a span");
        static_assert(!Stable<Stored> && !std::is_empty_v<Stored>, "tags and stable components are not packed");
        auto& pool = this->template pool_of<T>();
        if constexpr (Tracked<Stored> && !std::is_const_v<T>) {
            for (std::size_t at = 0; at < count(); ++at) {
                static_cast<void>(pool.write(at, this->ticks().now));
            }
        }
        return {pool.data(), count()};
    }
};

} // namespace ecs

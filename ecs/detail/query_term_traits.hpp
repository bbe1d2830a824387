#pragma once

#include "ecs/detail/component_pool.hpp"
#include "ecs/terms.hpp"

namespace ecs::detail {

/// Whether a query term requires its component, excludes it, or accepts entities with and without it.
enum class ComponentRequirement { required, excluded, optional };
/// Whether a query term or system parameter reads its data, writes it, or does neither.
enum class AccessMode { none, read, write };

/// Defines how a query term behaves: `matches` tests an entity, and `fetch` returns the value to yield. Both take
/// the position of the entity's component in the pool, or `absent`. This primary template handles a plain `T` or
/// `const T`.
template <class T>
struct QueryTermTraits {
    using Stored = std::remove_const_t<T>;
    static_assert(Component<Stored>, "a term is a component, or one of those in ecs/terms.hpp");

    static constexpr ComponentRequirement presence = ComponentRequirement::required;
    static constexpr AccessMode mode = std::is_const_v<T> ? AccessMode::read : AccessMode::write;
    static constexpr bool yields = !std::is_empty_v<T>;
    static constexpr bool owned = false;
    /// True for the query filters `Added` and `Changed`, which compare timestamps. Whether an entity passes them
    /// can change even when no component is added or removed.
    static constexpr bool filters_by_tick = false;

    static bool matches(ComponentPool<Stored>& /*pool*/, std::uint32_t at, SystemTicks /*ticks*/) {
        return at != absent;
    }
    static T& fetch(ComponentPool<Stored>& pool, std::size_t at, SystemTicks ticks) {
        return pool.template read_or_write<T>(at, ticks.now);
    }
};

template <class T>
struct QueryTermTraits<Own<T>> : QueryTermTraits<T> {
    static constexpr bool owned = true;
};

template <class T>
struct QueryTermTraits<Maybe<T>> : QueryTermTraits<T> {
    using Stored = std::remove_const_t<T>;
    static constexpr ComponentRequirement presence = ComponentRequirement::optional;
    static constexpr bool yields = true;

    static bool matches(ComponentPool<Stored>& /*pool*/, std::uint32_t /*at*/, SystemTicks /*ticks*/) {
        return true;
    }
    static T* fetch(ComponentPool<Stored>& pool, std::size_t at, SystemTicks ticks) {
        return at == absent ? nullptr : &QueryTermTraits<T>::fetch(pool, at, ticks);
    }
};

template <class T>
struct QueryTermTraits<With<T>> : QueryTermTraits<T> {
    static constexpr AccessMode mode = AccessMode::none;
    static constexpr bool yields = false;
};

template <class T>
struct QueryTermTraits<Without<T>> : QueryTermTraits<With<T>> {
    static constexpr ComponentRequirement presence = ComponentRequirement::excluded;
    static bool matches(ComponentPool<T>& /*pool*/, std::uint32_t at, SystemTicks /*ticks*/) {
        return at == absent;
    }
};

template <>
struct QueryTermTraits<EvenDisabled> : QueryTermTraits<Maybe<const Disabled>> {
    static constexpr AccessMode mode = AccessMode::none;
    static constexpr bool yields = false;
};

/// The shared implementation of the query filters `Added` and `Changed`. `TickField` selects which of a component's
/// two timestamps to compare: when it was added, or when it last changed.
template <class T, Tick ComponentTicks::*TickField>
struct ChangeFilterTerm : QueryTermTraits<const T> {
    static_assert(Tracked<T>, "Added and Changed need `static constexpr bool tracked = true;` in the component");
    static constexpr bool yields = false;
    static constexpr bool filters_by_tick = true;

    static bool matches(ComponentPool<T>& pool, std::uint32_t at, SystemTicks ticks) {
        return at != absent && is_newer(pool.change_ticks()[at].*TickField, ticks.last_run);
    }

    /// Applies this `Added` or `Changed` filter to `count` consecutive components (at most 64), starting at
    /// position `first` in the pool. Returns a mask with one bit set for each component that passes.
    static std::uint64_t match_mask(ComponentPool<T>& pool, std::size_t first, std::size_t count, Tick since) {
        const ChangeTicks& change_ticks = pool.change_ticks();
        std::uint64_t bits = 0;
        for (std::size_t at = first, next = first; at < first + count; at = next) {
            next = std::min(at - at % ChangeTicks::chunk_size + ChangeTicks::chunk_size, first + count);
            for (at = change_ticks.chunk_changed_since(at, since) ? at : next; at < next; ++at) {
                bits |= std::uint64_t{is_newer(change_ticks[at].*TickField, since)} << (at - first);
            }
        }
        return bits;
    }
};

template <class T>
struct QueryTermTraits<Added<T>> : ChangeFilterTerm<T, &ComponentTicks::added> {};

template <class T>
struct QueryTermTraits<Changed<T>> : ChangeFilterTerm<T, &ComponentTicks::changed> {};

} // namespace ecs::detail

#pragma once

#include "ecs/detail/pool.hpp"
#include "ecs/terms.hpp"

namespace ecs::detail {

enum class Need { present, missing, either };
enum class Use { none, read, write };

/// What a term asks of an entity and hands back, given the position of its component in the pool.
template <class T>
struct Term {
    using Stored = std::remove_const_t<T>;
    static_assert(Component<Stored>, "a term is a component, or one of those in ecs/terms.hpp");

    static constexpr Need need = Need::present;
    static constexpr Use use = std::is_const_v<T> ? Use::read : Use::write;
    static constexpr bool yields = !std::is_empty_v<T>;
    static constexpr bool owned = false;
    /// Whether the answer can change with no component added or removed.
    static constexpr bool dated = false;

    static bool accepts(Pool<Stored>& /*pool*/, std::uint32_t at, Ticks /*ticks*/) { return at != absent; }
    static T& fetch(Pool<Stored>& pool, std::size_t at, Ticks ticks) {
        return pool.template access<T>(at, ticks.now);
    }
};

template <class T>
struct Term<Own<T>> : Term<T> {
    static constexpr bool owned = true;
};

template <class T>
struct Term<Maybe<T>> : Term<T> {
    using Stored = std::remove_const_t<T>;
    static constexpr Need need = Need::either;
    static constexpr bool yields = true;

    static bool accepts(Pool<Stored>& /*pool*/, std::uint32_t /*at*/, Ticks /*ticks*/) { return true; }
    static T* fetch(Pool<Stored>& pool, std::size_t at, Ticks ticks) {
        return at == absent ? nullptr : &Term<T>::fetch(pool, at, ticks);
    }
};

template <class T>
struct Term<With<T>> : Term<T> {
    static constexpr Use use = Use::none;
    static constexpr bool yields = false;
};

template <class T>
struct Term<Without<T>> : Term<With<T>> {
    static constexpr Need need = Need::missing;
    static bool accepts(Pool<T>& /*pool*/, std::uint32_t at, Ticks /*ticks*/) { return at == absent; }
};

template <>
struct Term<EvenDisabled> : Term<Maybe<const Disabled>> {
    static constexpr Use use = Use::none;
    static constexpr bool yields = false;
};

template <class T, Tick Stamps::*Stamp>
struct DatedTerm : Term<const T> {
    static_assert(Tracked<T>, "Added and Changed need `static constexpr bool tracked = true;` in the component");
    static constexpr bool yields = false;
    static constexpr bool dated = true;

    static bool accepts(Pool<T>& pool, std::uint32_t at, Ticks ticks) {
        return at != absent && later(pool.dates()[at].*Stamp, ticks.last_run);
    }

    /// A bit for each of `count` components side by side that it accepts.
    static std::uint64_t accepts_each(Pool<T>& pool, std::size_t first, std::size_t count, Tick since) {
        const Dates& dates = pool.dates();
        std::uint64_t bits = 0;
        for (std::size_t at = first, next = first; at < first + count; at = next) {
            next = std::min(at - at % Dates::run + Dates::run, first + count);
            for (at = dates.stirred(at, since) ? at : next; at < next; ++at) {
                bits |= std::uint64_t{later(dates[at].*Stamp, since)} << (at - first);
            }
        }
        return bits;
    }
};

template <class T>
struct Term<Added<T>> : DatedTerm<T, &Stamps::added> {};

template <class T>
struct Term<Changed<T>> : DatedTerm<T, &Stamps::changed> {};

} // namespace ecs::detail

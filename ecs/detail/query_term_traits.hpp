#pragma once

#include "ecs/detail/component_pool.hpp"
#include "ecs/detail/query_loop.hpp"
#include "ecs/terms.hpp"

namespace ecs::detail {

/// Whether a query term or system parameter reads its data, writes it, or does neither.
enum class AccessMode { none, read, write };

/// Says what a query term matches, and what it gives to the loop. This primary template handles a plain `T` or
/// `const T`.
template <class T>
struct QueryTermTraits {
    using Stored = std::remove_const_t<T>;
    using Value = T;
    using Yielded = T&;
    static_assert(Component<Stored>, "a term is a component, or one of those in ecs/terms.hpp");

    static constexpr ComponentRequirement presence = ComponentRequirement::required;
    static constexpr AccessMode mode = std::is_const_v<T> ? AccessMode::read : AccessMode::write;
    static constexpr bool yields = !std::is_empty_v<T>;
    static constexpr bool owned = false;
    /// The tick that `Added` or `Changed` tests, and null for all other terms.
    static constexpr Tick ComponentTicks::*tested_tick = nullptr;
};

template <class T>
struct QueryTermTraits<Own<T>> : QueryTermTraits<T> {
    static constexpr bool owned = true;
};

template <class T>
struct QueryTermTraits<Maybe<T>> : QueryTermTraits<T> {
    using Yielded = T*;
    static constexpr ComponentRequirement presence = ComponentRequirement::optional;
    static constexpr bool yields = true;
};

template <class T>
struct QueryTermTraits<With<T>> : QueryTermTraits<T> {
    static constexpr AccessMode mode = AccessMode::none;
    static constexpr bool yields = false;
};

template <class T>
struct QueryTermTraits<Without<T>> : QueryTermTraits<With<T>> {
    static constexpr ComponentRequirement presence = ComponentRequirement::excluded;
};

template <>
struct QueryTermTraits<EvenDisabled> : QueryTermTraits<With<Disabled>> {
    static constexpr ComponentRequirement presence = ComponentRequirement::optional;
};

template <class T, Tick ComponentTicks::*TestedTick>
struct ChangeFilterTerm : QueryTermTraits<const T> {
    static_assert(Tracked<T>, "Added and Changed need `static constexpr bool tracked = true;` in the component");
    static constexpr bool yields = false;
    static constexpr Tick ComponentTicks::*tested_tick = TestedTick;
};

template <class T>
struct QueryTermTraits<Added<T>> : ChangeFilterTerm<T, &ComponentTicks::added> {};

template <class T>
struct QueryTermTraits<Changed<T>> : ChangeFilterTerm<T, &ComponentTicks::changed> {};

/// Points to the component of the row that a loop is on, for term number `N` of a query.
template <std::size_t N, class Term>
class Cursor {
    using Stored = typename Term::Stored;
    static constexpr bool is_optional = Term::presence == ComponentRequirement::optional;

public:
    [[gnu::always_inline]] explicit Cursor(ComponentPool<Stored>& pool) : pool_{&pool} {}

    [[gnu::always_inline]] void start_batch(const QueryLoop& loop) {
        positions_ = loop.positions(N);
        at_ = positions_[0];
        value_ = is_optional && at_ == absent ? nullptr : &pool_->storage()[at_];
    }
    /// Moves to a row of a list. If values are displaced from their array, each list has only one row.
    [[gnu::always_inline]] void move_to(std::size_t row) {
        at_ = positions_[row];
        if constexpr (Packed<Stored>) {
            value_ = is_optional && at_ == absent ? nullptr : pool_->storage().data() + at_;
        } else {
            value_ = is_optional && at_ == absent ? nullptr : &pool_->storage()[at_];
        }
    }
    /// Moves to the next row of a run.
    [[gnu::always_inline]] void step() {
        ++at_;
        value_ += std::is_empty_v<Stored> || (is_optional && value_ == nullptr) ? 0 : 1;
    }

    [[nodiscard, gnu::always_inline]] typename Term::Yielded
    get([[maybe_unused]] const QueryLoop& loop, [[maybe_unused]] Entity entity, [[maybe_unused]] Tick now) const {
        if constexpr (Tracked<Stored> && Term::mode == AccessMode::write) {
            const std::uint32_t at = loop.is_interrupted() ? pool_->find(entity) : at_;
            if (value_ != nullptr && at != absent) {
                pool_->change_ticks().mark_changed(at, now);
            }
        }
        if constexpr (is_optional) {
            return value_;
        } else {
            return *value_;
        }
    }

private:
    ComponentPool<Stored>* pool_;
    typename Term::Value* value_ = nullptr;
    const std::uint32_t* positions_ = nullptr;
    std::uint32_t at_ = 0;
};

} // namespace ecs::detail

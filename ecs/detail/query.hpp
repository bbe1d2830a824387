#pragma once

#include "ecs/detail/group_membership.hpp"
#include "ecs/detail/query_term_traits.hpp"
#include "ecs/workers.hpp"

#include <algorithm>
#include <tuple>

namespace ecs::detail {

/// Returns, as a `std::index_sequence`, the indices of the query's terms (template arguments) that give a value to
/// the loop body. Terms that only filter, such as `Without<T>`, are left out.
template <bool... Yields>
constexpr auto yielding_indices() {
    constexpr auto numbers = [] {
        std::array<std::size_t, (std::size_t{Yields} + ... + 0)> found{};
        std::size_t count = 0;
        std::size_t number = 0;
        for (const bool yields : {Yields...}) {
            if (yields) {
                found[count++] = number;
            }
            ++number;
        }
        return found;
    };
    return [numbers]<std::size_t... I>(std::index_sequence<I...>) {
        return std::index_sequence<numbers()[I]...>{};
    }(std::make_index_sequence<numbers().size()>{});
}

template <class TermIndices, class YieldingIndices, class... Terms>
class BasicQuery;

/// The shared implementation of `View` and `Group`. A `QueryLoop` finds the rows, and this class gives them their
/// types. `I` holds the indices of all terms, and `Y` the indices of the terms that yield a value.
template <std::size_t... I, std::size_t... Y, class... Terms>
class BasicQuery<std::index_sequence<I...>, std::index_sequence<Y...>, Terms...> {
    template <std::size_t N>
    using TermAt = QueryTermTraits<std::remove_pointer_t<std::tuple_element_t<N, std::tuple<Terms*...>>>>;
    template <class T, AccessMode MinMode>
    static constexpr std::size_t terms_using =
        (std::size_t{std::is_same_v<typename QueryTermTraits<Terms>::Stored, T> &&
                     QueryTermTraits<Terms>::mode >= MinMode} +
         ...);
    template <class T>
    static constexpr std::size_t terms_yielding =
        (std::size_t{std::is_same_v<typename QueryTermTraits<Terms>::Stored, T> && QueryTermTraits<Terms>::yields} +
         ...);

    static_assert(((QueryTermTraits<Terms>::presence == ComponentRequirement::required) || ...),
                  "a query must require at least one component");
    static_assert(((terms_yielding<typename QueryTermTraits<Terms>::Stored> <= 1) && ...),
                  "a query yields a component once");

public:
    using Pools = std::array<ComponentPoolBase*, sizeof...(Terms)>;
    /// One query result: a tuple of the entity and a reference or pointer to each requested component. Tags (empty
    /// components) and filters such as `With<T>` add nothing to it.
    using Row = std::tuple<Entity, typename TermAt<Y>::Yielded...>;

    static constexpr bool hides_disabled = terms_using<Disabled, AccessMode::none> == 0;

    /// An input iterator that can be moved but not copied. Its functions are always inlined, so that its members
    /// stay in registers and a run compiles to a plain loop over arrays.
    class Iterator : Cursor<Y, TermAt<Y>>... {
    public:
        using value_type = Row;
        using difference_type = std::ptrdiff_t;

        [[gnu::always_inline]] Iterator(const BasicQuery& query, QueryLoop::Handle loop)
            : Cursor<Y, TermAt<Y>>{query.pool<Y>()}..., loop_{std::move(loop)},
              entities_{&query.state_->entity_table}, now_{query.ticks().now} {
            start_next_batch();
        }
        Iterator(Iterator&&) noexcept = default;
        Iterator& operator=(Iterator&&) noexcept = default;
        [[gnu::always_inline]] ~Iterator() = default;

        [[gnu::always_inline]] Row operator*() const {
            return {entity_, Cursor<Y, TermAt<Y>>::get(*loop_, entity_, now_)...};
        }
        [[gnu::always_inline]] Iterator& operator++() {
            // NOLINTNEXTLINE(bugprone-branch-clone): the branches are alike only in a query with no terms
            if (++row_ < loop_->run_size()) [[likely]] {
                (Cursor<Y, TermAt<Y>>::step(), ...);
            } else if (row_ < loop_->list_size()) [[likely]] {
                (Cursor<Y, TermAt<Y>>::move_to(row_), ...);
            } else {
                start_next_batch();
                return *this;
            }
            entity_ = entities_->at(indices_[row_]);
            return *this;
        }
        void operator++(int) { ++*this; }
        [[gnu::always_inline]] bool operator==(std::default_sentinel_t /*end*/) const { return is_done_; }

        /// Calls `visit` with the values of the current row.
        template <class Visit>
        [[gnu::always_inline]] void call(Visit& visit) const {
            if constexpr (std::is_invocable_v<Visit&, Entity, typename TermAt<Y>::Yielded...>) {
                visit(Entity{entity_}, Cursor<Y, TermAt<Y>>::get(*loop_, entity_, now_)...);
            } else {
                visit(Cursor<Y, TermAt<Y>>::get(*loop_, entity_, now_)...);
            }
        }

    private:
        [[gnu::always_inline]] void start_next_batch() {
            is_done_ = !loop_->next_batch(row_);
            row_ = 0;
            if (!is_done_) {
                (Cursor<Y, TermAt<Y>>::start_batch(*loop_), ...);
                indices_ = loop_->indices();
                entity_ = entities_->at(indices_[0]);
            }
        }

        QueryLoop::Handle loop_;
        const EntityTable* entities_;
        Tick now_;
        std::size_t row_ = 0;
        const std::uint32_t* indices_ = nullptr;
        Entity entity_;
        bool is_done_ = false;
    };

    /// A query with no `ticks` uses those of the world, at the time of each call.
    BasicQuery(SharedWorldState& state, Pools pools, std::optional<SystemTicks> ticks,
               const GroupMembership* membership = nullptr)
        : state_{&state}, pools_{pools}, ticks_{ticks}, membership_{membership} {}

    /// Starts a loop over the matching entities. The iterator stays valid when entities or components are added or
    /// removed. Dereferencing it marks the entity's non-const components as changed, if they are `tracked`.
    [[nodiscard, gnu::always_inline]] Iterator begin() const { return {*this, start_loop()}; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    /// True if no entity matches. Stops searching soon after the first match.
    [[nodiscard]] bool empty() const { return !start_loop()->next_batch(0); }

    /// Returns the number of matching entities. Searches the whole query, so it takes linear time.
    [[nodiscard]] std::size_t count() const {
        std::size_t count = 0;
        for (const QueryLoop::Handle loop = start_loop(); loop->next_batch(0);) {
            count += loop->run_size() + loop->list_size();
        }
        return count;
    }

    /// Returns the only entity that matches the query, together with its components. Throws `Error` unless exactly
    /// one entity matches. Searches the whole query.
    [[nodiscard]] Row single() const {
        if (count() != 1) {
            throw_error({"single() needs exactly one match of ", type_of<std::tuple<Terms*...>>.name});
        }
        return *begin();
    }

    /// True if the entity is alive and matches the query. Costs one lookup for each component type in the query.
    [[nodiscard]] bool contains(Entity entity) const {
        return state_->entity_table.alive(entity) &&
               !(hides_disabled && state_->disabled->contains(entity.index)) && (matches<I>(entity.index) && ...);
    }

    /// Returns one component of an entity. The entity must match the query and have the component. If not, debug
    /// builds and builds with `ECS_CHECKED` throw `Error`; in other builds the behavior is undefined. `T` must be
    /// one of the query's components, and may add `const`. A non-const tracked component is marked as changed.
    template <class T>
    [[nodiscard]] T& get(Entity entity) const {
        if (checks_enabled && !contains(entity)) {
            throw_error({"the entity does not match the query that was asked for its ", type_of<T>.name});
        }
        auto& pool = pool_of<T>();
        return pool.template read_or_write<T>(pool.position(entity), ticks().now);
    }

    /// Like `get`, but returns null if the entity is dead, does not match the query, or lacks the component.
    template <class T>
    [[nodiscard]] T* find(Entity entity) const {
        return contains(entity) && pool_of<T>().set().contains(entity.index) ? &get<T>(entity) : nullptr;
    }

    /// Calls `visit(entity, components...)` for each matching entity, or `visit(components...)` if it does not take
    /// the entity. It is the same loop as a range `for`.
    template <class Visit>
    void each(Visit visit) const {
        for (Iterator row = begin(); row != end(); ++row) {
            row.call(visit);
        }
    }

    /// Like `each(visit)`, but runs in parallel on the worker threads, in no fixed order. `visit` may write only to
    /// the components that it receives. A structural change during the call throws `Error`.
    template <class Visit>
    void each(Workers& workers, Visit visit) const {
        const ScopedValue lock{state_->structure_locked, true};
        constexpr std::size_t rows_per_job = 4096;
        workers.run((start_loop()->size() + rows_per_job - 1) / rows_per_job, [&](std::size_t job) {
            QueryLoop::Handle loop = start_loop();
            loop->restrict_to(job * rows_per_job, (job + 1) * rows_per_job);
            for (Iterator row{*this, std::move(loop)}; row != end(); ++row) {
                row.call(visit);
            }
        });
    }

protected:
    template <class T>
    [[nodiscard]] ComponentPool<std::remove_const_t<T>>& pool_of() const {
        using Stored = std::remove_const_t<T>;
        constexpr AccessMode wanted = std::is_const_v<T> ? AccessMode::read : AccessMode::write;
        static_assert(terms_using<Stored, wanted> != 0,
                      "the query does not give this access to the component: is `const` missing?");
        constexpr std::size_t number =
            std::max({(std::is_same_v<typename QueryTermTraits<Terms>::Stored, Stored> ? I : 0)...});
        return pool<number>();
    }
    [[nodiscard]] const GroupMembership& membership() const { return *membership_; }
    [[nodiscard]] SystemTicks ticks() const { return ticks_ ? *ticks_ : state_->world_ticks(); }

private:
    template <std::size_t N>
    [[nodiscard]] auto& pool() const {
        return static_cast<ComponentPool<typename TermAt<N>::Stored>&>(*pools_[N]);
    }

    template <std::size_t N>
    [[nodiscard]] bool matches(std::uint32_t index) const {
        const std::uint32_t at = pools_[N]->set().find(index);
        if constexpr (TermAt<N>::tested_tick != nullptr) {
            return at != absent &&
                   is_newer(pools_[N]->change_ticks()[at].*TermAt<N>::tested_tick, ticks().last_run);
        }
        return TermAt<N>::presence == ComponentRequirement::optional ||
               (at == absent) == (TermAt<N>::presence == ComponentRequirement::excluded);
    }

    template <std::size_t N>
    [[nodiscard]] LoopTerm loop_term() const {
        using Term = TermAt<N>;
        return {.set = &pools_[N]->set(),
                .presence = Term::presence,
                .is_guaranteed =
                    Term::owned || (Term::presence == ComponentRequirement::excluded && membership_ != nullptr),
                .values = Term::yields ? &pool<N>().storage() : nullptr,
                .ticks = Term::tested_tick != nullptr ? &pools_[N]->change_ticks() : nullptr,
                .tested_tick = Term::tested_tick,
                .is_written = Term::mode == AccessMode::write};
    }

    /// A `Group` walks its list of members, and a `View` walks one of its required pools.
    [[nodiscard]] QueryLoop::Handle start_loop() const {
        const std::array all_terms{
            loop_term<I>()..., LoopTerm{state_->disabled, ComponentRequirement::excluded, membership_ != nullptr}};
        const std::span terms{all_terms.data(), sizeof...(Terms) + (hides_disabled ? 1 : 0)};
        const SparseSet& lead = membership_ != nullptr ? membership_->set() : QueryLoop::choose_lead(terms);
        return QueryLoop::start(*state_, terms, lead, membership_ != nullptr ? membership_->size() : lead.size(),
                                ticks().last_run);
    }

    SharedWorldState* state_;
    Pools pools_;
    std::optional<SystemTicks> ticks_;
    const GroupMembership* membership_;
};

template <class... Terms>
using Query = BasicQuery<std::index_sequence_for<Terms...>,
                         decltype(yielding_indices<QueryTermTraits<Terms>::yields...>()), Terms...>;

} // namespace ecs::detail

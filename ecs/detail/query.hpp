#pragma once

#include "ecs/detail/block_iteration.hpp"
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

/// The shared implementation of `View` and `Group`: iterates over a sparse set, and looks up each entity's
/// components. `I` holds the indices of all terms, and `Y` the indices of the terms that yield a value.
template <std::size_t... I, std::size_t... Y, class... Terms>
class BasicQuery<std::index_sequence<I...>, std::index_sequence<Y...>, Terms...> {
    static constexpr std::size_t term_count = sizeof...(Terms);
    static constexpr std::array<ComponentRequirement, term_count> presences{QueryTermTraits<Terms>::presence...};
    static constexpr std::array<bool, term_count> owned{QueryTermTraits<Terms>::owned...};
    using Positions = std::array<std::uint32_t, term_count>;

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
    using Pools = std::array<ComponentPoolBase*, term_count>;
    /// One query result: a tuple of the entity and a reference or pointer to each requested component. Tags (empty
    /// components) and filters such as `With<T>` add nothing to it.
    using Row = std::tuple<Entity, decltype(TermAt<Y>::fetch(
                                       std::declval<ComponentPool<typename TermAt<Y>::Stored>&>(), 0, {}))...>;

    static constexpr bool hides_disabled = terms_using<Disabled, AccessMode::none> == 0;

    class QueryIterator {
    public:
        explicit QueryIterator(const BasicQuery& query) : query_{&query}, loop_{query.start_loop()} { seek(); }
        Row operator*() const { return query_->row(entity_, positions_); }
        void operator++() {
            ++at_;
            seek();
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return at_ == loop_.size(); }

    private:
        void seek() {
            while (at_ < loop_.size() && !query_->match_row(loop_, at_, entity_, positions_)) {
                ++at_;
            }
        }

        const BasicQuery* query_;
        QueryLoop loop_;
        std::size_t at_ = 0;
        Entity entity_;
        Positions positions_{};
    };

    BasicQuery(SharedWorldState& state, Pools pools, SystemTicks ticks, const GroupMembership* membership = nullptr)
        : state_{&state}, pools_{pools}, ticks_{ticks}, membership_{membership} {}

    /// Starts a loop over the matching entities. The iterator cannot be copied, and the query must outlive it. It
    /// stays valid when entities or components are added or removed. Dereferencing it marks the entity's non-const
    /// components as changed, if their types have change detection (are `tracked`).
    [[nodiscard]] QueryIterator begin() const { return QueryIterator{*this}; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    /// True if no entity matches. Stops searching at the first match.
    [[nodiscard]] bool empty() const { return begin() == end(); }

    /// Returns the number of matching entities. Iterates over the whole query, so it takes linear time.
    [[nodiscard]] std::size_t count() const {
        std::size_t count = 0;
        for (QueryIterator at = begin(); at != end(); ++at) {
            ++count;
        }
        return count;
    }

    /// Returns the only entity that matches the query, together with its components. Throws `Error` unless exactly
    /// one entity matches. Iterates over the whole query.
    [[nodiscard]] Row single() const {
        if (count() != 1) {
            throw_error({"single() needs exactly one match of ", type_of<std::tuple<Terms*...>>.name});
        }
        return *begin();
    }

    /// True if the entity is alive and matches the query. Costs one lookup for each component type in the query.
    [[nodiscard]] bool contains(Entity entity) const {
        const auto find_unless_optional = [&](std::size_t term) {
            return presences[term] == ComponentRequirement::optional ? absent
                                                                     : pools_[term]->set().find(entity.index);
        };
        return is_visible(entity) && matches({find_unless_optional(I)...});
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

    /// Calls `visit(entity, components...)` for each matching entity. The order and the rules for changing the
    /// world are the same as in a range `for`, but `each` is faster because it looks up rows in blocks.
    template <class Visit>
    void each(Visit visit) const {
        const QueryLoop loop = start_loop();
        visit_rows(loop, 0, loop.size(), visit);
    }

    /// Like `each(visit)`, but runs in parallel on the worker threads, in no fixed order. `visit` may write only to
    /// the components that it receives. A structural change during the call throws `Error`.
    template <class Visit>
    void each(Workers& workers, Visit visit) const {
        const StructuralChangeLock lock{*state_};
        const QueryLoop loop = start_loop();
        constexpr std::size_t rows_per_job = 16 * Blocks::block_size;
        workers.run((loop.size() + rows_per_job - 1) / rows_per_job, [&](std::size_t job) {
            visit_rows(loop, job * rows_per_job, std::min(loop.size(), (job + 1) * rows_per_job), visit);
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
    [[nodiscard]] SystemTicks ticks() const {
        return {ticks_.last_run, ticks_.use_world_tick ? state_->current_tick : ticks_.now};
    }

private:
    using Blocks = BlockIteration<BasicQuery, std::index_sequence<I...>, std::index_sequence<Y...>>;
    friend Blocks;

    template <std::size_t N>
    [[nodiscard]] auto& pool() const {
        return static_cast<ComponentPool<typename TermAt<N>::Stored>&>(*pools_[N]);
    }

    /// Starts a loop over the entities that may match the query. A `Group` iterates over its list of members. A
    /// `View` iterates over the pool of the required component type that the fewest entities have.
    [[nodiscard]] QueryLoop start_loop() const {
        if (membership_ != nullptr) {
            return {*state_, membership_->set(), membership_->size()};
        }
        const SparseSet* smallest = nullptr;
        for (std::size_t n = 0; n < term_count; ++n) {
            if (presences[n] == ComponentRequirement::required &&
                (smallest == nullptr || pools_[n]->set().size() < smallest->size())) {
                smallest = &pools_[n]->set();
            }
        }
        return {*state_, *smallest, smallest->size()};
    }

    /// True if the query excludes disabled entities and the world has at least one.
    [[nodiscard]] bool must_skip_disabled() const { return hides_disabled && !state_->disabled->empty(); }

    [[nodiscard]] bool matches(const Positions& positions) const {
        return (TermAt<I>::matches(pool<I>(), positions[I], ticks()) && ...);
    }

    /// False for an entity that is dead, or disabled and hidden from this query.
    [[nodiscard]] bool is_visible(Entity entity) const {
        return state_->entity_table.alive(entity) &&
               !(must_skip_disabled() && state_->disabled->contains(entity.index));
    }

    /// True if the pool of the query's component number `N` stores entities in the order in which the loop visits
    /// them. The loop's position is then also the component's position, so no lookup is needed.
    template <std::size_t N>
    [[nodiscard]] bool is_in_loop_order(const QueryLoop& loop) const {
        return owned[N] || (term_count == 1 && membership_ == nullptr) || &pools_[N]->set() == &loop.set();
    }

    /// Returns true if the entity matches the query. Also fills `positions` with the entity's position in each of
    /// the query's component pools.
    bool match_row(Entity entity, Positions& positions) const {
        if (!is_visible(entity)) {
            return false;
        }
        positions = {pools_[I]->set().find(entity.index)...};
        return matches(positions);
    }

    /// Returns true if the entity at position `at` of the loop matches the query. If so, `entity` receives its id,
    /// and `positions` receives its position in each of the query's component pools.
    bool match_row(const QueryLoop& loop, std::size_t at, Entity& entity, Positions& positions) const {
        if (loop.uses_copy()) [[unlikely]] {
            entity = loop.copied_entity(at);
            return match_row(entity, positions);
        }
        const std::uint32_t index = loop.set().indices()[at];
        entity = state_->entity_table.at(index);
        positions = {
            (is_in_loop_order<I>(loop) ? static_cast<std::uint32_t>(at) : pools_[I]->set().find(index))...};
        return matches(positions) && !(must_skip_disabled() && state_->disabled->contains(index));
    }

    [[nodiscard]] Row row(Entity entity, [[maybe_unused]] const Positions& positions) const {
        return {entity, TermAt<Y>::fetch(pool<Y>(), positions[Y], ticks())...};
    }

    template <class Visit>
    void call(Visit& visit, Entity entity, [[maybe_unused]] const Positions& positions) const {
        visit(entity, TermAt<Y>::fetch(pool<Y>(), positions[Y], ticks())...);
    }

    /// Calls `visit` for each entity at positions [at, end) that matches the query. For speed, processes the
    /// entities in blocks if possible. Processes them one at a time if disabled entities must be skipped, or after
    /// a structural change (such as adding or removing a component) during the loop.
    template <class Visit>
    void visit_rows(const QueryLoop& loop, std::size_t at, std::size_t end, Visit& visit) const {
        Entity entity;
        Positions positions;
        for (at = must_skip_disabled() ? at : Blocks::run(*this, loop, at, end, visit); at < end; ++at) {
            if (match_row(loop, at, entity, positions)) {
                call(visit, entity, positions);
            }
        }
    }

    SharedWorldState* state_;
    Pools pools_;
    SystemTicks ticks_;
    const GroupMembership* membership_;
};

template <class... Terms>
using Query = BasicQuery<std::index_sequence_for<Terms...>,
                         decltype(yielding_indices<QueryTermTraits<Terms>::yields...>()), Terms...>;

} // namespace ecs::detail

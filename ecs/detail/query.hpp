#pragma once

#include "ecs/detail/grouping.hpp"
#include "ecs/detail/sweep.hpp"
#include "ecs/detail/term.hpp"
#include "ecs/workers.hpp"

#include <algorithm>
#include <tuple>

namespace ecs::detail {

/// The numbers of the terms that yield something, as an index sequence.
template <bool... Yields>
constexpr auto yielding() {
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

template <class Numbers, class Yielding, class... Terms>
class BasicQuery;

/// What views and groups share: given a set to walk, find each entity's components and yield them.
/// `I` numbers all the terms, and `Y` those that yield.
template <std::size_t... I, std::size_t... Y, class... Terms>
class BasicQuery<std::index_sequence<I...>, std::index_sequence<Y...>, Terms...> {
    static constexpr std::size_t term_count = sizeof...(Terms);
    static constexpr std::array<Need, term_count> needs{Term<Terms>::need...};
    static constexpr std::array<bool, term_count> owned{Term<Terms>::owned...};
    using Positions = std::array<std::uint32_t, term_count>;

    template <std::size_t N>
    using Nth = Term<std::remove_pointer_t<std::tuple_element_t<N, std::tuple<Terms*...>>>>;
    template <class T, Use Least>
    static constexpr std::size_t terms_using =
        (std::size_t{std::is_same_v<typename Term<Terms>::Stored, T> && Term<Terms>::use >= Least} + ...);
    template <class T>
    static constexpr std::size_t terms_yielding =
        (std::size_t{std::is_same_v<typename Term<Terms>::Stored, T> && Term<Terms>::yields} + ...);

    static_assert(((Term<Terms>::need == Need::present) || ...), "a query must require at least one component");
    static_assert(((terms_yielding<typename Term<Terms>::Stored> <= 1) && ...), "a query yields a component once");

public:
    using Pools = std::array<AnyPool*, term_count>;
    /// The entity, then a reference or pointer for each term that yields one.
    using Row =
        std::tuple<Entity, decltype(Nth<Y>::fetch(std::declval<Pool<typename Nth<Y>::Stored>&>(), 0, {}))...>;

    static constexpr bool hides_disabled = terms_using<Disabled, Use::none> == 0;

    class Iterator {
    public:
        explicit Iterator(const BasicQuery& query) : query_{&query}, walk_{query.start()} { seek(); }
        Row operator*() const { return query_->row(entity_, positions_); }
        void operator++() {
            ++at_;
            seek();
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return at_ == walk_.size(); }

    private:
        void seek() {
            while (at_ < walk_.size() && !query_->locate(walk_, at_, entity_, positions_)) {
                ++at_;
            }
        }

        const BasicQuery* query_;
        Walk walk_;
        std::size_t at_ = 0;
        Entity entity_;
        Positions positions_{};
    };

    BasicQuery(Core& core, Pools pools, Ticks ticks, const Grouping* grouping = nullptr)
        : core_{&core}, pools_{pools}, ticks_{ticks}, grouping_{grouping} {}

    [[nodiscard]] Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    [[nodiscard]] bool empty() const { return begin() == end(); }

    /// How many entities match. It looks at each.
    [[nodiscard]] std::size_t count() const {
        std::size_t count = 0;
        for (Iterator at = begin(); at != end(); ++at) {
            ++count;
        }
        return count;
    }

    /// The row of the one entity that matches. Throws if there is none, or more.
    [[nodiscard]] Row single() const {
        if (count() != 1) {
            refuse({"single() needs exactly one match of ", type_of<std::tuple<Terms*...>>.name});
        }
        return *begin();
    }

    [[nodiscard]] bool contains(Entity entity) const {
        Positions positions;
        return locate(entity, positions);
    }

    /// A component of an entity that matches. `T` may add `const` to what the terms give.
    template <class T>
    [[nodiscard]] T& get(Entity entity) const {
        if (checked && !contains(entity)) {
            refuse({"the entity does not match the query that was asked for its ", type_of<T>.name});
        }
        auto& pool = pool_of<T>();
        return pool.template access<T>(pool.position(entity), ticks().now);
    }

    /// As `get`, but null for an entity that does not match or lacks the component.
    template <class T>
    [[nodiscard]] T* find(Entity entity) const {
        return contains(entity) && pool_of<T>().set().contains(entity.index) ? &get<T>(entity) : nullptr;
    }

    /// Calls `visit(entity, components...)` for each row, in the order of a range `for` and faster:
    /// it looks ahead a block at a time.
    template <class Visit>
    void each(Visit visit) const {
        const Walk walk = start();
        visit_rows(walk, 0, walk.size(), visit);
    }

    /// As `each`, shared between threads. `visit` may write only to the row that it is given.
    template <class Visit>
    void each(Workers& workers, Visit visit) const {
        const Freeze freeze{*core_};
        const Walk walk = start();
        constexpr std::size_t share = 16 * Fast::block;
        workers.run((walk.size() + share - 1) / share, [&](std::size_t job) {
            visit_rows(walk, job * share, std::min(walk.size(), (job + 1) * share), visit);
        });
    }

protected:
    template <class T>
    [[nodiscard]] Pool<std::remove_const_t<T>>& pool_of() const {
        using Stored = std::remove_const_t<T>;
        constexpr Use wanted = std::is_const_v<T> ? Use::read : Use::write;
        static_assert(terms_using<Stored, wanted> != 0,
                      "the query does not give this access to the component: is `const` missing?");
        constexpr std::size_t number =
            std::max({(std::is_same_v<typename Term<Terms>::Stored, Stored> ? I : 0)...});
        return pool<number>();
    }
    [[nodiscard]] const Grouping& grouping() const { return *grouping_; }
    [[nodiscard]] Ticks ticks() const { return {ticks_.last_run, ticks_.live ? core_->clock : ticks_.now}; }

private:
    using Fast = Sweep<BasicQuery, std::index_sequence<I...>, std::index_sequence<Y...>>;
    friend Fast;

    template <std::size_t N>
    [[nodiscard]] auto& pool() const {
        return static_cast<Pool<typename Nth<N>::Stored>&>(*pools_[N]);
    }

    /// A group walks its members; a view walks the smallest pool that it requires.
    [[nodiscard]] Walk start() const {
        if (grouping_ != nullptr) {
            return {*core_, grouping_->set(), grouping_->size()};
        }
        const SparseSet* smallest = nullptr;
        for (std::size_t n = 0; n < term_count; ++n) {
            if (needs[n] == Need::present && (smallest == nullptr || pools_[n]->set().size() < smallest->size())) {
                smallest = &pools_[n]->set();
            }
        }
        return {*core_, *smallest, smallest->size()};
    }

    [[nodiscard]] bool hiding() const { return hides_disabled && !core_->disabled->empty(); }

    [[nodiscard]] bool accepts(const Positions& positions) const {
        return (Nth<I>::accepts(pool<I>(), positions[I], ticks()) && ...);
    }

    template <std::size_t N>
    [[nodiscard]] bool leads(const Walk& walk) const {
        return owned[N] || (term_count == 1 && grouping_ == nullptr) || &pools_[N]->set() == &walk.set();
    }

    bool locate(Entity entity, Positions& positions) const {
        if (!core_->ids.alive(entity) || (hiding() && core_->disabled->contains(entity.index))) {
            return false;
        }
        positions = {pools_[I]->set().find(entity.index)...};
        return accepts(positions);
    }

    bool locate(const Walk& walk, std::size_t at, Entity& entity, Positions& positions) const {
        if (walk.disturbed()) [[unlikely]] {
            entity = walk.copied(at);
            return locate(entity, positions);
        }
        const std::uint32_t index = walk.set().indices()[at];
        entity = core_->ids.at(index);
        positions = {(leads<I>(walk) ? static_cast<std::uint32_t>(at) : pools_[I]->set().find(index))...};
        return accepts(positions) && !(hiding() && core_->disabled->contains(index));
    }

    [[nodiscard]] Row row(Entity entity, [[maybe_unused]] const Positions& positions) const {
        return {entity, Nth<Y>::fetch(pool<Y>(), positions[Y], ticks())...};
    }

    template <class Visit>
    void call(Visit& visit, Entity entity, [[maybe_unused]] const Positions& positions) const {
        visit(entity, Nth<Y>::fetch(pool<Y>(), positions[Y], ticks())...);
    }

    /// In blocks for as long as it can, and then one by one.
    template <class Visit>
    void visit_rows(const Walk& walk, std::size_t at, std::size_t end, Visit& visit) const {
        Entity entity;
        Positions positions;
        for (at = hiding() ? at : Fast::run(*this, walk, at, end, visit); at < end; ++at) {
            if (locate(walk, at, entity, positions)) {
                call(visit, entity, positions);
            }
        }
    }

    Core* core_;
    Pools pools_;
    Ticks ticks_;
    const Grouping* grouping_;
};

template <class... Terms>
using Query = BasicQuery<std::index_sequence_for<Terms...>, decltype(yielding<Term<Terms>::yields...>()), Terms...>;

} // namespace ecs::detail

#pragma once

#include "ecs/detail/grouping.hpp"
#include "ecs/detail/term.hpp"
#include "ecs/workers.hpp"

#include <algorithm>
#include <cstring>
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
        Entity entity;
        Positions positions;
        for (std::size_t at = run(walk, 0, walk.size(), visit); at < walk.size(); ++at) {
            if (locate(walk, at, entity, positions)) {
                call(visit, entity, positions);
            }
        }
    }

    /// As `each`, shared between threads. `visit` may write only to the row that it is given.
    template <class Visit>
    void each(Workers& workers, Visit visit) const {
        const Freeze freeze{*core_};
        const Walk walk = start();
        constexpr std::size_t share = 16 * block;
        workers.run((walk.size() + share - 1) / share, [&](std::size_t job) {
            run(walk, job * share, std::min(walk.size(), (job + 1) * share), visit);
        });
    }

protected:
    template <class T>
    [[nodiscard]] Pool<std::remove_const_t<T>>& pool_of() const {
        using Stored = std::remove_const_t<T>;
        static_assert(terms_using < Stored, std::is_const_v<T> ? Use::read : Use::write >> 0,
                      "the query does not give this access to the component: is `const` missing?");
        constexpr std::size_t number =
            std::max({(std::is_same_v<typename Term<Terms>::Stored, Stored> ? I : 0)...});
        return pool<number>();
    }
    [[nodiscard]] const Grouping& grouping() const { return *grouping_; }
    [[nodiscard]] Ticks ticks() const { return {ticks_.last_run, ticks_.live ? core_->clock : ticks_.now}; }

private:
    /// How many rows are tested together for being in step, and how many are looked up together.
    static constexpr std::size_t block = 256;
    static constexpr std::size_t sieve = 64;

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

    /// Visits [at, end) and returns where it stopped, which is early if the walk was disturbed.
    template <class Visit>
    std::size_t run(const Walk& walk, std::size_t at, std::size_t end, Visit& visit) const {
        if (hiding()) {
            Entity entity;
            Positions positions;
            for (; at < end; ++at) {
                if (locate(walk, at, entity, positions)) {
                    call(visit, entity, positions);
                }
            }
        }
        while (at < end && !walk.disturbed()) {
            const std::size_t stop = std::min(end, at + block);
            at = (in_step<I>(walk, at, stop) && ...) ? run_in_step(walk, at, stop, visit)
                                                     : run_scattered(walk, at, stop, visit);
        }
        return at;
    }

    /// Whether a term needs no lookup in this block: its pool holds the same entities in the same
    /// places, as pools do whose components were added together, or it forbids what nobody has.
    template <std::size_t N>
    [[nodiscard]] bool in_step(const Walk& walk, std::size_t at, std::size_t stop) const {
        const SparseSet& set = pools_[N]->set();
        if constexpr (Nth<N>::dated) {
            return false;
        } else if constexpr (needs[N] != Need::present) {
            return set.empty() || (needs[N] == Need::missing && grouping_ != nullptr);
        } else {
            return leads<N>(walk) ||
                   (stop <= set.size() && std::memcmp(&set.indices()[at], &walk.set().indices()[at],
                                                      (stop - at) * sizeof(std::uint32_t)) == 0);
        }
    }

    template <class Visit>
    std::size_t run_in_step(const Walk& walk, std::size_t at, std::size_t stop, Visit& visit) const {
        // If `visit` only does arithmetic, the compiler sees that nothing can disturb the walk, and
        // what is left is a loop over plain arrays.
        for (; at < stop && !walk.disturbed(); ++at) {
            visit(core_->ids.at(walk.set().indices()[at]),
                  Nth<Y>::fetch(pool<Y>(), needs[Y] == Need::present ? at : absent, ticks())...);
        }
        return at;
    }

    /// Looks up one term for the rows whose bits are set, and returns the bits of those that pass.
    /// No branch hangs on a lookup, so a run of coin-toss answers costs no mispredictions and the
    /// cache misses overlap.
    template <std::size_t N>
    std::uint64_t sift(const Walk& walk, std::size_t first, std::uint64_t rows,
                       std::array<std::uint32_t, sieve>& positions) const {
        if (leads<N>(walk)) {
            if constexpr (Nth<N>::dated) {
                rows &= Nth<N>::accepts_each(pool<N>(), first, std::bit_width(rows), ticks_.last_run);
            }
            return rows;
        }
        std::uint64_t passed = 0;
        for (; rows != 0; rows &= rows - 1) {
            const auto row = static_cast<std::size_t>(std::countr_zero(rows));
            positions[row] = pools_[N]->set().find(walk.set().indices()[first + row]);
            passed |= std::uint64_t{Nth<N>::accepts(pool<N>(), positions[row], ticks())} << row;
        }
        return passed;
    }

    template <class Visit>
    std::size_t run_scattered(const Walk& walk, std::size_t first, std::size_t stop, Visit& visit) const {
        std::array<std::array<std::uint32_t, sieve>, term_count> found; // only what is written is read
        const std::array<bool, term_count> leading{leads<I>(walk)...};
        for (; first < stop; first += sieve) {
            std::uint64_t rows = ~std::uint64_t{0} >> (sieve - std::min(sieve, stop - first));
            ((rows = sift<I>(walk, first, rows, found[I])), ...);
            for (; rows != 0; rows &= rows - 1) {
                const auto row = static_cast<std::size_t>(std::countr_zero(rows));
                const auto at = static_cast<std::uint32_t>(first + row);
                call(visit, core_->ids.at(walk.set().indices()[at]), {(leading[I] ? at : found[I][row])...});
                if (walk.disturbed()) [[unlikely]] {
                    return at + std::size_t{1};
                }
            }
        }
        return stop;
    }

    Core* core_;
    Pools pools_;
    Ticks ticks_;
    const Grouping* grouping_;
};

template <class... Terms>
using Query = BasicQuery<std::index_sequence_for<Terms...>, decltype(yielding<Term<Terms>::yields...>()), Terms...>;

} // namespace ecs::detail

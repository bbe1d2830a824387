#pragma once

// Why `each` is faster than a range `for`. It gives the same rows, but takes them a block at a time: where the
// pools hold the same entities in the same places it looks nothing up, and elsewhere it looks up many rows
// together. Nothing here is needed to understand a query.

#include "ecs/detail/grouping.hpp"
#include "ecs/detail/term.hpp"

#include <algorithm>
#include <cstring>

namespace ecs::detail {

template <class Query, class Numbers, class Yielding>
class Sweep;

template <class Query, std::size_t... I, std::size_t... Y>
class Sweep<Query, std::index_sequence<I...>, std::index_sequence<Y...>> {
public:
    /// How many rows are tested together for being in step.
    static constexpr std::size_t block = 256;

    /// Visits [at, end) and returns where it stopped, which is early if the walk was disturbed.
    template <class Visit>
    static std::size_t run(const Query& query, const Walk& walk, std::size_t at, std::size_t end, Visit& visit) {
        while (at < end && !walk.disturbed()) {
            const std::size_t stop = std::min(end, at + block);
            at = (in_step<I>(query, walk, at, stop) && ...) ? run_in_step(query, walk, at, stop, visit)
                                                            : run_scattered(query, walk, at, stop, visit);
        }
        return at;
    }

private:
    /// How many rows are looked up together.
    static constexpr std::size_t sieve = 64;
    using Found = std::array<std::uint32_t, sieve>;

    template <std::size_t N>
    using Nth = typename Query::template Nth<N>;

    /// Whether a term needs no lookup in this block: its pool holds the same entities in the same
    /// places, as pools do whose components were added together, or it forbids what nobody has.
    template <std::size_t N>
    static bool in_step(const Query& query, const Walk& walk, std::size_t at, std::size_t stop) {
        const SparseSet& set = query.pools_[N]->set();
        if constexpr (Nth<N>::dated) {
            return false;
        } else if constexpr (Nth<N>::need != Need::present) {
            return set.empty() || (Nth<N>::need == Need::missing && query.grouping_ != nullptr);
        } else {
            return query.template leads<N>(walk) ||
                   (stop <= set.size() && std::memcmp(&set.indices()[at], &walk.set().indices()[at],
                                                      (stop - at) * sizeof(std::uint32_t)) == 0);
        }
    }

    template <class Visit>
    static std::size_t run_in_step(const Query& query, const Walk& walk, std::size_t at, std::size_t stop,
                                   Visit& visit) {
        // If `visit` only does arithmetic, the compiler sees that nothing can disturb the walk, and
        // what is left is a loop over plain arrays.
        for (; at < stop && !walk.disturbed(); ++at) {
            visit(query.core_->ids.at(walk.set().indices()[at]),
                  Nth<Y>::fetch(query.template pool<Y>(), Nth<Y>::need == Need::present ? at : absent,
                                query.ticks())...);
        }
        return at;
    }

    /// Looks up one term for the rows whose bits are set, and returns the bits of those that pass.
    /// No branch hangs on a lookup, so a run of coin-toss answers costs no mispredictions and the
    /// cache misses overlap.
    template <std::size_t N>
    static std::uint64_t sift(const Query& query, const Walk& walk, std::size_t first, std::uint64_t rows,
                              Found& positions) {
        auto& pool = query.template pool<N>();
        if (query.template leads<N>(walk)) {
            if constexpr (Nth<N>::dated) {
                rows &= Nth<N>::accepts_each(pool, first, std::bit_width(rows), query.ticks_.last_run);
            }
            return rows;
        }
        std::uint64_t passed = 0;
        for (; rows != 0; rows &= rows - 1) {
            const auto row = static_cast<std::size_t>(std::countr_zero(rows));
            positions[row] = pool.set().find(walk.set().indices()[first + row]);
            passed |= std::uint64_t{Nth<N>::accepts(pool, positions[row], query.ticks())} << row;
        }
        return passed;
    }

    template <class Visit>
    static std::size_t run_scattered(const Query& query, const Walk& walk, std::size_t first, std::size_t stop,
                                     Visit& visit) {
        std::array<Found, sizeof...(I)> found; // only what is written is read
        const std::array<bool, sizeof...(I)> leading{query.template leads<I>(walk)...};
        for (; first < stop; first += sieve) {
            std::uint64_t rows = ~std::uint64_t{0} >> (sieve - std::min(sieve, stop - first));
            ((rows = sift<I>(query, walk, first, rows, found[I])), ...);
            for (; rows != 0; rows &= rows - 1) {
                const auto row = static_cast<std::size_t>(std::countr_zero(rows));
                const auto at = static_cast<std::uint32_t>(first + row);
                query.call(visit, query.core_->ids.at(walk.set().indices()[at]),
                           {(leading[I] ? at : found[I][row])...});
                if (walk.disturbed()) [[unlikely]] {
                    return at + std::size_t{1};
                }
            }
        }
        return stop;
    }
};

} // namespace ecs::detail

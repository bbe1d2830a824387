#pragma once

// The optimization that makes a query's `each` function faster than a range `for`. It visits the same rows (one row
// per entity), but in blocks. A block is "aligned" if all the query's component pools have the same entities at the
// same positions in it; then no entity has to be looked up. In other blocks, many rows are looked up together. You
// do not need to read this file to understand queries.

#include "ecs/detail/group_membership.hpp"
#include "ecs/detail/query_term_traits.hpp"

#include <algorithm>
#include <cstring>

namespace ecs::detail {

template <class Query, class TermIndices, class YieldingIndices>
class BlockIteration;

template <class Query, std::size_t... I, std::size_t... Y>
class BlockIteration<Query, std::index_sequence<I...>, std::index_sequence<Y...>> {
public:
    /// The number of entities in one block of a query loop. Each block is checked once to see whether all the
    /// component pools store its entities at the same positions.
    static constexpr std::size_t block_size = 256;

    /// Calls `visit` for each entity at positions [at, end) that matches the query, and returns the position where
    /// it stopped. Stops early if `visit` makes a structural change, such as adding or removing a component.
    template <class Visit>
    static std::size_t run(const Query& query, const QueryLoop& loop, std::size_t at, std::size_t end,
                           Visit& visit) {
        while (at < end && !loop.uses_copy()) {
            const std::size_t stop = std::min(end, at + block_size);
            at = (is_aligned<I>(query, loop, at, stop) && ...) ? visit_aligned(query, loop, at, stop, visit)
                                                               : visit_unaligned(query, loop, at, stop, visit);
        }
        return at;
    }

private:
    /// The number of entities whose components are looked up in one batch. It is 64 because a 64-bit mask records
    /// which of them match the query.
    static constexpr std::size_t lookup_batch = 64;
    using BatchPositions = std::array<std::uint32_t, lookup_batch>;

    template <std::size_t N>
    using TermAt = typename Query::template TermAt<N>;

    /// True if the query's term (template argument) number `N` can be evaluated for positions [at, stop) without
    /// looking up each entity in the term's component pool. For a required component, the pool must have the same
    /// entities at the same positions as the set being iterated, which is typical for components that were added
    /// together. For an optional or excluded component, the pool must be empty. An excluded component also needs no
    /// lookups if the query is a `Group`, because no member of the group has that component.
    template <std::size_t N>
    static bool is_aligned(const Query& query, const QueryLoop& loop, std::size_t at, std::size_t stop) {
        const SparseSet& set = query.pools_[N]->set();
        if constexpr (TermAt<N>::filters_by_tick) {
            return false;
        } else if constexpr (TermAt<N>::presence != ComponentRequirement::required) {
            return set.empty() ||
                   (TermAt<N>::presence == ComponentRequirement::excluded && query.membership_ != nullptr);
        } else {
            return query.template is_in_loop_order<N>(loop) ||
                   (stop <= set.size() && std::memcmp(&set.indices()[at], &loop.set().indices()[at],
                                                      (stop - at) * sizeof(std::uint32_t)) == 0);
        }
    }

    template <class Visit>
    static std::size_t visit_aligned(const Query& query, const QueryLoop& loop, std::size_t at, std::size_t stop,
                                     Visit& visit) {
        // If `visit` only does arithmetic, the compiler can prove that `loop.uses_copy()` stays false. It then
        // removes that check, and compiles a plain loop over arrays.
        for (; at < stop && !loop.uses_copy(); ++at) {
            visit(query.state_->entity_table.at(loop.set().indices()[at]),
                  TermAt<Y>::fetch(query.template pool<Y>(),
                                   TermAt<Y>::presence == ComponentRequirement::required ? at : absent,
                                   query.ticks())...);
        }
        return at;
    }

    /// Filters up to 64 entities by the query's term (template argument) number `N`. `rows` has one bit set for
    /// each entity to test, and the result keeps the bits of those that match. No branch depends on a lookup
    /// result, so unpredictable results cause no branch mispredictions, and the CPU can wait for several cache
    /// misses at once.
    template <std::size_t N>
    static std::uint64_t filter_rows(const Query& query, const QueryLoop& loop, std::size_t first,
                                     std::uint64_t rows, BatchPositions& positions) {
        auto& pool = query.template pool<N>();
        if (query.template is_in_loop_order<N>(loop)) {
            if constexpr (TermAt<N>::filters_by_tick) {
                rows &= TermAt<N>::match_mask(pool, first, std::bit_width(rows), query.ticks_.last_run);
            }
            return rows;
        }
        std::uint64_t passed = 0;
        for (; rows != 0; rows &= rows - 1) {
            const auto row = static_cast<std::size_t>(std::countr_zero(rows));
            positions[row] = pool.set().find(loop.set().indices()[first + row]);
            passed |= std::uint64_t{TermAt<N>::matches(pool, positions[row], query.ticks())} << row;
        }
        return passed;
    }

    template <class Visit>
    static std::size_t visit_unaligned(const Query& query, const QueryLoop& loop, std::size_t first,
                                       std::size_t stop, Visit& visit) {
        std::array<BatchPositions, sizeof...(I)> found; // not initialized: each entry is written before use
        const std::array<bool, sizeof...(I)> in_loop_order{query.template is_in_loop_order<I>(loop)...};
        for (; first < stop; first += lookup_batch) {
            std::uint64_t rows = ~std::uint64_t{0} >> (lookup_batch - std::min(lookup_batch, stop - first));
            ((rows = filter_rows<I>(query, loop, first, rows, found[I])), ...);
            for (; rows != 0; rows &= rows - 1) {
                const auto row = static_cast<std::size_t>(std::countr_zero(rows));
                const auto at = static_cast<std::uint32_t>(first + row);
                query.call(visit, query.state_->entity_table.at(loop.set().indices()[at]),
                           {(in_loop_order[I] ? at : found[I][row])...});
                if (loop.uses_copy()) [[unlikely]] {
                    return at + std::size_t{1};
                }
            }
        }
        return stop;
    }
};

} // namespace ecs::detail

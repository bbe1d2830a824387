#pragma once

#include "game/model/grid.hpp"

#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace game {

/// The path cost from each cell to the nearest source cell (a "Dijkstra map"). To reach a source, repeatedly move
/// to the neighbour with the lowest value.
class DistanceMap {
public:
    static constexpr int unreached = 1 << 30;
    /// The cost of a cell that cannot be entered. Every other cost must be from 1 to `max_cost`.
    static constexpr int impassable = 0;
    static constexpr int max_cost = 31;

    /// Runs Dijkstra's algorithm from the sources in eight directions, until `should_stop(cell, distance)` returns
    /// true. Costs are small, so a ring of buckets replaces the priority queue. `cost(cell)` is the cost of
    /// entering the cell from any side, so the first path that reaches a cell is the cheapest, and `cost` is called
    /// at most once for each cell.
    template <class Cost, class ShouldStop>
    DistanceMap(Cell size, std::span<const Cell> sources, Cost cost, ShouldStop should_stop)
        : distances_{size, unreached} {
        // Each bucket is the head of a linked list in `queued`, which holds the cells at one distance, newest
        // first. The array is deliberately left uninitialized, for speed.
        const auto queued = // NOLINTNEXTLINE(*-avoid-c-arrays)
            std::make_unique_for_overwrite<PathSearchQueueNode[]>(static_cast<std::size_t>(size.x) * size.y);
        std::array<int, max_cost + 1> buckets{};
        buckets.fill(-1);
        int pushed = 0;
        const auto reach = [&](Cell cell, int distance) {
            distances_[cell] = distance;
            queued[pushed] = {cell.x, cell.y,
                              std::exchange(buckets[static_cast<unsigned>(distance) % buckets.size()], pushed)};
            ++pushed;
        };
        UnvisitedCells unvisited{size};
        for (const Cell source : sources) {
            if (unvisited.claim(source)) {
                reach(source, 0);
            }
        }
        for (int distance = 0, taken = 0; taken < pushed; ++distance) {
            for (int slot = std::exchange(buckets[static_cast<unsigned>(distance) % buckets.size()], -1); slot >= 0;
                 slot = queued[slot].next, ++taken) {
                const Cell cell{queued[slot].x, queued[slot].y};
                if (should_stop(cell, distance)) {
                    return;
                }
                for (unsigned neighbours = unvisited.claim_around(cell); neighbours != 0;
                     neighbours &= neighbours - 1) {
                    const Cell next =
                        cell + UnvisitedCells::block[static_cast<std::size_t>(std::countr_zero(neighbours))];
                    if (const int step_cost = cost(next); step_cost != impassable) {
                        reach(next, distance + step_cost);
                    }
                }
            }
        }
    }

    template <class Cost>
    DistanceMap(Cell size, Cell source, Cost cost, int limit = unreached)
        : DistanceMap{size, {&source, 1}, cost, [limit](Cell, int distance) { return distance >= limit; }} {}

    int operator[](Cell cell) const { return distances_.at(cell, unreached); }
    [[nodiscard]] bool reaches(Cell cell) const { return (*this)[cell] != unreached; }

    /// Returns the neighbour of `from` that is closest to a source, or nullopt if none is closer than `from`. Ties
    /// go to the neighbour that is closest to `aim` in a straight line.
    [[nodiscard]] std::optional<Cell> next_toward_source(Cell from, Cell aim) const;

private:
    struct PathSearchQueueNode {
        int x, y, next;
    };

    /// A bit set of the cells that the search has not visited yet. The set has a border of zero bits, so a cell's
    /// eight neighbours can be read with three shifts and no bounds checks. The search then loops over only the
    /// unvisited neighbours, and needs no `if` for the others.
    class UnvisitedCells {
    public:
        static constexpr std::array block{compass::north + compass::west,
                                          compass::north,
                                          compass::north + compass::east,
                                          compass::west,
                                          Cell{},
                                          compass::east,
                                          compass::south + compass::west,
                                          compass::south,
                                          compass::south + compass::east};

        explicit UnvisitedCells(Cell size);

        /// Marks the cell as visited. Returns true if it was unvisited.
        bool claim(Cell cell) { return claim_bits(cell + Cell{1, 1}, 1) != 0; }
        /// Marks the 3x3 block around the cell as visited. Returns a mask with one bit for each offset in `block`
        /// whose cell was unvisited.
        unsigned claim_around(Cell cell) {
            constexpr unsigned three_bits = 0b111;
            return claim_bits(cell, three_bits) | claim_bits(cell + compass::south, three_bits) << 3U |
                   claim_bits(cell + compass::south * 2, three_bits) << 6U;
        }

    private:
        static constexpr unsigned bits_per_word = 64;

        unsigned claim_bits(Cell first, std::uint64_t mask) {
            const unsigned shift = static_cast<unsigned>(first.x) % bits_per_word;
            std::uint64_t* const row = &words_[{first.x / static_cast<int>(bits_per_word), first.y}];
            std::uint64_t bits = std::exchange(row[0], row[0] & ~(mask << shift)) >> shift;
            if (shift > bits_per_word - 3) [[unlikely]] {
                bits |= std::exchange(row[1], row[1] & ~(mask >> (bits_per_word - shift)))
                        << (bits_per_word - shift);
            }
            return static_cast<unsigned>(bits & mask);
        }

        Grid<std::uint64_t> words_;
    };

    Grid<int> distances_;
};

} // namespace game

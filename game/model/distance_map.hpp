#pragma once

#include "game/model/grid.hpp"

#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace game {

/// How far each cell is from the nearest source. To get there, roll downhill.
class DistanceMap {
public:
    static constexpr int unreached = 1 << 30;
    /// As a cost: the cell cannot be entered. Any other cost is from 1 to `dearest`.
    static constexpr int impassable = 0;
    static constexpr int max_cost = 31;

    /// Spreads from the sources in eight directions, nearest cells first, until `enough(cell, distance)`.
    /// Costs are small, so a ring of buckets does the work of a priority queue. A cost is for entering a cell, so
    /// the first way to reach it is the cheapest, and it is asked for only once.
    template <class Cost, class ShouldStop>
    DistanceMap(Cell size, std::span<const Cell> sources, Cost cost, ShouldStop should_stop)
        : distances_{size, unreached} {
        // The cells that wait at one distance are a list through `waiting`, the newest first.
        // NOLINTNEXTLINE(*-avoid-c-arrays): it is left unwritten until it is used
        const auto queued = std::make_unique_for_overwrite<QueuedCell[]>(static_cast<std::size_t>(size.x) * size.y);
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

    /// The neighbour that is nearest to a source. Of equals, the one most in line with `aim`.
    [[nodiscard]] std::optional<Cell> downhill(Cell from, Cell aim) const;

private:
    struct QueuedCell {
        int x, y, next;
    };

    /// A bit for each cell whose cost has not been asked. With a rim of clear bits, a cell's eight neighbours are
    /// three shifts, and only those that are new cost a branch.
    class UnvisitedCells {
    public:
        static constexpr std::array block{north + west, north,        north + east, west,        Cell{},
                                          east,         south + west, south,        south + east};

        explicit UnvisitedCells(Cell size);

        bool claim(Cell cell) { return claim_bits(cell + Cell{1, 1}, 1) != 0; }
        /// A bit for each of `block` that was unasked.
        unsigned claim_around(Cell cell) {
            constexpr unsigned three = 0b111;
            return claim_bits(cell, three) | claim_bits(cell + south, three) << 3U |
                   claim_bits(cell + south * 2, three) << 6U;
        }

    private:
        static constexpr unsigned word = 64;

        unsigned claim_bits(Cell first, std::uint64_t mask) {
            const unsigned shift = static_cast<unsigned>(first.x) % word;
            std::uint64_t* const row = &localizer_[{first.x / static_cast<int>(word), first.y}];
            std::uint64_t bits = std::exchange(row[0], row[0] & ~(mask << shift)) >> shift;
            if (shift > word - 3) [[unlikely]] {
                bits |= std::exchange(row[1], row[1] & ~(mask >> (word - shift))) << (word - shift);
            }
            return static_cast<unsigned>(bits & mask);
        }

        Grid<std::uint64_t> localizer_;
    };

    Grid<int> distances_;
};

} // namespace game

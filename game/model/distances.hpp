#pragma once

#include "game/model/grid.hpp"

#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <utility>

namespace game {

/// How far each cell is from the nearest source. To get there, roll downhill.
class Distances {
public:
    static constexpr int unreached = 1 << 30;
    /// As a cost: the cell cannot be entered. Any other cost is from 1 to `dearest`.
    static constexpr int barred = 0;
    static constexpr int dearest = 31;

    /// Spreads from the sources in eight directions, nearest cells first, until `enough(cell, distance)`.
    /// Costs are small, so a ring of buckets does the work of a priority queue. A cost is for entering a cell, so
    /// the first way to reach it is the cheapest, and it is asked for only once.
    template <class Cost, class Enough>
    Distances(Cell size, std::span<const Cell> sources, Cost cost, Enough enough) : distances_{size, unreached} {
        // The cells that wait at one distance are a list through `waiting`, the newest first.
        // NOLINTNEXTLINE(*-avoid-c-arrays): it is left unwritten until it is used
        const auto waiting = std::make_unique_for_overwrite<Waiting[]>(static_cast<std::size_t>(size.x) * size.y);
        std::array<int, dearest + 1> buckets{};
        buckets.fill(-1);
        int pushed = 0;
        const auto reach = [&](Cell cell, int distance) {
            distances_[cell] = distance;
            waiting[pushed] = {cell.x, cell.y,
                               std::exchange(buckets[static_cast<unsigned>(distance) % buckets.size()], pushed)};
            ++pushed;
        };
        Unasked unasked{size};
        for (const Cell source : sources) {
            if (unasked.claim(source)) {
                reach(source, 0);
            }
        }
        for (int distance = 0, taken = 0; taken < pushed; ++distance) {
            for (int place = std::exchange(buckets[static_cast<unsigned>(distance) % buckets.size()], -1);
                 place >= 0; place = waiting[place].next, ++taken) {
                const Cell cell{waiting[place].x, waiting[place].y};
                if (enough(cell, distance)) {
                    return;
                }
                for (unsigned ways = unasked.claim_around(cell); ways != 0; ways &= ways - 1) {
                    const Cell next = cell + Unasked::block[static_cast<std::size_t>(std::countr_zero(ways))];
                    if (const int price = cost(next); price != barred) {
                        reach(next, distance + price);
                    }
                }
            }
        }
    }

    template <class Cost>
    Distances(Cell size, Cell source, Cost cost, int limit = unreached)
        : Distances{size, {&source, 1}, cost, [limit](Cell, int distance) { return distance >= limit; }} {}

    int operator[](Cell cell) const { return distances_.at(cell, unreached); }
    [[nodiscard]] bool reaches(Cell cell) const { return (*this)[cell] != unreached; }

    /// The neighbour that is nearest to a source. Of equals, the one most in line with `aim`.
    [[nodiscard]] std::optional<Cell> downhill(Cell from, Cell aim) const;

private:
    struct Waiting {
        int x, y, next;
    };

    /// A bit for each cell whose cost has not been asked. With a rim of clear bits, a cell's eight neighbours are
    /// three shifts, and only those that are new cost a branch.
    class Unasked {
    public:
        static constexpr std::array block{north + west, north,        north + east, west,        Cell{},
                                          east,         south + west, south,        south + east};

        explicit Unasked(Cell size);

        bool claim(Cell cell) { return take(cell + Cell{1, 1}, 1) != 0; }
        /// A bit for each of `block` that was unasked.
        unsigned claim_around(Cell cell) {
            constexpr unsigned three = 0b111;
            return take(cell, three) | take(cell + south, three) << 3U | take(cell + south * 2, three) << 6U;
        }

    private:
        static constexpr unsigned word = 64;

        unsigned take(Cell first, std::uint64_t mask) {
            const unsigned shift = static_cast<unsigned>(first.x) % word;
            std::uint64_t* const row = &words_[{first.x / static_cast<int>(word), first.y}];
            std::uint64_t bits = std::exchange(row[0], row[0] & ~(mask << shift)) >> shift;
            if (shift > word - 3) [[unlikely]] {
                bits |= std::exchange(row[1], row[1] & ~(mask >> (word - shift))) << (word - shift);
            }
            return static_cast<unsigned>(bits & mask);
        }

        Grid<std::uint64_t> words_;
    };

    Grid<int> distances_;
};

} // namespace game

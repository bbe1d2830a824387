#pragma once

#include "game/model/grid.hpp"

#include <optional>
#include <span>

namespace game {

/// How far each cell is from the nearest source. To get there, roll downhill.
class Distances {
public:
    static constexpr int unreached = 1 << 30;
    /// As a cost: the cell cannot be entered. Any other cost is from 1 to `dearest`.
    static constexpr int barred = 0;
    static constexpr int dearest = 31;

    /// Spreads from the sources in eight directions, nearest cells first, until `enough(cell, distance)`.
    /// Costs are small, so a ring of buckets does the work of a priority queue.
    template <class Cost, class Enough>
    Distances(Cell size, std::span<const Cell> sources, Cost cost, Enough enough) : distances_{size, unreached} {
        struct Waiting {
            Cell cell;
            int next;
        };
        std::vector<Waiting> waiting;
        std::array<int, dearest + 1> buckets{};
        buckets.fill(-1);
        int furthest = 0;
        const auto reach = [&](Cell cell, int distance) {
            int& bucket = buckets[distance % (dearest + 1)];
            distances_[cell] = distance;
            waiting.push_back({cell, bucket});
            bucket = static_cast<int>(waiting.size()) - 1;
            furthest = std::max(furthest, distance);
        };
        for (const Cell source : sources) {
            reach(source, 0);
        }
        for (int distance = 0; distance <= furthest; ++distance) {
            for (int& bucket = buckets[distance % (dearest + 1)]; bucket >= 0;) {
                const Cell cell = waiting[bucket].cell;
                bucket = waiting[bucket].next;
                if (enough(cell, distance)) {
                    return;
                }
                // The cost is for entering a cell, so the first way to reach it is the cheapest.
                for (const Cell step : compass) {
                    if (const Cell next = cell + step; distances_.at(next) == unreached) {
                        if (const int price = cost(next); price != barred) {
                            reach(next, distance + price);
                        }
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
    Grid<int> distances_;
};

} // namespace game

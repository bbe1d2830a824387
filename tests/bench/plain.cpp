// The same work on bare arrays that hold just what is needed: the floor, for rows that have one.

#include "tests/bench/bench.hpp"

#include <optional>

namespace bench {
namespace {

struct Arrays {
    /// Only of the entities that have the first `needed` components.
    Arrays(std::size_t count, bool aligned, int needed) {
        std::vector<std::tuple<std::optional<Position>, std::optional<Velocity>, std::optional<Force>>> all(count);
        fill_pools(count, aligned, [&]<class Component>(std::size_t n, Component component) {
            std::get<std::optional<Component>>(all[n]) = component;
        });
        for (const auto& [position, velocity, force] : all) {
            if (position && (velocity || needed < 2) && (force || needed < 3)) {
                positions.push_back(*position);
                velocities.push_back(velocity.value_or(Velocity{}));
                forces.push_back(force.value_or(Force{}));
            } else if (position) {
                untouched += position->x + position->y;
            }
        }
    }

    [[nodiscard]] double sum() const {
        return std::accumulate(positions.begin(), positions.end(), untouched,
                               [](double sum, Position at) { return sum + (at.x + at.y); });
    }

    std::vector<Position> positions;
    std::vector<Velocity> velocities;
    std::vector<Force> forces;
    double untouched = 0;
};

double create(Stopwatch& watch) {
    Arrays arrays{0, true, 2};
    arrays.positions.reserve(watch.count);
    arrays.velocities.reserve(watch.count);
    watch.once([&] {
        for (std::size_t n = 0; n < watch.count; ++n) {
            arrays.positions.push_back({1, 2});
            arrays.velocities.push_back({3, 4});
        }
    });
    return arrays.sum();
}

double random_get(Stopwatch& watch) {
    const Arrays arrays{watch.count, true, 1};
    const std::vector<std::uint32_t> order = shuffled(watch.count, 6);
    std::int64_t sum = 0;
    watch.often([&] {
        for (const std::uint32_t n : order) {
            sum += static_cast<int>(arrays.positions[n].x);
        }
    });
    return static_cast<double>(sum);
}

template <bool Aligned, int Needed>
double loop(Stopwatch& watch) {
    Arrays arrays{watch.count, Aligned, Needed};
    watch.often([&] {
        for (std::size_t n = 0; n < arrays.positions.size(); ++n) {
            if constexpr (Needed == 1) {
                nudge(arrays.positions[n]);
            } else if constexpr (Needed == 2) {
                move(arrays.positions[n], arrays.velocities[n]);
            } else {
                push(arrays.positions[n], arrays.velocities[n], arrays.forces[n]);
            }
        }
    });
    return arrays.sum();
}

template <bool Nearly>
double sort(Stopwatch& watch) {
    std::vector<Depth> keys = depths(watch.count, Nearly);
    watch.once([&] { std::ranges::sort(keys, {}, &Depth::key); });
    return std::ranges::for_each(keys, Sequence{}).fun.hash;
}

} // namespace

std::vector<Form> plain_forms() {
    return {{"create", create},
            {"create in a batch", create},
            {"random get", random_get},
            {"view of 1", loop<true, 1>},
            {"view of 2, aligned", loop<true, 2>},
            {"view of 3, aligned", loop<true, 3>},
            {"view of 1, shuffled", loop<false, 1>},
            {"view of 2, shuffled", loop<false, 2>},
            {"view of 3, shuffled", loop<false, 3>},
            {"group", loop<true, 2>},
            {"sort", sort<false>},
            {"re-sort, 1% moved", sort<true>}};
}

} // namespace bench

// The benchmark cases for plain arrays that contain only the matching entities. They show the lowest possible cost
// of the work. Benchmarks that make no sense without an ECS are left out.

#include "tests/bench/ecs_benchmark.hpp"

#include <optional>

namespace bench {
namespace {

struct PlainArrayBaseline {
    /// Stores only the entities that have the first `needed` of these components: position, velocity and force.
    PlainArrayBaseline(std::size_t count, BenchmarkWorldLayout layout, int needed) {
        std::vector<std::tuple<std::optional<BenchmarkPosition>, std::optional<BenchmarkVelocity>,
                               std::optional<BenchmarkForce>>>
            all(count);
        fill_world(count, layout, [&]<class Component>(std::size_t n, Component component) {
            if constexpr (std::is_same_v<Component, BenchmarkPosition> ||
                          std::is_same_v<Component, BenchmarkVelocity> ||
                          std::is_same_v<Component, BenchmarkForce>) {
                std::get<std::optional<Component>>(all[n]) = component;
            }
        });
        for (const auto& [position, velocity, force] : all) {
            if (position && (velocity || needed < 2) && (force || needed < 3)) {
                positions.push_back(*position);
                velocities.push_back(velocity.value_or(BenchmarkVelocity{}));
                forces.push_back(force.value_or(BenchmarkForce{}));
            } else if (position) {
                unmatched_position_sum += position->x + position->y;
            }
        }
    }

    [[nodiscard]] double sum() const {
        return std::accumulate(
            positions.begin(), positions.end(), unmatched_position_sum,
            [](double sum, BenchmarkPosition position) { return sum + (position.x + position.y); });
    }

    std::vector<BenchmarkPosition> positions;
    std::vector<BenchmarkVelocity> velocities;
    std::vector<BenchmarkForce> forces;
    double unmatched_position_sum = 0;
};

double time_create(BestTimeStopwatch& stopwatch) {
    PlainArrayBaseline arrays{0, BenchmarkWorldLayout::mixed, 2};
    arrays.positions.reserve(stopwatch.entity_count);
    arrays.velocities.reserve(stopwatch.entity_count);
    stopwatch.time_once([&] {
        for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
            arrays.positions.push_back({1, 2});
            arrays.velocities.push_back({3, 4});
        }
    });
    return std::accumulate(arrays.velocities.begin(), arrays.velocities.end(), arrays.sum(),
                           [](double sum, BenchmarkVelocity velocity) { return sum + (velocity.x + velocity.y); });
}

double time_random_get(BestTimeStopwatch& stopwatch) {
    const PlainArrayBaseline arrays{stopwatch.entity_count, BenchmarkWorldLayout::mixed, 1};
    const std::vector<std::uint32_t> order = shuffled_indices(stopwatch.entity_count, 6);
    std::int64_t sum = 0;
    stopwatch.time_repeatedly([&] {
        for (const std::uint32_t n : order) {
            sum += static_cast<int>(arrays.positions[n].x);
        }
    });
    return static_cast<double>(sum);
}

template <BenchmarkWorldLayout Layout, int Needed>
double time_loop(BestTimeStopwatch& stopwatch) {
    PlainArrayBaseline arrays{stopwatch.entity_count, Layout, Needed};
    stopwatch.time_repeatedly([&] {
        for (std::size_t n = 0; n < arrays.positions.size(); ++n) {
            if constexpr (Needed == 1) {
                step_right(arrays.positions[n]);
            } else if constexpr (Needed == 2) {
                apply_velocity(arrays.positions[n], arrays.velocities[n]);
            } else {
                apply_velocity_and_force(arrays.positions[n], arrays.velocities[n], arrays.forces[n]);
            }
        }
    });
    return arrays.sum();
}

template <bool NearlySorted>
double time_sort(BestTimeStopwatch& stopwatch) {
    std::vector<BenchmarkSortKey> keys = make_sort_keys(stopwatch.entity_count, NearlySorted);
    stopwatch.time_once([&] { std::ranges::sort(keys, {}, &BenchmarkSortKey::key); });
    return std::ranges::for_each(keys, VisitOrderChecksum{}).fun.hash;
}

} // namespace

std::vector<BenchmarkCase> array_cases() {
    using enum BenchmarkWorldLayout;
    return {{"create", time_create},
            {"create in a batch", time_create},
            {"random get", time_random_get},
            {"view of 1", time_loop<mixed, 1>},
            {"view of 2", time_loop<mixed, 2>},
            {"view of 3", time_loop<mixed, 3>},
            {"group", time_loop<mixed, 2>},
            {"sort", time_sort<false>},
            {"re-sort, 1% moved", time_sort<true>},
            {"view of 2, aligned", time_loop<aligned, 2>},
            {"view of 3, aligned", time_loop<aligned, 3>},
            {"view of 1, shuffled", time_loop<shuffled, 1>},
            {"view of 2, shuffled", time_loop<shuffled, 2>},
            {"view of 3, shuffled", time_loop<shuffled, 3>}};
}

} // namespace bench

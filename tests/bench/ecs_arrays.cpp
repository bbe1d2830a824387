// The benchmark cases for plain arrays that contain only the matching entities, as an archetype table does. They
// show the lowest possible cost of the work. Benchmarks that make no sense without an ECS are left out.

#include "tests/bench/ecs_benchmark.hpp"

#include <array>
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
        if (layout == BenchmarkWorldLayout::aligned_with_disabled) {
            std::get<1>(all[count / 2]).reset();
        }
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
            if constexpr (Needed == 2) {
                apply_velocity(arrays.positions[n], arrays.velocities[n]);
            } else {
                apply_velocity_and_force(arrays.positions[n], arrays.velocities[n], arrays.forces[n]);
            }
        }
    });
    return arrays.sum();
}

/// A hand-written archetype table: one array for each component, for the entities of one kind.
struct ArchetypeTable {
    std::tuple<std::vector<BenchmarkPosition>, std::vector<BenchmarkVelocity>, std::vector<BenchmarkForce>,
               std::vector<BenchmarkHealth>, std::vector<BenchmarkPoison>, std::vector<BenchmarkAge>,
               std::vector<BenchmarkSprite>>
        columns;

    template <class... Components>
    void each(auto work) {
        const std::size_t rows = std::min({std::get<std::vector<Components>>(columns).size()...});
        for (std::size_t row = 0; row < rows; ++row) {
            work(std::get<std::vector<Components>>(columns)[row]...);
        }
    }
};

/// Churn does not slow an archetype table, so there is one case for both.
double time_frame(BestTimeStopwatch& stopwatch) {
    std::array<ArchetypeTable, 4> tables;
    for (std::size_t n = 0; const std::uint32_t roll : shuffled_indices(stopwatch.entity_count, 4)) {
        add_mixed_entity(n++, roll, [&]<class Component>(std::size_t, Component component) {
            std::get<std::vector<Component>>(tables.at(roll % 4).columns).push_back(component);
        });
    }
    const auto run = [&]<class... Components>(auto work, Components...) {
        std::ranges::for_each(tables, [&](ArchetypeTable& table) { table.each<Components...>(work); });
    };
    stopwatch.time_repeatedly([&] {
        run(accelerate, BenchmarkVelocity{}, BenchmarkForce{});
        run(apply_velocity, BenchmarkPosition{}, BenchmarkVelocity{});
        run(increase_age, BenchmarkAge{});
        run(apply_poison, BenchmarkHealth{}, BenchmarkPoison{});
        run(regenerate, BenchmarkHealth{});
        run(position_sprite, BenchmarkSprite{}, BenchmarkPosition{});
        run(animate_sprite, BenchmarkSprite{}, BenchmarkHealth{}, BenchmarkAge{});
    });
    double sum = 0;
    const auto add_vector = [&](const auto& vector) { sum += vector.x + vector.y; };
    run(add_vector, BenchmarkPosition{});
    run(add_vector, BenchmarkVelocity{});
    run([&](const BenchmarkSprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); },
        BenchmarkSprite{});
    return sum;
}

double time_hierarchy(BestTimeStopwatch& stopwatch) {
    PlainArrayBaseline arrays{stopwatch.entity_count, BenchmarkWorldLayout::aligned, 2};
    std::vector<std::size_t> parents(stopwatch.entity_count);
    std::ranges::generate(parents, [n = std::size_t{0}]() mutable { return parent_in_forest(n++); });
    stopwatch.time_repeatedly([&] {
        for (std::size_t n = 0; n < parents.size(); ++n) {
            arrays.velocities[n].x += 1;
            arrays.positions[n] = parents[n] == n ? BenchmarkPosition{} : arrays.positions[parents[n]];
            apply_velocity(arrays.positions[n], arrays.velocities[n]);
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
            {"sort", time_sort<false>},
            {"re-sort, 1% moved", time_sort<true>},
            {"seven systems, best form", time_frame},
            {"seven systems, churned, best form", time_frame},
            {"group, each", time_loop<aligned, 2>},
            {"group, for", time_loop<aligned, 2>},
            {"aligned view", time_loop<aligned, 2>},
            {"aligned view, one stray", time_loop<aligned_after_stray, 2>},
            {"aligned view, one disabled", time_loop<aligned_with_disabled, 2>},
            {"hierarchy, best form", time_hierarchy},
            {"mixed view of 2", time_loop<mixed, 2>},
            {"mixed view of 3", time_loop<mixed, 3>},
            {"shuffled view of 3", time_loop<shuffled, 3>}};
}

} // namespace bench

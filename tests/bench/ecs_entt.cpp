// The benchmark cases for the EnTT library. To be fair to EnTT, they use its fastest options: its default 32-bit
// ids, storages and views that are looked up only once, range calls, groups, and each of its sort algorithms.

#include "tests/bench/ecs_benchmark.hpp"

#include <entt/entt.hpp>

#include <span>

namespace bench {
namespace {

/// An EnTT registry with `count` entities that have no components yet.
struct EnttBenchmarkWorld {
    explicit EnttBenchmarkWorld(std::size_t count) : entities(count) {
        registry.create(entities.begin(), entities.end());
    }

    auto component_adder() {
        return [this]<class Component>(std::size_t n, Component component) {
            registry.emplace<Component>(entities[n], component);
        };
    }

    entt::registry registry;
    std::vector<entt::entity> entities;
};

double sum_positions(entt::registry& registry) {
    double sum = 0;
    registry.view<const BenchmarkPosition>().each(
        [&](const BenchmarkPosition& position) { sum += position.x + position.y; });
    return sum;
}

double sum_positions_and_velocities(entt::registry& registry) {
    double sum = sum_positions(registry);
    registry.view<const BenchmarkVelocity>().each(
        [&](const BenchmarkVelocity& velocity) { sum += velocity.x + velocity.y; });
    return sum;
}

template <bool Batch>
double time_create(BestTimeStopwatch& stopwatch) {
    entt::registry registry;
    std::vector<entt::entity> entities(stopwatch.entity_count);
    auto& ids = registry.storage<entt::entity>();
    auto& positions = registry.storage<BenchmarkPosition>();
    auto& velocities = registry.storage<BenchmarkVelocity>();
    ids.reserve(stopwatch.entity_count);
    positions.reserve(stopwatch.entity_count);
    velocities.reserve(stopwatch.entity_count);
    stopwatch.time_once([&] {
        if constexpr (Batch) {
            ids.generate(entities.begin(), entities.end());
            positions.insert(entities.begin(), entities.end(), BenchmarkPosition{1, 2});
            velocities.insert(entities.begin(), entities.end(), BenchmarkVelocity{3, 4});
        } else {
            for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
                const entt::entity entity = ids.generate();
                positions.emplace(entity, BenchmarkPosition{1, 2});
                velocities.emplace(entity, BenchmarkVelocity{3, 4});
            }
        }
    });
    return sum_positions_and_velocities(registry);
}

template <bool AsRange, int Extras>
double time_destroy(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    [&]<int... N>(std::integer_sequence<int, N...>) {
        (fixture.registry.emplace<BenchmarkFillerComponent<N>>(fixture.entities.back()), ...);
    }(std::make_integer_sequence<int, Extras>{});
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.component_adder()(n, initial_position(n));
        fixture.component_adder()(n, initial_velocity(n));
    }
    const std::span to_destroy = std::span{fixture.entities}.first(stopwatch.entity_count / 10 * 9);
    stopwatch.time_once([&] {
        if constexpr (AsRange) {
            fixture.registry.destroy(to_destroy.begin(), to_destroy.end());
        } else {
            for (const entt::entity entity : to_destroy) {
                fixture.registry.destroy(entity);
            }
        }
    });
    return sum_positions_and_velocities(fixture.registry);
}

double time_add_and_remove(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    auto& positions = fixture.registry.storage<BenchmarkPosition>();
    positions.emplace(fixture.entities.front(), BenchmarkPosition{1, 2});
    stopwatch.time_repeatedly([&] {
        for (const entt::entity entity : std::span{fixture.entities}.subspan(1)) {
            positions.emplace(entity, BenchmarkPosition{1, 2});
        }
        for (const entt::entity entity : std::span{fixture.entities}.subspan(1)) {
            positions.erase(entity);
        }
    });
    return sum_positions(fixture.registry);
}

double time_random_get(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::mixed, fixture.component_adder());
    std::vector<entt::entity> order;
    for (const std::uint32_t n : shuffled_indices(stopwatch.entity_count, 6)) {
        order.push_back(fixture.entities[n]);
    }
    const auto& positions = fixture.registry.storage<BenchmarkPosition>();
    std::int64_t sum = 0;
    stopwatch.time_repeatedly([&] {
        for (const entt::entity entity : order) {
            sum += static_cast<int>(positions.get(entity).x);
        }
    });
    return static_cast<double>(sum);
}

template <BenchmarkWorldLayout Layout, const auto& Work, class... Components>
double time_view(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, Layout, fixture.component_adder());
    const auto query = fixture.registry.view<Components...>();
    stopwatch.time_repeatedly([&] { query.each(Work); });
    return sum_positions(fixture.registry);
}

double time_group(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    const auto movers = fixture.registry.group<BenchmarkPosition, BenchmarkVelocity>();
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::mixed, fixture.component_adder());
    stopwatch.time_repeatedly([&] { movers.each(apply_velocity); });
    return sum_positions(fixture.registry);
}

template <bool NearlySorted, class Algorithm>
double time_sort(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    // EnTT iterates over a pool from the back, so add the keys in reverse to give it the same input order as ours.
    const std::vector<BenchmarkSortKey> keys = make_sort_keys(stopwatch.entity_count, NearlySorted);
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.component_adder()(n, keys[stopwatch.entity_count - 1 - n]);
    }
    auto& storage = fixture.registry.storage<BenchmarkSortKey>();
    stopwatch.time_once([&] {
        if constexpr (std::is_same_v<Algorithm, entt::std_sort> ||
                      std::is_same_v<Algorithm, entt::insertion_sort>) {
            fixture.registry.sort<BenchmarkSortKey>(
                [](const BenchmarkSortKey& a, const BenchmarkSortKey& b) { return a.key < b.key; }, Algorithm{});
        } else {
            storage.sort([&](entt::entity entity) { return storage.get(entity).key; }, Algorithm{});
        }
    });
    VisitOrderChecksum checksum;
    fixture.registry.view<const BenchmarkSortKey>().each(
        [&](const BenchmarkSortKey& sort_key) { checksum(sort_key); });
    return checksum.hash;
}

double time_frame(BestTimeStopwatch& stopwatch, EnttBenchmarkWorld& fixture, auto accelerating, auto moving,
                  auto poisoning, auto animating) {
    const auto ageing = fixture.registry.view<BenchmarkAge>();
    const auto regenerating = fixture.registry.view<BenchmarkHealth>();
    const auto positioning = fixture.registry.view<BenchmarkSprite, const BenchmarkPosition>();
    stopwatch.time_repeatedly([&] {
        accelerating.each(
            [](const BenchmarkForce& force, BenchmarkVelocity& velocity) { accelerate(velocity, force); });
        moving.each(apply_velocity);
        ageing.each(increase_age);
        poisoning.each(
            [](const BenchmarkPoison& poison, BenchmarkHealth& health) { apply_poison(health, poison); });
        regenerating.each(regenerate);
        positioning.each(position_sprite);
        animating.each(animate_sprite);
    });
    double sum = sum_positions_and_velocities(fixture.registry);
    fixture.registry.view<const BenchmarkSprite>().each(
        [&](const BenchmarkSprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

template <bool Grouped>
double time_frame(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_mixed_world(stopwatch.entity_count, fixture.component_adder());
    entt::registry& registry = fixture.registry;
    if constexpr (Grouped) {
        return time_frame(stopwatch, fixture, registry.group<BenchmarkForce>(entt::get<BenchmarkVelocity>),
                          registry.group<BenchmarkPosition, BenchmarkVelocity>(),
                          registry.group<BenchmarkPoison>(entt::get<BenchmarkHealth>),
                          registry.group<BenchmarkSprite, BenchmarkHealth, BenchmarkAge>());
    } else {
        return time_frame(stopwatch, fixture, registry.view<const BenchmarkForce, BenchmarkVelocity>(),
                          registry.view<BenchmarkPosition, const BenchmarkVelocity>(),
                          registry.view<const BenchmarkPoison, BenchmarkHealth>(),
                          registry.view<BenchmarkSprite, const BenchmarkHealth, const BenchmarkAge>());
    }
}

} // namespace

std::vector<BenchmarkCase> entt_cases() {
    using enum BenchmarkWorldLayout;
    using Radix = entt::radix_sort<8, 32>;
    return {
        {"create", time_create<false>},
        {"create in a batch", time_create<true>},
        {"destroy", time_destroy<false, 0>},
        {"destroy", time_destroy<true, 0>},
        {"add and remove", time_add_and_remove},
        {"random get", time_random_get},
        {"view of 1", time_view<mixed, step_right, BenchmarkPosition>},
        {"view of 2", time_view<mixed, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3", time_view<mixed, apply_velocity_and_force, BenchmarkPosition, const BenchmarkVelocity,
                                const BenchmarkForce>},
        {"group", time_group},
        {"sort", time_sort<false, entt::std_sort>},
        {"sort", time_sort<false, Radix>},
        {"re-sort, 1% moved", time_sort<true, entt::std_sort>},
        {"re-sort, 1% moved", time_sort<true, Radix>},
        {"re-sort, 1% moved", time_sort<true, entt::insertion_sort>, 10'000},
        {"seven systems", time_frame<false>},
        {"seven systems", time_frame<true>},
        {"view of 2, aligned", time_view<aligned, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3, aligned", time_view<aligned, apply_velocity_and_force, BenchmarkPosition,
                                         const BenchmarkVelocity, const BenchmarkForce>},
        {"view of 1, shuffled", time_view<shuffled, step_right, BenchmarkPosition>},
        {"view of 2, shuffled", time_view<shuffled, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3, shuffled", time_view<shuffled, apply_velocity_and_force, BenchmarkPosition,
                                          const BenchmarkVelocity, const BenchmarkForce>},
        {"destroy, 64 pools", time_destroy<false, 62>},
        {"destroy, 64 pools", time_destroy<true, 62>}};
}

double entt_bytes_per_entity(std::size_t count) {
    enum class EntityId64 : std::uint64_t {};
    const std::size_t before = heap_bytes_in_use();
    entt::basic_registry<EntityId64> registry;
    for (std::size_t n = 0; n < count; ++n) {
        const EntityId64 entity = registry.create();
        registry.emplace<BenchmarkPosition>(entity);
        registry.emplace<BenchmarkVelocity>(entity);
    }
    return static_cast<double>(heap_bytes_in_use() - before) / static_cast<double>(count);
}

} // namespace bench

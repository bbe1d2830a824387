// The benchmark cases for single operations on our own ECS.

#include "tests/bench/ecs_ours.hpp"

namespace bench {
namespace {

using ecs::Entity;

double time_create(BestTimeStopwatch& stopwatch) {
    ecs::World world;
    world.reserve<BenchmarkPosition, BenchmarkVelocity>(stopwatch.entity_count);
    stopwatch.time_once([&] {
        for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
            world.create(BenchmarkPosition{1, 2}, BenchmarkVelocity{3, 4});
        }
    });
    return sum_positions_and_velocities(world);
}

double time_create_batch(BestTimeStopwatch& stopwatch) {
    ecs::World world;
    std::vector<Entity> entities(stopwatch.entity_count);
    world.reserve<BenchmarkPosition, BenchmarkVelocity>(stopwatch.entity_count);
    stopwatch.time_once([&] { world.create_many(entities, BenchmarkPosition{1, 2}, BenchmarkVelocity{3, 4}); });
    return sum_positions_and_velocities(world);
}

/// Times destroying nine tenths of the entities. The rest stay, so that a library cannot simply clear its pools.
template <int... N>
double time_destroy(BestTimeStopwatch& stopwatch, std::integer_sequence<int, N...> /*extras*/) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    (fixture.world.add(fixture.entities.back(), BenchmarkFillerComponent<N>{}), ...);
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.world.add(fixture.entities[n], initial_position(n), initial_velocity(n));
    }
    stopwatch.time_once(
        [&] { fixture.world.destroy_many(std::span{fixture.entities}.first(stopwatch.entity_count / 10 * 9)); });
    return sum_positions_and_velocities(fixture.world);
}

double time_add_and_remove(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fixture.world.add(fixture.entities.front(), BenchmarkPosition{1, 2});
    stopwatch.time_repeatedly([&] {
        for (const Entity entity : std::span{fixture.entities}.subspan(1)) {
            fixture.world.add(entity, BenchmarkPosition{1, 2});
        }
        for (const Entity entity : std::span{fixture.entities}.subspan(1)) {
            fixture.world.remove<BenchmarkPosition>(entity);
        }
    });
    return sum_positions(fixture.world);
}

double time_random_get(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::mixed, fixture.component_adder());
    std::vector<Entity> order;
    for (const std::uint32_t n : shuffled_indices(stopwatch.entity_count, 6)) {
        order.push_back(fixture.entities[n]);
    }
    const auto view = fixture.world.view<const BenchmarkPosition>();
    std::int64_t sum = 0;
    stopwatch.time_repeatedly([&] {
        for (const Entity entity : order) {
            sum += static_cast<int>(view.get<const BenchmarkPosition>(entity).x);
        }
    });
    return static_cast<double>(sum);
}

template <bool NearlySorted>
double time_sort(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    const std::vector<BenchmarkSortKey> keys = make_sort_keys(stopwatch.entity_count, NearlySorted);
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.world.add(fixture.entities[n], keys[n]);
    }
    stopwatch.time_once([&] {
        ecs::sort<BenchmarkSortKey>(fixture.world, [](const BenchmarkSortKey& sort_key) { return sort_key.key; });
    });
    VisitOrderChecksum checksum;
    fixture.world.view<const BenchmarkSortKey>().each([&](const BenchmarkSortKey& key) { checksum(key); });
    return checksum.hash;
}

} // namespace

std::vector<BenchmarkCase> our_call_cases() {
    return {{"create", time_create},
            {"create in a batch", time_create_batch},
            {"destroy",
             [](BestTimeStopwatch& stopwatch) {
                 return time_destroy(stopwatch, std::make_integer_sequence<int, 0>{});
             }},
            {"add and remove", time_add_and_remove},
            {"random get", time_random_get},
            {"sort", time_sort<false>},
            {"re-sort, 1% moved", time_sort<true>},
            {"destroy, 64 pools", [](BestTimeStopwatch& stopwatch) {
                 return time_destroy(stopwatch, std::make_integer_sequence<int, 62>{});
             }}};
}

double our_bytes_per_entity(std::size_t count) {
    const std::size_t before = heap_bytes_in_use();
    ecs::World world;
    for (std::size_t n = 0; n < count; ++n) {
        world.create(BenchmarkPosition{}, BenchmarkVelocity{});
    }
    return static_cast<double>(heap_bytes_in_use() - before) / static_cast<double>(count);
}

} // namespace bench

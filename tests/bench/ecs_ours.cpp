// The benchmark cases for our own ECS.

#include "ecs/ecs.hpp"
#include "tests/bench/ecs_benchmark.hpp"

namespace bench {
namespace {

using ecs::Entity;
using ecs::Own;

/// A world with `count` entities that have no components yet.
struct BenchmarkWorld {
    explicit BenchmarkWorld(std::size_t count) : entities(count) { world.create_many(entities); }

    auto component_adder() {
        return [this](std::size_t n, auto component) { world.add(entities[n], component); };
    }

    ecs::World world;
    std::vector<Entity> entities;
};

double sum_positions(ecs::World& world) {
    double sum = 0;
    world.view<const Position>().each([&](Entity, const Position& position) { sum += position.x + position.y; });
    return sum;
}

double sum_positions_and_velocities(ecs::World& world) {
    double sum = sum_positions(world);
    world.view<const Velocity>().each([&](Entity, const Velocity& velocity) { sum += velocity.x + velocity.y; });
    return sum;
}

double time_create(BestTimeStopwatch& stopwatch) {
    ecs::World world;
    world.reserve<Position, Velocity>(stopwatch.entity_count);
    stopwatch.time_once([&] {
        for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
            world.create(Position{1, 2}, Velocity{3, 4});
        }
    });
    return sum_positions_and_velocities(world);
}

double time_create_batch(BestTimeStopwatch& stopwatch) {
    ecs::World world;
    std::vector<Entity> entities(stopwatch.entity_count);
    world.reserve<Position, Velocity>(stopwatch.entity_count);
    stopwatch.time_once([&] { world.create_many(entities, Position{1, 2}, Velocity{3, 4}); });
    return sum_positions_and_velocities(world);
}

/// Times destroying nine tenths of the entities. The rest stay, so that a library cannot simply clear its pools.
template <int... N>
double time_destroy(BestTimeStopwatch& stopwatch, std::integer_sequence<int, N...> /*extras*/) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    (fixture.world.add(fixture.entities.back(), ExtraComponent<N>{}), ...);
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.world.add(fixture.entities[n], initial_position(n), initial_velocity(n));
    }
    stopwatch.time_once(
        [&] { fixture.world.destroy_many(std::span{fixture.entities}.first(stopwatch.entity_count / 10 * 9)); });
    return sum_positions_and_velocities(fixture.world);
}

double time_add_and_remove(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    fixture.world.add(fixture.entities.front(), Position{1, 2});
    stopwatch.time_repeatedly([&] {
        for (const Entity entity : std::span{fixture.entities}.subspan(1)) {
            fixture.world.add(entity, Position{1, 2});
        }
        for (const Entity entity : std::span{fixture.entities}.subspan(1)) {
            fixture.world.remove<Position>(entity);
        }
    });
    return sum_positions(fixture.world);
}

double time_random_get(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, WorldLayout::mixed, fixture.component_adder());
    std::vector<Entity> order;
    for (const std::uint32_t n : shuffled_indices(stopwatch.entity_count, 6)) {
        order.push_back(fixture.entities[n]);
    }
    const auto view = fixture.world.view<const Position>();
    std::int64_t sum = 0;
    stopwatch.time_repeatedly([&] {
        for (const Entity entity : order) {
            sum += static_cast<int>(view.get<const Position>(entity).x);
        }
    });
    return static_cast<double>(sum);
}

/// Calls `work(components...)` for each entity of a query, without the entity id that `each` passes first.
template <class Query>
void for_each(const Query& query, auto work) {
    query.each([&](Entity, auto&... components) { work(components...); });
}

template <WorldLayout Layout, const auto& Work, class... Terms>
double time_view(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, Layout, fixture.component_adder());
    const auto query = fixture.world.view<Terms...>();
    stopwatch.time_repeatedly([&] { for_each(query, Work); });
    return sum_positions(fixture.world);
}

double time_group(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    const auto movers = fixture.world.group<Own<Position>, Own<const Velocity>>();
    fill_world(stopwatch.entity_count, WorldLayout::mixed, fixture.component_adder());
    stopwatch.time_repeatedly([&] {
        const std::span positions = movers.span<Position>();
        const std::span velocities = movers.span<const Velocity>();
        for (std::size_t n = 0; n < positions.size(); ++n) {
            apply_velocity(positions[n], velocities[n]);
        }
    });
    return sum_positions(fixture.world);
}

template <bool NearlySorted>
double time_sort(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    const std::vector<SortKey> keys = make_sort_keys(stopwatch.entity_count, NearlySorted);
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        fixture.world.add(fixture.entities[n], keys[n]);
    }
    stopwatch.time_once(
        [&] { ecs::sort<SortKey>(fixture.world, [](const SortKey& sort_key) { return sort_key.key; }); });
    OrderChecksum checksum;
    for_each(fixture.world.view<const SortKey>(), std::ref(checksum));
    return checksum.hash;
}

template <const auto& Work, class Query>
void run_system(Query query) {
    for_each(query, Work);
}

template <bool Grouped>
ecs::Dispatcher make_seven_systems() {
    using ecs::Group;
    using ecs::View;
    if constexpr (Grouped) {
        return ecs::Dispatcher{}
            .add<run_system<accelerate, Group<Velocity, Own<const Force>>>,
                 run_system<apply_velocity, Group<Own<Position>, Own<const Velocity>>>,
                 run_system<increase_age, View<Age>>, run_system<apply_poison, Group<Health, Own<const Poison>>>,
                 run_system<regenerate, View<Health>>, run_system<position_sprite, View<Sprite, const Position>>,
                 run_system<animate_sprite, Group<Own<Sprite>, Own<const Health>, Own<const Age>>>>();
    } else {
        return ecs::Dispatcher{}
            .add<run_system<accelerate, View<Velocity, const Force>>,
                 run_system<apply_velocity, View<Position, const Velocity>>, run_system<increase_age, View<Age>>,
                 run_system<apply_poison, View<Health, const Poison>>, run_system<regenerate, View<Health>>,
                 run_system<position_sprite, View<Sprite, const Position>>,
                 run_system<animate_sprite, View<Sprite, const Health, const Age>>>();
    }
}

template <bool Grouped>
double time_frame(BestTimeStopwatch& stopwatch) {
    BenchmarkWorld fixture{stopwatch.entity_count};
    fill_mixed_world(stopwatch.entity_count, fixture.component_adder());
    ecs::Dispatcher systems = make_seven_systems<Grouped>();
    stopwatch.time_repeatedly([&] { systems.run(fixture.world); });
    double sum = sum_positions_and_velocities(fixture.world);
    for_each(fixture.world.view<const Sprite>(),
             [&](const Sprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

struct SparkParticle {
    static constexpr bool tracked = true;
    int age = 0;
};

void spawn_sparks(ecs::Commands commands, ecs::Writer<Entity> spawned) {
    for (int n = 0; n < 100; ++n) {
        const Entity spark = commands.create(SparkParticle{}, SortKey{static_cast<std::uint32_t>(n * 37 % 101)});
        commands.attach(commands.create(Position{}), spark);
        spawned.send(spark);
    }
}

void age_sparks(ecs::View<SparkParticle> sparks, ecs::Reader<Entity> spawned,
                ecs::Reader<ecs::Removed<SparkParticle>> removed, ecs::Dirty<SparkParticle> dirty,
                ecs::Commands commands) {
    spawned.skip();
    removed.skip();
    dirty.propagate([](Entity, Entity) {});
    for (auto [entity, spark] : sparks) {
        if (++spark.age == 10) {
            commands.destroy(entity);
        }
    }
}

void sort_and_add_ages(ecs::World& world) {
    ecs::sort<SortKey>(world, &SortKey::key);
    for (const auto [entity, sort_key] : world.view<const SortKey>()) {
        sort_key.key % 2 == 0 ? world.add(entity, Age{}) : world.remove<Age>(entity);
    }
}

} // namespace

std::vector<BenchmarkCase> our_cases() {
    using enum WorldLayout;
    return {
        {"create", time_create},
        {"create in a batch", time_create_batch},
        {"destroy",
         [](BestTimeStopwatch& stopwatch) {
             return time_destroy(stopwatch, std::make_integer_sequence<int, 0>{});
         }},
        {"add and remove", time_add_and_remove},
        {"random get", time_random_get},
        {"view of 1", time_view<mixed, step_right, Position>},
        {"view of 2", time_view<mixed, apply_velocity, Position, const Velocity>},
        {"view of 3", time_view<mixed, apply_velocity_and_force, Position, const Velocity, const Force>},
        {"group", time_group},
        {"sort", time_sort<false>},
        {"re-sort, 1% moved", time_sort<true>},
        {"seven systems", time_frame<false>},
        {"seven systems", time_frame<true>},
        {"view of 2, aligned", time_view<aligned, apply_velocity, Position, const Velocity>},
        {"view of 3, aligned", time_view<aligned, apply_velocity_and_force, Position, const Velocity, const Force>},
        {"view of 1, shuffled", time_view<shuffled, step_right, Position>},
        {"view of 2, shuffled", time_view<shuffled, apply_velocity, Position, const Velocity>},
        {"view of 3, shuffled",
         time_view<shuffled, apply_velocity_and_force, Position, const Velocity, const Force>},
        {"destroy, 64 pools", [](BestTimeStopwatch& stopwatch) {
             return time_destroy(stopwatch, std::make_integer_sequence<int, 62>{});
         }}};
}

double our_bytes_per_entity(std::size_t count) {
    const std::size_t before = heap_bytes_in_use();
    ecs::World world;
    for (std::size_t n = 0; n < count; ++n) {
        world.create(Position{}, Velocity{});
    }
    return static_cast<double>(heap_bytes_in_use() - before) / static_cast<double>(count);
}

std::size_t count_steady_state_allocations() {
    ecs::World world;
    ecs::Workers workers{1};
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<spawn_sparks, age_sparks, sort_and_add_ages>().add(
        "rest", make_seven_systems<false>());
    std::size_t allocations_after_warmup = 0;
    for (int frame = 0; frame < 200; ++frame) {
        allocations_after_warmup = frame == 100 ? heap_allocation_count() : allocations_after_warmup;
        systems.run(world, workers);
        world.end_frame();
    }
    return heap_allocation_count() - allocations_after_warmup;
}

double measure_parallel_speedup(std::size_t count, bool independent) {
    BenchmarkWorld fixture{count};
    fill_mixed_world(count, fixture.component_adder());
    using ecs::View;
    ecs::Dispatcher systems =
        !independent
            ? make_seven_systems<false>()
            : ecs::Dispatcher{}
                  .add<run_system<position_sprite, View<Sprite, const Position>>,
                       run_system<accelerate, View<Velocity, const Force>>,
                       run_system<apply_poison, View<Health, const Poison>>, run_system<increase_age, View<Age>>>();
    ecs::Workers workers{2};
    BestTimeStopwatch serial{count};
    BestTimeStopwatch parallel{count};
    for (int round = 0; round < 5; ++round) {
        serial.time_repeatedly([&] { systems.run(fixture.world); });
        parallel.time_repeatedly([&] { systems.run(fixture.world, workers); });
    }
    return serial.best_seconds / parallel.best_seconds;
}

} // namespace bench

// The benchmark cases for our own ECS.

#include "ecs/ecs.hpp"
#include "tests/bench/ecs_benchmark.hpp"

namespace bench {
namespace {

using ecs::Entity;
using ecs::Own;

/// A world with `count` entities that have no components yet.
struct OurEcsBenchmarkWorld {
    explicit OurEcsBenchmarkWorld(std::size_t count) : entities(count) { world.create_many(entities); }

    auto component_adder() {
        return [this](std::size_t n, auto component) { world.add(entities[n], component); };
    }

    ecs::World world;
    std::vector<Entity> entities;
};

double sum_positions(ecs::World& world) {
    double sum = 0;
    world.view<const BenchmarkPosition>().each(
        [&](Entity, const BenchmarkPosition& position) { sum += position.x + position.y; });
    return sum;
}

double sum_positions_and_velocities(ecs::World& world) {
    double sum = sum_positions(world);
    world.view<const BenchmarkVelocity>().each(
        [&](Entity, const BenchmarkVelocity& velocity) { sum += velocity.x + velocity.y; });
    return sum;
}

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

/// Calls `work(components...)` for each entity of a query, without the entity id that `each` passes first.
template <class Query>
void for_each(const Query& query, auto work) {
    query.each([&](Entity, auto&... components) { work(components...); });
}

template <BenchmarkWorldLayout Layout, const auto& Work, class... Terms>
double time_view(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, Layout, fixture.component_adder());
    const auto query = fixture.world.view<Terms...>();
    stopwatch.time_repeatedly([&] { for_each(query, Work); });
    return sum_positions(fixture.world);
}

double time_group(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    const auto movers = fixture.world.group<Own<BenchmarkPosition>, Own<const BenchmarkVelocity>>();
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::mixed, fixture.component_adder());
    stopwatch.time_repeatedly([&] {
        const std::span positions = movers.span<BenchmarkPosition>();
        const std::span velocities = movers.span<const BenchmarkVelocity>();
        for (std::size_t n = 0; n < positions.size(); ++n) {
            apply_velocity(positions[n], velocities[n]);
        }
    });
    return sum_positions(fixture.world);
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
    for_each(fixture.world.view<const BenchmarkSortKey>(), std::ref(checksum));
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
            .add<run_system<accelerate, Group<BenchmarkVelocity, Own<const BenchmarkForce>>>,
                 run_system<apply_velocity, Group<Own<BenchmarkPosition>, Own<const BenchmarkVelocity>>>,
                 run_system<increase_age, View<BenchmarkAge>>,
                 run_system<apply_poison, Group<BenchmarkHealth, Own<const BenchmarkPoison>>>,
                 run_system<regenerate, View<BenchmarkHealth>>,
                 run_system<position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                 run_system<animate_sprite,
                            Group<Own<BenchmarkSprite>, Own<const BenchmarkHealth>, Own<const BenchmarkAge>>>>();
    } else {
        return ecs::Dispatcher{}
            .add<run_system<accelerate, View<BenchmarkVelocity, const BenchmarkForce>>,
                 run_system<apply_velocity, View<BenchmarkPosition, const BenchmarkVelocity>>,
                 run_system<increase_age, View<BenchmarkAge>>,
                 run_system<apply_poison, View<BenchmarkHealth, const BenchmarkPoison>>,
                 run_system<regenerate, View<BenchmarkHealth>>,
                 run_system<position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                 run_system<animate_sprite, View<BenchmarkSprite, const BenchmarkHealth, const BenchmarkAge>>>();
    }
}

template <bool Grouped>
double time_frame(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_mixed_world(stopwatch.entity_count, fixture.component_adder());
    ecs::Dispatcher systems = make_seven_systems<Grouped>();
    stopwatch.time_repeatedly([&] { systems.run(fixture.world); });
    double sum = sum_positions_and_velocities(fixture.world);
    for_each(fixture.world.view<const BenchmarkSprite>(),
             [&](const BenchmarkSprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

struct BenchmarkParticle {
    static constexpr bool tracked = true;
    int age = 0;
};

void spawn_sparks(ecs::Commands commands, ecs::Writer<Entity> spawned) {
    for (int n = 0; n < 100; ++n) {
        const Entity spark =
            commands.create(BenchmarkParticle{}, BenchmarkSortKey{static_cast<std::uint32_t>(n * 37 % 101)});
        commands.attach(commands.create(BenchmarkPosition{}), spark);
        spawned.send(spark);
    }
}

void age_sparks(ecs::View<BenchmarkParticle> sparks, ecs::Reader<Entity> spawned,
                ecs::Reader<ecs::Removed<BenchmarkParticle>> removed, ecs::Dirty<BenchmarkParticle> dirty,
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
    ecs::sort<BenchmarkSortKey>(world, &BenchmarkSortKey::key);
    for (const auto [entity, sort_key] : world.view<const BenchmarkSortKey>()) {
        sort_key.key % 2 == 0 ? world.add(entity, BenchmarkAge{}) : world.remove<BenchmarkAge>(entity);
    }
}

} // namespace

std::vector<BenchmarkCase> our_cases() {
    using enum BenchmarkWorldLayout;
    return {
        {"create", time_create},
        {"create in a batch", time_create_batch},
        {"destroy",
         [](BestTimeStopwatch& stopwatch) {
             return time_destroy(stopwatch, std::make_integer_sequence<int, 0>{});
         }},
        {"add and remove", time_add_and_remove},
        {"random get", time_random_get},
        {"view of 1", time_view<mixed, step_right, BenchmarkPosition>},
        {"view of 2", time_view<mixed, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3", time_view<mixed, apply_velocity_and_force, BenchmarkPosition, const BenchmarkVelocity,
                                const BenchmarkForce>},
        {"group", time_group},
        {"sort", time_sort<false>},
        {"re-sort, 1% moved", time_sort<true>},
        {"seven systems", time_frame<false>},
        {"seven systems", time_frame<true>},
        {"view of 2, aligned", time_view<aligned, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3, aligned", time_view<aligned, apply_velocity_and_force, BenchmarkPosition,
                                         const BenchmarkVelocity, const BenchmarkForce>},
        {"view of 1, shuffled", time_view<shuffled, step_right, BenchmarkPosition>},
        {"view of 2, shuffled", time_view<shuffled, apply_velocity, BenchmarkPosition, const BenchmarkVelocity>},
        {"view of 3, shuffled", time_view<shuffled, apply_velocity_and_force, BenchmarkPosition,
                                          const BenchmarkVelocity, const BenchmarkForce>},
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
    OurEcsBenchmarkWorld fixture{count};
    fill_mixed_world(count, fixture.component_adder());
    using ecs::View;
    ecs::Dispatcher systems =
        !independent ? make_seven_systems<false>()
                     : ecs::Dispatcher{}
                           .add<run_system<position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                                run_system<accelerate, View<BenchmarkVelocity, const BenchmarkForce>>,
                                run_system<apply_poison, View<BenchmarkHealth, const BenchmarkPoison>>,
                                run_system<increase_age, View<BenchmarkAge>>>();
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

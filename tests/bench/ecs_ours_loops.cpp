// The benchmark cases for the loops of our own ECS.

#include "tests/bench/ecs_ours.hpp"

namespace bench {
namespace {

using ecs::Entity;
using ecs::Group;
using ecs::Own;
using ecs::View;

enum class LoopForm { each, range_for, groups, tidy_views };

template <LoopForm Form, const auto& Work, class Query>
void run_system(Query query) {
    if constexpr (Form == LoopForm::range_for) {
        for (const auto row : query) {
            std::apply([](Entity, auto&... components) { Work(components...); }, row);
        }
    } else {
        query.each(Work);
    }
}

template <BenchmarkWorldLayout Layout, const auto& Work, class... Terms>
double time_view(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, Layout, fixture.component_adder());
    const Entity middle = fixture.entities[stopwatch.entity_count / 2];
    if (Layout == BenchmarkWorldLayout::aligned_with_disabled) {
        fixture.world.add(middle, ecs::Disabled{});
    }
    const auto query = fixture.world.view<Terms...>();
    stopwatch.time_repeatedly([&] { query.each(Work); });
    fixture.world.remove<ecs::Disabled>(middle);
    return sum_positions(fixture.world);
}

template <LoopForm Form>
double time_group(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    const auto movers = fixture.world.group<Own<BenchmarkPosition>, Own<const BenchmarkVelocity>>();
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    stopwatch.time_repeatedly([&] { run_system<Form, apply_velocity>(movers); });
    return sum_positions(fixture.world);
}

template <LoopForm Form>
ecs::Dispatcher make_seven_systems() {
    if constexpr (Form == LoopForm::groups) {
        return ecs::Dispatcher{}
            .add<run_system<Form, accelerate, Group<BenchmarkVelocity, Own<const BenchmarkForce>>>,
                 run_system<Form, apply_velocity, Group<Own<BenchmarkPosition>, Own<const BenchmarkVelocity>>>,
                 run_system<Form, increase_age, View<BenchmarkAge>>,
                 run_system<Form, apply_poison, Group<BenchmarkHealth, Own<const BenchmarkPoison>>>,
                 run_system<Form, regenerate, View<BenchmarkHealth>>,
                 run_system<Form, position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                 run_system<Form, animate_sprite,
                            Group<Own<BenchmarkSprite>, Own<const BenchmarkHealth>, Own<const BenchmarkAge>>>>();
    } else {
        return ecs::Dispatcher{}
            .add<run_system<Form, accelerate, View<BenchmarkVelocity, const BenchmarkForce>>,
                 run_system<Form, apply_velocity, View<BenchmarkPosition, const BenchmarkVelocity>>,
                 run_system<Form, increase_age, View<BenchmarkAge>>,
                 run_system<Form, apply_poison, View<BenchmarkHealth, const BenchmarkPoison>>,
                 run_system<Form, regenerate, View<BenchmarkHealth>>,
                 run_system<Form, position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                 run_system<Form, animate_sprite,
                            View<BenchmarkSprite, const BenchmarkHealth, const BenchmarkAge>>>();
    }
}

constexpr auto keep_all_tidy = ecs::keep_tidy<BenchmarkPosition, BenchmarkVelocity, BenchmarkForce, BenchmarkHealth,
                                              BenchmarkPoison, BenchmarkAge, BenchmarkSprite>;

template <LoopForm Form, bool Churned>
double time_frame(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_mixed_world(stopwatch.entity_count, fixture.component_adder());
    if (Churned) {
        churn_mixed_world(stopwatch.entity_count, fixture);
    }
    ecs::Dispatcher systems = make_seven_systems<Form>();
    if (Form == LoopForm::tidy_views) {
        systems.add<keep_all_tidy>();
    }
    stopwatch.time_repeatedly([&] { systems.run(fixture.world); });
    double sum = sum_positions_and_velocities(fixture.world);
    fixture.world.view<const BenchmarkSprite>().each(
        [&](const BenchmarkSprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

enum class HierarchyForm { propagate_all, mark_each };

/// Each entity's offset, which is its `BenchmarkVelocity`, changes. Its position is its parent's plus that offset.
template <HierarchyForm Form>
double time_hierarchy(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    for (std::size_t n = 0; n < stopwatch.entity_count; ++n) {
        if (parent_in_forest(n) != n) {
            ecs::attach(fixture.world, fixture.entities[n], fixture.entities[parent_in_forest(n)]);
        }
    }
    ecs::Dispatcher systems = ecs::Dispatcher{}.add(
        "follow", [](View<BenchmarkPosition, BenchmarkVelocity> nodes, ecs::Dirty<BenchmarkPosition> dirty) {
            nodes.each([&](Entity entity, BenchmarkPosition&, BenchmarkVelocity& offset) {
                offset.x += 1;
                Form == HierarchyForm::mark_each ? dirty.mark(entity) : void();
            });
            const auto follow = [&](Entity entity, Entity parent) {
                BenchmarkPosition position = parent ? nodes.get<BenchmarkPosition>(parent) : BenchmarkPosition{};
                apply_velocity(position, nodes.get<BenchmarkVelocity>(entity));
                nodes.get<BenchmarkPosition>(entity) = position;
            };
            Form == HierarchyForm::mark_each ? dirty.propagate(follow) : dirty.propagate_all(follow);
        });
    stopwatch.time_repeatedly([&] { systems.run(fixture.world); });
    return sum_positions(fixture.world);
}

/// Times writing some tracked values, and then finding their entities with a view of `Terms`.
template <std::size_t Percent, class... Terms>
double time_changed(BestTimeStopwatch& stopwatch) {
    OurEcsBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    for (const Entity entity : fixture.entities) {
        fixture.world.add(entity, BenchmarkTrackedValue{0});
    }
    bool is_first_run = true;
    ecs::Dispatcher systems = ecs::Dispatcher{}.add("react", [&](View<Terms...> changed) {
        std::exchange(is_first_run, false) ? void() : changed.each(apply_velocity);
    });
    systems.run(fixture.world);
    const std::vector<std::uint32_t> chosen = entities_to_change(stopwatch.entity_count, Percent);
    stopwatch.time_repeatedly([&] {
        for (const std::uint32_t n : chosen) {
            ++fixture.world.get<BenchmarkTrackedValue>(fixture.entities[n]).value;
        }
        systems.run(fixture.world);
    });
    return sum_positions(fixture.world);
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

std::vector<BenchmarkCase> our_loop_cases() {
    using enum BenchmarkWorldLayout;
    using enum LoopForm;
    using Changed = ecs::Changed<BenchmarkTrackedValue>;
    using Position = BenchmarkPosition;
    using Velocity = const BenchmarkVelocity;
    using Force = const BenchmarkForce;
    return {{"seven systems, best form", time_frame<groups, false>},
            {"seven systems, best form", time_frame<tidy_views, false>},
            {"seven systems, churned, best form", time_frame<groups, true>},
            {"seven systems, churned, best form", time_frame<tidy_views, true>},
            {"seven systems, views, each", time_frame<each, false>},
            {"seven systems, views, for", time_frame<range_for, false>},
            {"seven systems, churned, views, for", time_frame<range_for, true>},
            {"group, each", time_group<each>},
            {"group, for", time_group<range_for>},
            {"aligned view", time_view<aligned, apply_velocity, Position, Velocity>},
            {"aligned view, one stray", time_view<aligned_after_stray, apply_velocity, Position, Velocity>},
            {"aligned view, one disabled", time_view<aligned_with_disabled, apply_velocity, Position, Velocity>},
            {"hierarchy, best form", time_hierarchy<HierarchyForm::propagate_all>},
            {"hierarchy, marking each", time_hierarchy<HierarchyForm::mark_each>},
            {"1% changed, first term", time_changed<1, Changed, Position, Velocity>},
            {"1% changed, last term", time_changed<1, Position, Velocity, Changed>},
            {"nothing changed, first term", time_changed<0, Changed, Position, Velocity>},
            {"nothing changed, last term", time_changed<0, Position, Velocity, Changed>},
            {"mixed view of 2", time_view<mixed, apply_velocity, Position, Velocity>},
            {"mixed view of 3", time_view<mixed, apply_velocity_and_force, Position, Velocity, Force>},
            {"shuffled view of 3", time_view<shuffled, apply_velocity_and_force, Position, Velocity, Force>}};
}

double our_tidy_nanoseconds_per_entity(std::size_t count) {
    BestTimeStopwatch stopwatch{count};
    for (int round = 0; round < 3; ++round) {
        OurEcsBenchmarkWorld fixture{count};
        fill_mixed_world(count, fixture.component_adder());
        churn_mixed_world(count, fixture);
        stopwatch.time_once([&] { ecs::run(fixture.world, keep_all_tidy); });
    }
    return stopwatch.best_seconds * 1e9 / static_cast<double>(count);
}

std::size_t count_steady_state_allocations() {
    ecs::World world;
    ecs::Workers workers{1};
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<spawn_sparks, age_sparks, sort_and_add_ages>().add(
        "rest", make_seven_systems<LoopForm::each>());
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
    ecs::Dispatcher systems =
        !independent
            ? make_seven_systems<LoopForm::each>()
            : ecs::Dispatcher{}
                  .add<run_system<LoopForm::each, position_sprite, View<BenchmarkSprite, const BenchmarkPosition>>,
                       run_system<LoopForm::each, accelerate, View<BenchmarkVelocity, const BenchmarkForce>>,
                       run_system<LoopForm::each, apply_poison, View<BenchmarkHealth, const BenchmarkPoison>>,
                       run_system<LoopForm::each, increase_age, View<BenchmarkAge>>>();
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

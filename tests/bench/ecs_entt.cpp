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
    void create(std::size_t n) { entities[n] = registry.create(); }
    void destroy(std::size_t n) { registry.destroy(entities[n]); }
    template <class Component>
    void remove(std::size_t n) {
        registry.remove<Component>(entities[n]);
    }

    entt::registry registry;
    std::vector<entt::entity> entities;
};

enum class LoopForm { each, range_for, groups, sorted_views };

template <LoopForm Form>
void run_loop(const auto& query, auto work) {
    if constexpr (Form == LoopForm::range_for) {
        for (const auto row : query.each()) {
            std::apply([&](entt::entity, auto&... components) { work(components...); }, row);
        }
    } else {
        query.each(work);
    }
}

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
    if constexpr (Layout == BenchmarkWorldLayout::aligned_with_disabled) {
        struct Disabled {};
        fixture.registry.emplace<Disabled>(fixture.entities[stopwatch.entity_count / 2]);
        const auto query = fixture.registry.view<Components...>(entt::exclude<Disabled>);
        stopwatch.time_repeatedly([&] { query.each(Work); });
    } else {
        const auto query = fixture.registry.view<Components...>();
        stopwatch.time_repeatedly([&] { query.each(Work); });
    }
    return sum_positions(fixture.registry);
}

template <LoopForm Form>
double time_group(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    const auto movers = fixture.registry.group<BenchmarkPosition, BenchmarkVelocity>();
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    stopwatch.time_repeatedly([&] { run_loop<Form>(movers, apply_velocity); });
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

template <LoopForm Form>
double time_frame(BestTimeStopwatch& stopwatch, EnttBenchmarkWorld& fixture, auto accelerating, auto moving,
                  auto poisoning, auto animating) {
    const auto ageing = fixture.registry.view<BenchmarkAge>();
    const auto regenerating = fixture.registry.view<BenchmarkHealth>();
    const auto positioning = fixture.registry.view<BenchmarkSprite, const BenchmarkPosition>();
    stopwatch.time_repeatedly([&] {
        run_loop<Form>(accelerating, [](const BenchmarkForce& force, BenchmarkVelocity& velocity) {
            accelerate(velocity, force);
        });
        run_loop<Form>(moving, apply_velocity);
        run_loop<Form>(ageing, increase_age);
        run_loop<Form>(poisoning, [](const BenchmarkPoison& poison, BenchmarkHealth& health) {
            apply_poison(health, poison);
        });
        run_loop<Form>(regenerating, regenerate);
        run_loop<Form>(positioning, position_sprite);
        run_loop<Form>(animating, animate_sprite);
    });
    double sum = sum_positions_and_velocities(fixture.registry);
    fixture.registry.view<const BenchmarkSprite>().each(
        [&](const BenchmarkSprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

template <LoopForm Form, bool Churned>
double time_frame(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_mixed_world(stopwatch.entity_count, fixture.component_adder());
    entt::registry& registry = fixture.registry;
    if (Churned) {
        churn_mixed_world(stopwatch.entity_count, fixture);
    }
    if (Form == LoopForm::sorted_views) {
        // The same order that `ecs::tidy` gives.
        const auto key = [&](entt::entity entity) {
            return std::tuple{registry.all_of<BenchmarkVelocity>(entity), registry.all_of<BenchmarkForce>(entity),
                              registry.all_of<BenchmarkPoison>(entity), entt::to_entity(entity)};
        };
        registry.sort<BenchmarkPosition>([&](entt::entity a, entt::entity b) { return key(a) < key(b); });
        std::apply(
            [&]<class... Components>(Components...) { (registry.sort<Components, BenchmarkPosition>(), ...); },
            std::tuple<BenchmarkVelocity, BenchmarkForce, BenchmarkHealth, BenchmarkPoison, BenchmarkAge,
                       BenchmarkSprite>{});
    }
    if constexpr (Form == LoopForm::groups) {
        return time_frame<Form>(stopwatch, fixture, registry.group<BenchmarkForce>(entt::get<BenchmarkVelocity>),
                                registry.group<BenchmarkPosition, BenchmarkVelocity>(),
                                registry.group<BenchmarkPoison>(entt::get<BenchmarkHealth>),
                                registry.group<BenchmarkSprite, BenchmarkHealth, BenchmarkAge>());
    } else {
        return time_frame<Form>(stopwatch, fixture, registry.view<const BenchmarkForce, BenchmarkVelocity>(),
                                registry.view<BenchmarkPosition, const BenchmarkVelocity>(),
                                registry.view<const BenchmarkPoison, BenchmarkHealth>(),
                                registry.view<BenchmarkSprite, const BenchmarkHealth, const BenchmarkAge>());
    }
}

/// EnTT has no hierarchy. This is the usual way to build one: a parent component, in a pool that has parents first.
double time_hierarchy(BestTimeStopwatch& stopwatch) {
    struct Parent {
        entt::entity entity;
    };
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    for (std::size_t n = stopwatch.entity_count; n-- > 0;) {
        fixture.component_adder()(
            n, Parent{parent_in_forest(n) == n ? entt::null : fixture.entities[parent_in_forest(n)]});
    }
    auto& positions = fixture.registry.storage<BenchmarkPosition>();
    auto& offsets = fixture.registry.storage<BenchmarkVelocity>();
    const auto parents = fixture.registry.view<const Parent>();
    stopwatch.time_repeatedly([&] {
        for (BenchmarkVelocity& offset : offsets) {
            offset.x += 1;
        }
        parents.each([&](entt::entity entity, const Parent& parent) {
            BenchmarkPosition position =
                parent.entity == entt::null ? BenchmarkPosition{} : positions.get(parent.entity);
            apply_velocity(position, offsets.get(entity));
            positions.get(entity) = position;
        });
    });
    return sum_positions(fixture.registry);
}

template <std::size_t Percent>
double time_changed(BestTimeStopwatch& stopwatch) {
    EnttBenchmarkWorld fixture{stopwatch.entity_count};
    fill_world(stopwatch.entity_count, BenchmarkWorldLayout::aligned, fixture.component_adder());
    auto& values = fixture.registry.storage<BenchmarkTrackedValue>();
    values.insert(fixture.entities.begin(), fixture.entities.end());
    auto& changed = fixture.registry.storage<entt::reactive>();
    changed.on_update<BenchmarkTrackedValue>();
    const auto query = changed.view<BenchmarkPosition, const BenchmarkVelocity>();
    const std::vector<std::uint32_t> chosen = entities_to_change(stopwatch.entity_count, Percent);
    stopwatch.time_repeatedly([&] {
        for (const std::uint32_t n : chosen) {
            values.patch(fixture.entities[n], [](BenchmarkTrackedValue& tracked) { ++tracked.value; });
        }
        for (const entt::entity entity : changed) {
            apply_velocity(query.get<BenchmarkPosition>(entity), query.get<const BenchmarkVelocity>(entity));
        }
        changed.clear();
    });
    return sum_positions(fixture.registry);
}

} // namespace

std::vector<BenchmarkCase> entt_cases() {
    using enum BenchmarkWorldLayout;
    using enum LoopForm;
    using Position = BenchmarkPosition;
    using Velocity = const BenchmarkVelocity;
    using Force = const BenchmarkForce;
    using Radix = entt::radix_sort<8, 32>;
    return {{"create", time_create<false>},
            {"create in a batch", time_create<true>},
            {"destroy", time_destroy<false, 0>},
            {"destroy", time_destroy<true, 0>},
            {"add and remove", time_add_and_remove},
            {"random get", time_random_get},
            {"sort", time_sort<false, entt::std_sort>},
            {"sort", time_sort<false, Radix>},
            {"re-sort, 1% moved", time_sort<true, entt::std_sort>},
            {"re-sort, 1% moved", time_sort<true, Radix>},
            {"re-sort, 1% moved", time_sort<true, entt::insertion_sort>, 16'384},
            {"seven systems, best form", time_frame<groups, false>},
            {"seven systems, best form", time_frame<sorted_views, false>},
            {"seven systems, churned, best form", time_frame<groups, true>},
            {"seven systems, churned, best form", time_frame<sorted_views, true>},
            {"seven systems, views, each", time_frame<each, false>},
            {"seven systems, views, for", time_frame<range_for, false>},
            {"seven systems, churned, views, for", time_frame<range_for, true>},
            {"group, each", time_group<each>},
            {"group, for", time_group<range_for>},
            {"aligned view", time_view<aligned, apply_velocity, Position, Velocity>},
            {"aligned view, one stray", time_view<aligned_after_stray, apply_velocity, Position, Velocity>},
            {"aligned view, one disabled", time_view<aligned_with_disabled, apply_velocity, Position, Velocity>},
            {"hierarchy, best form", time_hierarchy},
            {"hierarchy, marking each", time_hierarchy},
            {"1% changed, first term", time_changed<1>},
            {"1% changed, last term", time_changed<1>},
            {"nothing changed, first term", time_changed<0>},
            {"nothing changed, last term", time_changed<0>},
            {"mixed view of 2", time_view<mixed, apply_velocity, Position, Velocity>},
            {"mixed view of 3", time_view<mixed, apply_velocity_and_force, Position, Velocity, Force>},
            {"shuffled view of 3", time_view<shuffled, apply_velocity_and_force, Position, Velocity, Force>},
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

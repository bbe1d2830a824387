#include "ecs/ecs.hpp"
#include "tests/bench/bench.hpp"

namespace bench {
namespace {

using ecs::Entity;
using ecs::Own;

struct Field {
    explicit Field(std::size_t count) : entities(count) { world.create_many(entities); }

    auto giver() {
        return [this](std::size_t n, auto component) { world.add(entities[n], component); };
    }

    ecs::World world;
    std::vector<Entity> entities;
};

double sum_positions(ecs::World& world) {
    double sum = 0;
    world.view<const Position>().each([&](Entity, const Position& at) { sum += at.x + at.y; });
    return sum;
}

double create(Stopwatch& watch) {
    ecs::World world;
    world.reserve<Position, Velocity>(watch.count);
    watch.once([&] {
        for (std::size_t n = 0; n < watch.count; ++n) {
            world.create(Position{1, 2}, Velocity{3, 4});
        }
    });
    return sum_positions(world);
}

double create_batch(Stopwatch& watch) {
    ecs::World world;
    std::vector<Entity> entities(watch.count);
    world.reserve<Position, Velocity>(watch.count);
    watch.once([&] { world.create_many(entities, Position{1, 2}, Velocity{3, 4}); });
    return sum_positions(world);
}

/// All but the last tenth, so that neither side can simply clear its pools.
template <int... N>
double destroy(Stopwatch& watch, std::integer_sequence<int, N...> /*extras*/) {
    Field field{watch.count};
    (field.world.add(field.entities.back(), Extra<N>{}), ...);
    for (std::size_t n = 0; n < watch.count; ++n) {
        field.world.add(field.entities[n], position_of(n), velocity_of(n));
    }
    watch.once([&] { field.world.destroy_many(std::span{field.entities}.first(watch.count / 10 * 9)); });
    return sum_positions(field.world);
}

double add_and_remove(Stopwatch& watch) {
    Field field{watch.count};
    watch.often([&] {
        for (const Entity entity : field.entities) {
            field.world.add(entity, Position{1, 2});
        }
        for (const Entity entity : std::span{field.entities}.subspan(1)) {
            field.world.remove<Position>(entity);
        }
    });
    return sum_positions(field.world);
}

double random_get(Stopwatch& watch) {
    Field field{watch.count};
    fill_pools(watch.count, true, field.giver());
    std::vector<Entity> order;
    for (const std::uint32_t n : shuffled(watch.count, 6)) {
        order.push_back(field.entities[n]);
    }
    const auto view = field.world.view<const Position>();
    std::int64_t sum = 0;
    watch.often([&] {
        for (const Entity entity : order) {
            sum += static_cast<int>(view.get<const Position>(entity).x);
        }
    });
    return static_cast<double>(sum);
}

/// Our visitors are given the entity first.
template <class Query>
void for_each(const Query& query, auto work) {
    query.each([&](Entity, auto&... components) { work(components...); });
}

template <bool Aligned, const auto& Work, class... Terms>
double view(Stopwatch& watch) {
    Field field{watch.count};
    fill_pools(watch.count, Aligned, field.giver());
    const auto query = field.world.view<Terms...>();
    watch.often([&] { for_each(query, Work); });
    return sum_positions(field.world);
}

double group(Stopwatch& watch) {
    Field field{watch.count};
    const auto movers = field.world.group<Own<Position>, Own<const Velocity>>();
    fill_pools(watch.count, true, field.giver());
    watch.often([&] {
        const std::span positions = movers.span<Position>();
        const std::span velocities = movers.span<const Velocity>();
        for (std::size_t n = 0; n < positions.size(); ++n) {
            move(positions[n], velocities[n]);
        }
    });
    return sum_positions(field.world);
}

template <bool Nearly>
double sort(Stopwatch& watch) {
    Field field{watch.count};
    const std::vector<Depth> keys = depths(watch.count, Nearly);
    for (std::size_t n = 0; n < watch.count; ++n) {
        field.world.add(field.entities[n], keys[n]);
    }
    watch.once([&] { ecs::sort<Depth>(field.world, [](const Depth& depth) { return depth.key; }); });
    Sequence sequence;
    for_each(field.world.view<const Depth>(), std::ref(sequence));
    return sequence.hash;
}

template <const auto& Work, class Query>
void system(Query query) {
    for_each(query, Work);
}

template <bool Grouped>
ecs::Dispatcher seven_systems() {
    using ecs::Group;
    using ecs::View;
    if constexpr (Grouped) {
        return ecs::Dispatcher{}
            .add<system<accelerate, Group<Velocity, Own<const Force>>>,
                 system<move, Group<Own<Position>, Own<const Velocity>>>, system<grow_old, View<Age>>,
                 system<sicken, Group<Health, Own<const Poison>>>, system<recover, View<Health>>,
                 system<place, View<Sprite, const Position>>,
                 system<animate, Group<Own<Sprite>, Own<const Health>, Own<const Age>>>>();
    } else {
        return ecs::Dispatcher{}
            .add<system<accelerate, View<Velocity, const Force>>, system<move, View<Position, const Velocity>>,
                 system<grow_old, View<Age>>, system<sicken, View<Health, const Poison>>,
                 system<recover, View<Health>>, system<place, View<Sprite, const Position>>,
                 system<animate, View<Sprite, const Health, const Age>>>();
    }
}

template <bool Grouped>
double frame(Stopwatch& watch) {
    Field field{watch.count};
    fill_mixed(watch.count, field.giver());
    ecs::Dispatcher systems = seven_systems<Grouped>();
    watch.often([&] { systems.run(field.world); });
    double sum = 0;
    for_each(field.world.view<const Sprite>(),
             [&](const Sprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

struct Spark {
    static constexpr bool tracked = true;
    int age = 0;
};

void shed(ecs::Commands commands, ecs::Writer<Entity> born) {
    for (int n = 0; n < 100; ++n) {
        const Entity spark = commands.create(Spark{}, Depth{static_cast<std::uint32_t>(n * 37 % 101)});
        commands.attach(commands.create(Position{}), spark);
        born.send(spark);
    }
}

void fade(ecs::View<Spark> sparks, ecs::Reader<Entity> born, ecs::Reader<ecs::Removed<Spark>> gone,
          ecs::Dirty<Spark> dirty, ecs::Commands commands) {
    born.skip();
    gone.skip();
    dirty.propagate([](Entity, Entity) {});
    for (auto [entity, spark] : sparks) {
        if (++spark.age == 10) {
            commands.destroy(entity);
        }
    }
}

void tidy(ecs::World& world) {
    ecs::sort<Depth>(world, &Depth::key);
    for (const auto [entity, depth] : world.view<const Depth>()) {
        depth.key % 2 == 0 ? world.add(entity, Age{}) : world.remove<Age>(entity);
    }
}

} // namespace

std::vector<Form> our_forms() {
    return {{"create", create},
            {"create in a batch", create_batch},
            {"destroy", [](Stopwatch& watch) { return destroy(watch, std::make_integer_sequence<int, 0>{}); }},
            {"add and remove", add_and_remove},
            {"random get", random_get},
            {"view of 1", view<true, nudge, Position>},
            {"view of 2, aligned", view<true, move, Position, const Velocity>},
            {"view of 3, aligned", view<true, push, Position, const Velocity, const Force>},
            {"view of 1, shuffled", view<false, nudge, Position>},
            {"view of 2, shuffled", view<false, move, Position, const Velocity>},
            {"view of 3, shuffled", view<false, push, Position, const Velocity, const Force>},
            {"group", group},
            {"sort", sort<false>},
            {"re-sort, 1% moved", sort<true>},
            {"seven systems", frame<false>},
            {"seven systems", frame<true>},
            {"destroy, 64 pools",
             [](Stopwatch& watch) { return destroy(watch, std::make_integer_sequence<int, 62>{}); }}};
}

double our_bytes_per_entity(std::size_t count) {
    const std::size_t before = bytes_in_use();
    ecs::World world;
    for (std::size_t n = 0; n < count; ++n) {
        world.create(Position{}, Velocity{});
    }
    return static_cast<double>(bytes_in_use() - before) / static_cast<double>(count);
}

std::size_t steady_allocations() {
    ecs::World world;
    ecs::Workers workers{1};
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<shed, fade, tidy>().add("rest", seven_systems<false>());
    std::size_t warm = 0;
    for (int frame = 0; frame < 200; ++frame) {
        warm = frame == 100 ? allocations() : warm;
        systems.run(world, workers);
        world.end_frame();
    }
    return allocations() - warm;
}

double parallel_gain(std::size_t count, bool independent) {
    Field field{count};
    fill_mixed(count, field.giver());
    using ecs::View;
    ecs::Dispatcher systems =
        !independent
            ? seven_systems<false>()
            : ecs::Dispatcher{}
                  .add<system<place, View<Sprite, const Position>>, system<accelerate, View<Velocity, const Force>>,
                       system<sicken, View<Health, const Poison>>, system<grow_old, View<Age>>>();
    ecs::Workers workers{2};
    Stopwatch serial{count};
    Stopwatch parallel{count};
    for (int round = 0; round < 5; ++round) {
        serial.often([&] { systems.run(field.world); });
        parallel.often([&] { systems.run(field.world, workers); });
    }
    return serial.best / parallel.best;
}

} // namespace bench

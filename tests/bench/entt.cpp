// EnTT at its best: its default 32-bit ids, storage and views looked up once, range calls, groups,
// and each of its sorts.

#include "tests/bench/bench.hpp"

#include <entt/entt.hpp>

#include <span>

namespace bench {
namespace {

struct Field {
    explicit Field(std::size_t count) : entities(count) { registry.create(entities.begin(), entities.end()); }

    auto giver() {
        return [this]<class Component>(std::size_t n, Component component) {
            registry.emplace<Component>(entities[n], component);
        };
    }

    entt::registry registry;
    std::vector<entt::entity> entities;
};

double sum_positions(entt::registry& registry) {
    double sum = 0;
    registry.view<const Position>().each([&](const Position& at) { sum += at.x + at.y; });
    return sum;
}

template <bool Batch>
double create(Stopwatch& watch) {
    entt::registry registry;
    std::vector<entt::entity> entities(watch.count);
    auto& ids = registry.storage<entt::entity>();
    auto& positions = registry.storage<Position>();
    auto& velocities = registry.storage<Velocity>();
    ids.reserve(watch.count);
    positions.reserve(watch.count);
    velocities.reserve(watch.count);
    watch.once([&] {
        if constexpr (Batch) {
            ids.generate(entities.begin(), entities.end());
            positions.insert(entities.begin(), entities.end(), Position{1, 2});
            velocities.insert(entities.begin(), entities.end(), Velocity{3, 4});
        } else {
            for (std::size_t n = 0; n < watch.count; ++n) {
                const entt::entity entity = ids.generate();
                positions.emplace(entity, Position{1, 2});
                velocities.emplace(entity, Velocity{3, 4});
            }
        }
    });
    return sum_positions(registry);
}

template <bool AsRange, int Extras>
double destroy(Stopwatch& watch) {
    Field field{watch.count};
    [&]<int... N>(std::integer_sequence<int, N...>) {
        (field.registry.emplace<Extra<N>>(field.entities.back()), ...);
    }(std::make_integer_sequence<int, Extras>{});
    for (std::size_t n = 0; n < watch.count; ++n) {
        field.giver()(n, position_of(n));
        field.giver()(n, velocity_of(n));
    }
    const std::span doomed = std::span{field.entities}.first(watch.count / 10 * 9);
    watch.once([&] {
        if constexpr (AsRange) {
            field.registry.destroy(doomed.begin(), doomed.end());
        } else {
            for (const entt::entity entity : doomed) {
                field.registry.destroy(entity);
            }
        }
    });
    return sum_positions(field.registry);
}

double add_and_remove(Stopwatch& watch) {
    Field field{watch.count};
    auto& positions = field.registry.storage<Position>();
    positions.emplace(field.entities.front(), Position{1, 2});
    watch.often([&] {
        for (const entt::entity entity : std::span{field.entities}.subspan(1)) {
            positions.emplace(entity, Position{1, 2});
        }
        for (const entt::entity entity : std::span{field.entities}.subspan(1)) {
            positions.erase(entity);
        }
    });
    return sum_positions(field.registry);
}

double random_get(Stopwatch& watch) {
    Field field{watch.count};
    fill_pools(watch.count, true, field.giver());
    std::vector<entt::entity> order;
    for (const std::uint32_t n : shuffled(watch.count, 6)) {
        order.push_back(field.entities[n]);
    }
    const auto& positions = field.registry.storage<Position>();
    std::int64_t sum = 0;
    watch.often([&] {
        for (const entt::entity entity : order) {
            sum += static_cast<int>(positions.get(entity).x);
        }
    });
    return static_cast<double>(sum);
}

template <bool Aligned, const auto& Work, class... Components>
double view(Stopwatch& watch) {
    Field field{watch.count};
    fill_pools(watch.count, Aligned, field.giver());
    const auto query = field.registry.view<Components...>();
    watch.often([&] { query.each(Work); });
    return sum_positions(field.registry);
}

double group(Stopwatch& watch) {
    Field field{watch.count};
    const auto movers = field.registry.group<Position, Velocity>();
    fill_pools(watch.count, true, field.giver());
    watch.often([&] { movers.each(move); });
    return sum_positions(field.registry);
}

template <bool Nearly, class Algorithm>
double sort(Stopwatch& watch) {
    Field field{watch.count};
    // EnTT iterates from the back, so this is the order that it will meet them in.
    const std::vector<Depth> keys = depths(watch.count, Nearly);
    for (std::size_t n = 0; n < watch.count; ++n) {
        field.giver()(n, keys[watch.count - 1 - n]);
    }
    auto& storage = field.registry.storage<Depth>();
    watch.once([&] {
        if constexpr (std::is_same_v<Algorithm, entt::std_sort> ||
                      std::is_same_v<Algorithm, entt::insertion_sort>) {
            field.registry.sort<Depth>([](const Depth& a, const Depth& b) { return a.key < b.key; }, Algorithm{});
        } else {
            storage.sort([&](entt::entity entity) { return storage.get(entity).key; }, Algorithm{});
        }
    });
    Sequence sequence;
    field.registry.view<const Depth>().each([&](const Depth& depth) { sequence(depth); });
    return sequence.hash;
}

double frame(Stopwatch& watch, Field& field, auto accelerating, auto moving, auto sickening, auto animating) {
    const auto ageing = field.registry.view<Age>();
    const auto recovering = field.registry.view<Health>();
    const auto placing = field.registry.view<Sprite, const Position>();
    watch.often([&] {
        accelerating.each([](const Force& force, Velocity& speed) { accelerate(speed, force); });
        moving.each(move);
        ageing.each(grow_old);
        sickening.each([](const Poison& poison, Health& health) { sicken(health, poison); });
        recovering.each(recover);
        placing.each(place);
        animating.each(animate);
    });
    double sum = 0;
    field.registry.view<const Sprite>().each(
        [&](const Sprite& sprite) { sum += sprite.x + sprite.y + static_cast<float>(sprite.frame); });
    return sum;
}

template <bool Grouped>
double frame(Stopwatch& watch) {
    Field field{watch.count};
    fill_mixed(watch.count, field.giver());
    entt::registry& registry = field.registry;
    if constexpr (Grouped) {
        return frame(watch, field, registry.group<Force>(entt::get<Velocity>), registry.group<Position, Velocity>(),
                     registry.group<Poison>(entt::get<Health>), registry.group<Sprite, Health, Age>());
    } else {
        return frame(watch, field, registry.view<const Force, Velocity>(),
                     registry.view<Position, const Velocity>(), registry.view<const Poison, Health>(),
                     registry.view<Sprite, const Health, const Age>());
    }
}

} // namespace

std::vector<Form> entt_forms() {
    using Radix = entt::radix_sort<8, 32>;
    return {{"create", create<false>},
            {"create in a batch", create<true>},
            {"destroy", destroy<false, 0>},
            {"destroy", destroy<true, 0>},
            {"add and remove", add_and_remove},
            {"random get", random_get},
            {"view of 1", view<true, nudge, Position>},
            {"view of 2, aligned", view<true, move, Position, const Velocity>},
            {"view of 3, aligned", view<true, push, Position, const Velocity, const Force>},
            {"view of 1, shuffled", view<false, nudge, Position>},
            {"view of 2, shuffled", view<false, move, Position, const Velocity>},
            {"view of 3, shuffled", view<false, push, Position, const Velocity, const Force>},
            {"group", group},
            {"sort", sort<false, entt::std_sort>},
            {"sort", sort<false, Radix>},
            {"re-sort, 1% moved", sort<true, entt::std_sort>},
            {"re-sort, 1% moved", sort<true, Radix>},
            {"re-sort, 1% moved", sort<true, entt::insertion_sort>, 10'000},
            {"seven systems", frame<false>},
            {"seven systems", frame<true>},
            {"destroy, 64 pools", destroy<false, 62>},
            {"destroy, 64 pools", destroy<true, 62>}};
}

double entt_bytes_per_entity(std::size_t count) {
    enum class Wide : std::uint64_t {};
    const std::size_t before = bytes_in_use();
    entt::basic_registry<Wide> registry;
    for (std::size_t n = 0; n < count; ++n) {
        const Wide entity = registry.create();
        registry.emplace<Position>(entity);
        registry.emplace<Velocity>(entity);
    }
    return static_cast<double>(bytes_in_use() - before) / static_cast<double>(count);
}

} // namespace bench

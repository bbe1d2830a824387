#pragma once

#include "ecs/ecs.hpp"
#include "tests/bench/ecs_benchmark.hpp"

namespace bench {

/// A world with `count` entities that have no components yet.
struct OurEcsBenchmarkWorld {
    explicit OurEcsBenchmarkWorld(std::size_t count) : entities(count) { world.create_many(entities); }

    auto component_adder() {
        return [this](std::size_t n, auto component) { world.add(entities[n], component); };
    }
    void create(std::size_t n) { entities[n] = world.create(); }
    void destroy(std::size_t n) { world.destroy(entities[n]); }
    template <class Component>
    void remove(std::size_t n) {
        world.remove<Component>(entities[n]);
    }

    ecs::World world;
    std::vector<ecs::Entity> entities;
};

inline double sum_positions(ecs::World& world) {
    double sum = 0;
    world.view<const BenchmarkPosition>().each(
        [&](const BenchmarkPosition& position) { sum += position.x + position.y; });
    return sum;
}

inline double sum_positions_and_velocities(ecs::World& world) {
    double sum = sum_positions(world);
    world.view<const BenchmarkVelocity>().each(
        [&](const BenchmarkVelocity& velocity) { sum += velocity.x + velocity.y; });
    return sum;
}

} // namespace bench

// A simulation of moths around a lamp. It demonstrates the ECS features that the game does not use.

#include "ecs/ecs.hpp"

#include <cmath>
#include <iostream>

namespace {

struct Position {
    float x = 0;
};
struct Velocity {
    float x = 0;
};
struct Singed {};

/// A `stable` component: its address never changes, so `main` can keep a reference to it.
struct Lamp {
    static constexpr bool stable = true;
    float heat = 0;
};

/// A moth's draw order. The pool is sorted incrementally, so the order may be a few frames out of date.
struct Depth {
    int value = 0;
};

struct Scorched {
    ecs::Entity moth;
};

using Flying = ecs::Group<ecs::Own<Position>, ecs::Own<const Velocity>>;
/// `Falling` has every term of `Flying`, so the two groups are nested and may own the same components.
using Falling = ecs::Group<ecs::Own<const Position>, ecs::Own<Velocity>, ecs::With<Singed>>;

/// Accelerates each moth toward the lamp. Both queries access `Position` and one can write it, so they must be
/// wrapped in `InTurn`.
void steer(ecs::InTurn<ecs::View<const Position, ecs::With<Lamp>>, ecs::View<Position, Velocity>> queries,
           ecs::Workers* const* workers) {
    const float lamp = std::get<1>(queries.get<0>().single()).x;
    queries.get<1>().each(**workers,
                          [lamp](ecs::Entity, Position& at, Velocity& speed) { speed.x += at.x < lamp ? 1 : -1; });
}

/// Moves the moths. The group provides its components as plain arrays, so the compiler can vectorize the loop.
void fly(Flying moths, const ecs::Time& time) {
    const std::span positions = moths.span<Position>();
    const std::span velocities = moths.span<const Velocity>();
    for (std::size_t n = 0; n < positions.size(); ++n) {
        positions[n].x += velocities[n].x * static_cast<float>(time.delta);
    }
}

void scorch(ecs::View<const Position, ecs::With<Velocity>, ecs::Without<Singed>> moths, ecs::Commands commands,
            ecs::Writer<Scorched> scorched) {
    for (const auto [moth, at] : moths) {
        if (std::abs(at.x) < 2) {
            commands.add(moth, Singed{});
            scorched.send({moth});
        }
    }
}

void stop_singed(Falling moths) {
    moths.each([](ecs::Entity, const Position&, Velocity& speed) { speed.x = 0; });
}

template <class Component>
std::size_t count(ecs::View<ecs::With<Component>> view) {
    return view.count();
}

ecs::Outcome fail_if_too_many(std::size_t singed) {
    return singed < 2000 ? ecs::Outcome{} : ecs::Failure{"too many are singed"};
}

void sort_by_depth(ecs::World& world, ecs::Local<ecs::GradualSort<Depth>> sort) {
    sort->advance(world, &Depth::value, 10'000);
}

} // namespace

int main() {
    ecs::World world;
    ecs::Workers workers;
    world.add_resource(&workers);
    const Lamp& lamp = world.get<Lamp>(world.create(Position{}, Lamp{}));
    world.on_add<Singed>([](ecs::World& in, ecs::Entity) { ++std::get<1>(in.view<Lamp>().single()).heat; });

    std::vector<ecs::Entity> moths(5000);
    world.create_many(moths, std::tuple{Position{}, Velocity{}});
    for (int n = 0; const ecs::Entity moth : moths) {
        world.add(moth, Position{static_cast<float>(++n % 50)}, Depth{static_cast<int>(moth.index * 37 % 101)});
    }
    world.add(moths.front(), ecs::Disabled{});

    ecs::Dispatcher frame =
        ecs::Dispatcher{}
            .add_fixed("physics", 0.05, ecs::Dispatcher{}.add<steer, stop_singed, fly, scorch>())
            .add<sort_by_depth>()
            .add("limit", ecs::pipe(count<Singed>, fail_if_too_many))
            .only_if([](ecs::Reader<Scorched> scorched) { return scorched.skip(); });
    for (int frames = 1; frames <= 1000; ++frames) {
        world.add_resource(ecs::Time{1.0 / 30});
        if (const ecs::Outcome outcome = frame.run(world, workers)) {
            std::cout << "frame " << frames << ", " << outcome->system << ": " << outcome->message << '\n';
            return static_cast<std::size_t>(lamp.heat) == ecs::run(world, count<Singed>) ? 0 : 1;
        }
        world.end_frame();
    }
    return 1;
}

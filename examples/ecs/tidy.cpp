// Tidy pools let every view read plain arrays.

#include <ecs/ecs.hpp>

namespace {

struct Position {
    int value = 0;
};
struct Speed {
    int value = 0;
};

void move(ecs::View<Position, const Speed> movers) {
    movers.each([](Position& position, const Speed& speed) { position.value += speed.value; });
}

} // namespace

int main() {
    ecs::World world;
    world.create(Position{10}, Speed{1});
    const ecs::Entity rock = world.create(Position{20});
    world.create(Position{30}, Speed{1});

    ecs::Dispatcher{}.add<ecs::keep_tidy<Position, Speed>, move>().run(world);
    // The two movers are now next to each other, after the rock.
    return std::get<0>(*world.view<Position>().begin()) == rock ? 0 : 1;
}

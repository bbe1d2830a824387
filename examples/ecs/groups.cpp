// A group keeps its members at the front of the pools that it owns.

#include <ecs/ecs.hpp>

namespace {

struct Position {
    int value = 0;
};
struct Speed {
    int value = 0;
};

} // namespace

int main() {
    ecs::World world;
    const auto movers = world.group<ecs::Own<Position>, ecs::Own<const Speed>>();
    world.create(Position{1});
    world.create(Position{2}, Speed{7});

    const std::span positions = movers.span<Position>();
    const std::span speeds = movers.span<const Speed>();
    return positions.size() == 1 && positions[0].value + speeds[0].value == 9 ? 0 : 1;
}

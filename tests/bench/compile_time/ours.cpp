// A small program that uses our ECS, for measuring compile time. entt.cpp is the same program written with EnTT.

#include "ecs/ecs.hpp"

struct Position {
    float x, y;
};
struct Velocity {
    float x, y;
};

int main() {
    ecs::World world;
    const ecs::Entity entity = world.create(Position{0, 0}, Velocity{1, 2});
    for (auto [each, position, velocity] : world.view<Position, const Velocity>()) {
        position.y += velocity.y;
    }
    const float y = world.get<Position>(entity).y;
    world.destroy(entity);
    return y == 2 ? 0 : 1;
}

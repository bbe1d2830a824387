// The program of ours.cpp written with EnTT, for comparing compile times. It includes only the header that it
// needs.

#include <entt/entity/registry.hpp>

struct Position {
    float x, y;
};
struct Velocity {
    float x, y;
};

int main() {
    entt::registry registry;
    const entt::entity entity = registry.create();
    registry.emplace<Position>(entity, 0.0F, 0.0F);
    registry.emplace<Velocity>(entity, 1.0F, 2.0F);
    for (auto [each, position, velocity] : registry.view<Position, const Velocity>().each()) {
        position.y += velocity.y;
    }
    const float y = registry.get<Position>(entity).y;
    registry.destroy(entity);
    return y == 2 ? 0 : 1;
}

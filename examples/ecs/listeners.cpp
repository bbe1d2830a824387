// Listeners keep an index in step with a pool.

#include <ecs/ecs.hpp>

namespace {

struct Torch {};

} // namespace

int main() {
    ecs::World world;
    int torches = 0;
    world.on_add<Torch>([&](ecs::World&, ecs::Entity) { ++torches; });
    world.on_remove<Torch>([&](ecs::World&, ecs::Entity) { --torches; });

    world.create(Torch{});
    world.destroy(world.create(Torch{}));
    return torches == 1 ? 0 : 1;
}

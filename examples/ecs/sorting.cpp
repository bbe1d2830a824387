// A sorted pool gives the order of a view.

#include <ecs/ecs.hpp>

namespace {

struct Depth {
    int value = 0;
};

} // namespace

int main() {
    ecs::World world;
    world.create(Depth{3});
    const ecs::Entity nearest = world.create(Depth{1});

    ecs::sort<Depth>(world, &Depth::value);
    return std::get<0>(*world.view<Depth>().begin()) == nearest ? 0 : 1;
}

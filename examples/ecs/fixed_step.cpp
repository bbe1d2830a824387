// A nested dispatcher runs at a fixed rate, and a condition can skip it.

#include <ecs/ecs.hpp>

namespace {

struct Steps {
    int value = 0;
};
struct Paused {};

void step(Steps& steps) {
    ++steps.value;
}

bool is_running(const Paused* paused) {
    return paused == nullptr;
}

} // namespace

int main() {
    ecs::World world;
    world.add_resource(Steps{});
    world.add_resource(ecs::Time{1});
    ecs::Dispatcher frame =
        ecs::Dispatcher{}.add_fixed("physics", 0.25, ecs::Dispatcher{}.add<step>()).only_if(is_running);
    frame.run(world);

    world.add_resource(Paused{});
    frame.run(world);
    return world.resource<Steps>().value == 4 ? 0 : 1;
}

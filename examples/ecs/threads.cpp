// Systems that do not conflict run in parallel, and so can one loop.

#include <ecs/ecs.hpp>

namespace {

struct Age {
    int value = 0;
};
struct Heat {
    int value = 0;
};

template <class T>
void increase(ecs::View<T> all) {
    all.each([](T& each) { ++each.value; });
}

} // namespace

int main() {
    ecs::World world;
    std::vector<ecs::Entity> embers(10'000);
    world.create_many(embers, Age{}, Heat{});
    ecs::Workers workers{2};

    ecs::Dispatcher{}.add<increase<Age>, increase<Heat>>().run(world, workers);
    world.view<Heat, const Age>().each(workers, [](Heat& heat, const Age& age) { heat.value += age.value; });
    return world.get<Heat>(embers.back()).value == 2 ? 0 : 1;
}

// A reference to a stable component lasts until the component is removed.

#include <ecs/ecs.hpp>

namespace {

struct Lamp {
    static constexpr bool stable = true;
    int value = 0;
};

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity first = world.create(Lamp{1});
    const Lamp& kept = world.get<Lamp>(world.create(Lamp{2}));

    world.destroy(first);
    return kept.value == 2 ? 0 : 1;
}

// A system visits only the components that changed since it last ran.

#include <ecs/ecs.hpp>

namespace {

struct Health {
    static constexpr bool tracked = true;
    int value = 0;
};

void redraw_bars(ecs::View<ecs::Changed<Health>> changed, std::size_t& redrawn) {
    redrawn = changed.count();
}

} // namespace

int main() {
    ecs::World world;
    const std::size_t& redrawn = world.add_resource(std::size_t{0});
    const ecs::Entity rat = world.create(Health{4});
    world.create(Health{9});
    ecs::Dispatcher frame = ecs::Dispatcher{}.add<redraw_bars>();
    frame.run(world);

    world.get<Health>(rat).value -= 1;
    frame.run(world);
    return redrawn == 1 ? 0 : 1;
}

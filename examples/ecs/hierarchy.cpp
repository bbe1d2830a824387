// Values flow from parents to children, and children die with their parents.

#include <ecs/ecs.hpp>

namespace {

struct Place {
    int offset = 0;
    int absolute = 0;
};

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity hero = world.create(Place{10});
    const ecs::Entity lantern = world.create(Place{1});
    ecs::attach(world, lantern, hero);

    const ecs::Dirty<Place> dirty{world};
    dirty.mark(hero);
    dirty.propagate([&](ecs::Entity entity, ecs::Entity parent) {
        auto& place = world.get<Place>(entity);
        place.absolute = place.offset + (parent ? world.get<Place>(parent).absolute : 0);
    });
    const int absolute = world.get<Place>(lantern).absolute;

    world.destroy(hero);
    return absolute == 11 && !world.alive(lantern) ? 0 : 1;
}

// An entity is copied with its descendants.

#include <ecs/ecs.hpp>

namespace {

struct Weight {
    int value = 0;
};
struct Name {
    std::string text;
};

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity bag = world.create(Weight{1});
    ecs::attach(world, world.create(Weight{2}, Name{"lens"}), bag);

    // `Name` must be listed, because it is not trivially copyable.
    const ecs::Entity copy = ecs::clone<Name>(world, bag);
    return world.get<Name>(ecs::Tree{world}.first_child(copy)).text == "lens" ? 0 : 1;
}

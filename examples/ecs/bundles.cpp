// A tuple of components is added and removed as one.

#include <ecs/ecs.hpp>

namespace {

struct Health {
    int value = 0;
};
struct Hostile {};
using Monster = std::tuple<Health, Hostile>;

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity rat = world.create(Monster{{4}, {}});
    const bool was_hostile = world.has<Hostile>(rat);
    world.remove<Monster>(rat);
    return was_hostile && !world.has<Health>(rat) ? 0 : 1;
}

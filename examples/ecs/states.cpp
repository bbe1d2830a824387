// An entity is in one state at a time, and each state is a component.

#include <ecs/ecs.hpp>

namespace {

struct Asleep {};
struct Hunting {
    ecs::Entity prey;
};
using Mood = ecs::States<Asleep, Hunting>;

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity cat = world.create(Asleep{});
    Mood::enter(world, cat, Hunting{world.create()});
    return world.has<Hunting>(cat) && !world.has<Asleep>(cat) ? 0 : 1;
}

// The terms of a view choose its entities, and what the loop receives.

#include <ecs/ecs.hpp>

namespace {

struct Health {
    int value = 0;
};
struct Armor {
    int value = 0;
};
struct Ghost {};

} // namespace

int main() {
    ecs::World world;
    const ecs::Entity knight = world.create(Health{10}, Armor{2});
    const ecs::Entity ghost = world.create(Health{10}, Ghost{});
    const ecs::Entity absent = world.create(Health{10}, ecs::Disabled{});

    world.view<Health, ecs::Maybe<const Armor>, ecs::Without<Ghost>>().each(
        [](Health& health, const Armor* armor) { health.value -= 3 - (armor != nullptr ? armor->value : 0); });

    const auto health_of = [&](ecs::Entity entity) { return world.get<Health>(entity).value; };
    return health_of(knight) == 9 && health_of(ghost) == 10 && health_of(absent) == 10 ? 0 : 1;
}

// A plugin with hidden visibility and its own copy of the ECS library.

#include "tests/ecs/plugin/shared_components.hpp"

extern "C" [[gnu::visibility("default")]] void heal_and_spawn(ecs::World& world) {
    ecs::run(world, [](ecs::View<SharedHealth> patients, SharedScore& score) {
        patients.each([&](ecs::Entity, SharedHealth& health) { score.value += ++health.value; });
    });
    // This entity needs a new sparse page, and the page before it is still the host's shared empty one.
    world.add(world.entities()[5000], SharedHealth{9}, PrivateToModule{});
}

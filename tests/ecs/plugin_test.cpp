#include "tests/ecs/plugin/shared_components.hpp"
#include "tests/ecs/test_components.hpp"

#include <dlfcn.h>

namespace {

TEST(Plugin, SharesTheHostsComponentsAndResources) {
    // The plugin is never unloaded, because the world holds a pool that the plugin made.
    void* plugin = dlopen(ECS_TEST_PLUGIN, RTLD_NOW);
    ASSERT_NE(plugin, nullptr);
    World world;
    std::vector<Entity> entities(10'000);
    world.create_many(entities);
    world.add(entities.back(), SharedHealth{1}, PrivateToModule{}, Tag{});
    world.add_resource(SharedScore{});

    reinterpret_cast<void (*)(World&)>(dlsym(plugin, "heal_and_spawn"))(world);
    EXPECT_THAT(values_of<SharedHealth>(world), ElementsAre(2, 9));
    EXPECT_EQ(world.resource<SharedScore>().value, 2);
    EXPECT_FALSE(world.has<PrivateToModule>(entities[5000]) || world.has<Tag>(entities[5000]));
}

} // namespace

#include "tests/ecs/test_components.hpp"

namespace {

using ecs::Own;

TEST(Views, SupportRequiredExcludedAndOptionalComponents) {
    World world;
    const Entity bare = world.create(ComponentA{1});
    const Entity both = world.create(ComponentA{2}, ComponentB{20});
    const Entity tagged = world.create(ComponentA{3}, ComponentB{30}, Tag{});
    const auto view = world.view<ComponentA, ecs::Maybe<const ComponentB>, ecs::Without<Tag>>();
    for (auto [entity, a, b] : view) {
        a.value += b != nullptr ? b->value : 100;
    }
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(101, 22, 3));
    EXPECT_FALSE(view.contains(tagged));
    EXPECT_EQ(view.find<const ComponentB>(bare), nullptr);
    EXPECT_EQ(view.get<const ComponentB>(both).value, 20);
    EXPECT_EQ(std::get<0>(world.view<ecs::With<Tag>>().single()), tagged);
    EXPECT_THAT(error_message_of([&] { static_cast<void>(view.single()); }), HasSubstr("exactly one"));
}

TEST(Views, IterateOverTheSmallestPool) {
    World world;
    const Entity first = world.create(ComponentA{});
    const Entity second = world.create(ComponentA{}, ComponentB{});
    world.create(ComponentA{});
    world.add(first, ComponentB{});
    EXPECT_THAT(entities_of(world.view<ComponentA, ComponentB>()), ElementsAre(second, first));
}

TEST(Views, SkipDisabledEntities) {
    World world;
    const Entity on = world.create(ComponentA{1});
    const Entity off = world.create(ComponentA{2}, ecs::Disabled{});
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(1));
    EXPECT_THAT(entities_of(world.group<Own<ComponentA>>()), ElementsAre(on));
    EXPECT_THAT(entities_of(world.view<ComponentA, ecs::EvenDisabled>()), ElementsAre(on, off));
    world.remove<ecs::Disabled>(off);
    EXPECT_EQ(world.group<Own<ComponentA>>().count(), 2U);
}

TEST(Views, AllowStructuralChangesDuringALoop) {
    for (const bool by_each : {false, true}) {
        World world;
        static_cast<void>(world.group<Own<ComponentA>, Own<ComponentC>>());
        std::vector<Entity> entities(1000);
        world.create_many(entities, ComponentA{}, ComponentB{});
        std::vector<Entity> visited;
        const auto change_world = [&](Entity entity) {
            visited.push_back(entity);
            world.destroy(entity);
            if (entity == entities[300]) {
                world.destroy_many(std::span{entities}.subspan(500, 400));
                world.remove<ComponentB>(entities[999]);
                ecs::sort<ComponentB>(world, &ComponentB::value);
            }
            world.create(ComponentA{}, ComponentB{}, ComponentC{});
        };
        if (by_each) {
            world.view<ComponentA, ComponentB>().each(
                [&](Entity entity, ComponentA&, ComponentB&) { change_world(entity); });
        } else {
            for (const auto [entity, a, b] : world.view<ComponentA, ComponentB>()) {
                change_world(entity);
            }
        }
        entities.erase(entities.begin() + 500, entities.begin() + 900);
        entities.pop_back();
        EXPECT_EQ(visited, entities);
    }
}

TEST(Views, CanBeIteratedInParallel) {
    World world;
    for (int n = 0; n < 20'000; ++n) {
        n % 3 == 0 ? world.create(ComponentA{n}) : world.create(ComponentA{n}, TrackedTestComponent{});
    }
    ecs::Workers workers{3};
    world.view<const ComponentA, TrackedTestComponent>().each(
        workers, [](Entity, const ComponentA& a, TrackedTestComponent& tracked) { tracked.value += a.value; });
    for (const auto [entity, a, tracked] : world.view<const ComponentA, const TrackedTestComponent>()) {
        ASSERT_EQ(tracked.value, a.value);
    }
    EXPECT_THAT(error_message_of([&] {
                    world.view<ComponentA>().each(workers,
                                                  [&](Entity entity, ComponentA&) { world.destroy(entity); });
                }),
                HasSubstr("cannot change"));
}

TEST(Groups, ReturnSpansInTheSameOrder) {
    World world;
    for (int n = 0; n < 10; ++n) {
        n % 2 == 0 ? world.create(ComponentA{n}) : world.create(ComponentB{-n}, ComponentA{n});
    }
    const auto group = world.group<Own<ComponentA>, Own<const ComponentB>>();
    ASSERT_EQ(group.span<ComponentA>().size(), 5U);
    for (std::size_t n = 0; n < group.count(); ++n) {
        EXPECT_EQ(group.span<const ComponentA>()[n].value, -group.span<const ComponentB>()[n].value);
    }
}

TEST(Groups, MayOwnTheSamePoolOnlyIfNested) {
    World world;
    const Entity inner = world.create(ComponentA{}, ComponentB{}, ComponentC{});
    const Entity outer = world.create(ComponentA{}, ComponentB{});
    EXPECT_THAT(entities_of(world.group<Own<ComponentA>, Own<ComponentB>, ComponentC>()), ElementsAre(inner));
    EXPECT_THAT(entities_of(world.group<Own<ComponentA>, Own<ComponentB>>()), ElementsAre(inner, outer));
    EXPECT_THAT(error_message_of([&] { static_cast<void>(world.group<Own<ComponentA>, Own<Tag>>()); }),
                HasSubstr("cannot both own Number<0>"));
    EXPECT_THAT(error_message_of([&] { ecs::sort<ComponentB>(world, &ComponentB::value); }),
                HasSubstr("a group owns"));
    EXPECT_THAT(entities_of(world.group<ComponentA, ComponentC>()), ElementsAre(inner));
}

/// A fixture for change detection. The world's tick starts just below its maximum, so that the tests also cover
/// wraparound.
class ChangeDetectionTest : public testing::Test {
protected:
    ChangeDetectionTest() {
        auto& state = ecs::detail::registry_of(world).state;
        state.first_tick = ecs::detail::Tick{0} - 6;
        state.current_tick = state.first_tick + 1;
    }

    void frame() {
        added.clear();
        changed.clear();
        removed.clear();
        watcher.run(world);
        world.end_frame();
    }

    World world;
    bool enabled = true;
    std::vector<Entity> added;
    std::vector<Entity> changed;
    std::vector<Entity> removed;
    ecs::Dispatcher watcher = ecs::Dispatcher{}
                                  .add("watch",
                                       [this](View<ecs::Added<TrackedTestComponent>> fresh,
                                              View<ecs::Changed<TrackedTestComponent>> touched,
                                              ecs::Reader<ecs::Removed<TrackedTestComponent>> gone) {
                                           added = entities_of(fresh);
                                           changed = entities_of(touched);
                                           for (const auto [entity] : gone) {
                                               removed.push_back(entity);
                                           }
                                       })
                                  .only_if([this] { return enabled; });
};

TEST_F(ChangeDetectionTest, ReportsEachChangeOnce) {
    for (int round = 0; round < 4; ++round) {
        const Entity entity = world.create(TrackedTestComponent{});
        frame();
        EXPECT_THAT(added, ElementsAre(entity));
        EXPECT_EQ(world.get<const TrackedTestComponent>(entity).value, 0);
        frame();
        EXPECT_THAT(changed, IsEmpty());
        world.get<TrackedTestComponent>(entity).value = 1;
        frame();
        EXPECT_THAT(added, IsEmpty());
        EXPECT_THAT(changed, ElementsAre(entity));
    }
}

TEST_F(ChangeDetectionTest, ReportsWritesThroughAStoredView) {
    const Entity entity = world.create(TrackedTestComponent{});
    const auto kept = world.view<TrackedTestComponent>();
    frame();
    kept.get<TrackedTestComponent>(entity).value = 1;
    frame();
    EXPECT_THAT(changed, ElementsAre(entity));
}

TEST_F(ChangeDetectionTest, KeepsChangesForASystemThatSkipsFrames) {
    const Entity edited = world.create(TrackedTestComponent{});
    const Entity to_destroy = world.create(TrackedTestComponent{});
    world.create(TrackedTestComponent{});
    frame();
    enabled = false;
    world.get<TrackedTestComponent>(edited).value = 1;
    world.destroy(to_destroy);
    for (int n = 0; n < 10; ++n) {
        frame();
    }
    enabled = true;
    frame();
    EXPECT_THAT(changed, ElementsAre(edited));
    EXPECT_THAT(removed, ElementsAre(to_destroy));
    frame();
    EXPECT_THAT(removed, IsEmpty());
}

} // namespace

#include "tests/ecs/fixtures.hpp"

namespace {

using ecs::Own;

TEST(Views, SupportRequiredExcludedAndOptionalComponents) {
    World world;
    const Entity bare = world.create(A{1});
    const Entity both = world.create(A{2}, B{20});
    const Entity tagged = world.create(A{3}, B{30}, Tag{});
    const auto view = world.view<A, ecs::Maybe<const B>, ecs::Without<Tag>>();
    for (auto [entity, a, b] : view) {
        a.value += b != nullptr ? b->value : 100;
    }
    EXPECT_THAT(values_of<A>(world), ElementsAre(101, 22, 3));
    EXPECT_FALSE(view.contains(tagged));
    EXPECT_EQ(view.find<const B>(bare), nullptr);
    EXPECT_EQ(view.get<const B>(both).value, 20);
    EXPECT_EQ(std::get<0>(world.view<ecs::With<Tag>>().single()), tagged);
    EXPECT_THAT(error_message_of([&] { static_cast<void>(view.single()); }), HasSubstr("exactly one"));
}

TEST(Views, IterateOverTheSmallestPool) {
    World world;
    const Entity first = world.create(A{});
    const Entity second = world.create(A{}, B{});
    world.create(A{});
    world.add(first, B{});
    EXPECT_THAT(entities_of(world.view<A, B>()), ElementsAre(second, first));
}

TEST(Views, SkipDisabledEntities) {
    World world;
    const Entity on = world.create(A{1});
    const Entity off = world.create(A{2}, ecs::Disabled{});
    EXPECT_THAT(values_of<A>(world), ElementsAre(1));
    EXPECT_THAT(entities_of(world.group<Own<A>>()), ElementsAre(on));
    EXPECT_THAT(entities_of(world.view<A, ecs::EvenDisabled>()), ElementsAre(on, off));
    world.remove<ecs::Disabled>(off);
    EXPECT_EQ(world.group<Own<A>>().count(), 2U);
}

TEST(Views, AllowStructuralChangesDuringALoop) {
    for (const bool by_each : {false, true}) {
        World world;
        static_cast<void>(world.group<Own<A>, Own<C>>());
        std::vector<Entity> entities(1000);
        world.create_many(entities, A{}, B{});
        std::vector<Entity> visited;
        const auto change_world = [&](Entity entity) {
            visited.push_back(entity);
            world.destroy(entity);
            if (entity == entities[300]) {
                world.destroy_many(std::span{entities}.subspan(500, 400));
                world.remove<B>(entities[999]);
                ecs::sort<B>(world, &B::value);
            }
            world.create(A{}, B{}, C{});
        };
        if (by_each) {
            world.view<A, B>().each([&](Entity entity, A&, B&) { change_world(entity); });
        } else {
            for (const auto [entity, a, b] : world.view<A, B>()) {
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
        n % 3 == 0 ? world.create(A{n}) : world.create(A{n}, TrackedValue{});
    }
    ecs::Workers workers{3};
    world.view<const A, TrackedValue>().each(
        workers, [](Entity, const A& a, TrackedValue& tracked) { tracked.value += a.value; });
    for (const auto [entity, a, tracked] : world.view<const A, const TrackedValue>()) {
        ASSERT_EQ(tracked.value, a.value);
    }
    EXPECT_THAT(
        error_message_of([&] { world.view<A>().each(workers, [&](Entity entity, A&) { world.destroy(entity); }); }),
        HasSubstr("cannot change"));
}

TEST(Groups, ReturnSpansInTheSameOrder) {
    World world;
    for (int n = 0; n < 10; ++n) {
        n % 2 == 0 ? world.create(A{n}) : world.create(B{-n}, A{n});
    }
    const auto group = world.group<Own<A>, Own<const B>>();
    ASSERT_EQ(group.span<A>().size(), 5U);
    for (std::size_t n = 0; n < group.count(); ++n) {
        EXPECT_EQ(group.span<const A>()[n].value, -group.span<const B>()[n].value);
    }
}

TEST(Groups, MayOwnTheSamePoolOnlyIfNested) {
    World world;
    const Entity inner = world.create(A{}, B{}, C{});
    const Entity outer = world.create(A{}, B{});
    EXPECT_THAT(entities_of(world.group<Own<A>, Own<B>, C>()), ElementsAre(inner));
    EXPECT_THAT(entities_of(world.group<Own<A>, Own<B>>()), ElementsAre(inner, outer));
    EXPECT_THAT(error_message_of([&] { static_cast<void>(world.group<Own<A>, Own<Tag>>()); }),
                HasSubstr("cannot both own Number<0>"));
    EXPECT_THAT(error_message_of([&] { ecs::sort<B>(world, &B::value); }), HasSubstr("a group owns"));
    EXPECT_THAT(entities_of(world.group<A, C>()), ElementsAre(inner));
}

/// A fixture for change detection. The world's tick starts just below its maximum, so that the tests also cover
/// wraparound.
class ChangeDetection : public testing::Test {
protected:
    ChangeDetection() {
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
    ecs::Dispatcher watcher =
        ecs::Dispatcher{}
            .add("watch",
                 [this](View<ecs::Added<TrackedValue>> fresh, View<ecs::Changed<TrackedValue>> touched,
                        ecs::Reader<ecs::Removed<TrackedValue>> gone) {
                     added = entities_of(fresh);
                     changed = entities_of(touched);
                     for (const auto [entity] : gone) {
                         removed.push_back(entity);
                     }
                 })
            .only_if([this] { return enabled; });
};

TEST_F(ChangeDetection, ReportsEachChangeOnce) {
    for (int round = 0; round < 4; ++round) {
        const Entity entity = world.create(TrackedValue{});
        frame();
        EXPECT_THAT(added, ElementsAre(entity));
        EXPECT_EQ(world.get<const TrackedValue>(entity).value, 0);
        frame();
        EXPECT_THAT(changed, IsEmpty());
        world.get<TrackedValue>(entity).value = 1;
        frame();
        EXPECT_THAT(added, IsEmpty());
        EXPECT_THAT(changed, ElementsAre(entity));
    }
}

TEST_F(ChangeDetection, ReportsWritesThroughAStoredView) {
    const Entity entity = world.create(TrackedValue{});
    const auto kept = world.view<TrackedValue>();
    frame();
    kept.get<TrackedValue>(entity).value = 1;
    frame();
    EXPECT_THAT(changed, ElementsAre(entity));
}

TEST_F(ChangeDetection, KeepsChangesForASystemThatSkipsFrames) {
    const Entity edited = world.create(TrackedValue{});
    const Entity to_destroy = world.create(TrackedValue{});
    world.create(TrackedValue{});
    frame();
    enabled = false;
    world.get<TrackedValue>(edited).value = 1;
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

// A system must learn of every change since it last ran, whatever kind of system it is and however long ago that
// was.

#include "ecs/snapshot.hpp"
#include "tests/ecs/test_components.hpp"

namespace {

using Changed = ecs::Changed<TrackedTestComponent>;
using Removed = ecs::Removed<TrackedTestComponent>;

TEST(Changed, InASystemThatTakesTheWorldComparesWithItsLastRun) {
    World world;
    const Entity first = world.create(TrackedTestComponent{});
    world.create(TrackedTestComponent{});
    std::vector<int> counts;
    ecs::Dispatcher frame = ecs::Dispatcher{}.add("count", [&](World& all) {
        counts.push_back(0);
        all.view<TrackedTestComponent, Changed>().each([&](Entity, TrackedTestComponent&) { ++counts.back(); });
    });
    frame.run(world);
    frame.run(world);
    world.get<TrackedTestComponent>(first).value = 1;
    frame.run(world);
    frame.run(world);
    EXPECT_THAT(counts, ElementsAre(2, 0, 1, 0));
    EXPECT_EQ(world.view<Changed>().count(), 2);
}

TEST(Changed, IsTestedWhenTheLoopReachesTheEntity) {
    World world;
    std::vector<Entity> chain(40);
    world.create_many(chain, TrackedTestComponent{});
    int visits = 0;
    ecs::Dispatcher spread = ecs::Dispatcher{}.add("spread", [&](World& all) {
        visits = 0;
        for (const auto [entity] : all.view<Changed>()) {
            ++visits;
            all.get<TrackedTestComponent>(chain[std::min<std::size_t>(entity.index + 1, 39)]).value = 1;
        }
    });
    spread.run(world);
    world.get<TrackedTestComponent>(chain[30]).value = 2;
    spread.run(world);
    EXPECT_EQ(visits, 10);
}

ecs::Dispatcher count_removals(int& count) {
    return ecs::Dispatcher{}.add("count", [&count](ecs::Reader<Removed> removals) {
        for ([[maybe_unused]] const Removed removal : removals) {
            ++count;
        }
    });
}

TEST(Removed, ReachesASceneThatWasUnderAnother) {
    enum class Screen { play, menu };
    World world;
    const Entity entity = world.create(TrackedTestComponent{});
    int removals = 0;
    ecs::Scenes scenes{world, Screen::play};
    scenes.define(Screen::play, {.update = count_removals(removals)});
    scenes.define(Screen::menu, {});
    const auto play_frames = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            scenes.update();
            world.end_frame();
        }
    };
    world.resource<ecs::Director<Screen>>().push(Screen::menu);
    play_frames();
    world.destroy(entity);
    play_frames();
    world.resource<ecs::Director<Screen>>().pop();
    play_frames();
    EXPECT_EQ(removals, 1);
}

TEST(Removed, IsNeverDroppedForAFixedStepReader) {
    World world;
    world.add_resource(ecs::Time{0.25});
    int removals = 0;
    ecs::Dispatcher frame = ecs::Dispatcher{}.add_fixed("slow", 1, count_removals(removals));
    std::vector<Entity> entities(70'000);
    world.create_many(entities, TrackedTestComponent{});
    world.destroy_many(entities);
    for (int n = 0; n < 8; ++n) {
        frame.run(world);
        world.end_frame();
    }
    EXPECT_EQ(removals, 70'000);
}

TEST(Reader, ThrowsOnceAfterMissingEventsAndThenContinues) {
    World world;
    world.add_resource(ecs::Time{0.25});
    int read = 0;
    ecs::Dispatcher frame =
        ecs::Dispatcher{}.add_fixed("slow", 1, ecs::Dispatcher{}.add("read", [&](ecs::Reader<int> numbers) {
            for (const int number : numbers) {
                read += number;
            }
        }));
    for (int n = 0; n < 70'000; ++n) {
        world.send(1);
    }
    int errors = 0;
    for (int n = 0; n < 12; ++n) {
        errors += error_message_of([&] { frame.run(world); }).empty() ? 0 : 1;
        world.end_frame();
    }
    EXPECT_EQ(errors, 1);
    EXPECT_EQ(read, 65'536);
    EXPECT_EQ(world.resource<ecs::Time>().delta, 0.25);
}

TEST(Dirty, PropagatesAHierarchyThatWasAttachedBeforeTheFirstRun) {
    World world;
    const std::array family{world.create(), world.create(), world.create()};
    ecs::attach(world, family[2], family[1]);
    ecs::attach(world, family[1], family[0]);
    std::vector<Entity> visited;
    ecs::Dispatcher frame = ecs::Dispatcher{}.add("propagate", [&](ecs::Dirty<Tag> dirty) {
        dirty.propagate([&](Entity entity, Entity) { visited.push_back(entity); });
    });
    frame.run(world);
    frame.run(world);
    EXPECT_THAT(visited, testing::ElementsAreArray(family));
}

template <bool IsStable>
struct Saved {
    static constexpr bool tracked = true;
    static constexpr bool stable = IsStable;
    int value = 0;

    static constexpr ecs::About about{"saved", ""};
    static void fields(auto& list) { list.field(&Saved::value, "value", ""); }
};

template <class T>
int value_saved_after_a_write_through_a_kept_reference() {
    World world;
    const Entity entity = world.create(T{});
    T& kept = world.get<T>(entity);
    ecs::Snapshots snapshots{world};
    static_cast<void>(snapshots.components<T>().write());
    kept.value = 5;
    World copy;
    ecs::Snapshots{copy}.components<T>().read(snapshots.write());
    return copy.get<T>(entity).value;
}

TEST(Snapshot, SavesAWriteThroughAKeptReference) {
    EXPECT_EQ(value_saved_after_a_write_through_a_kept_reference<Saved<true>>(), 5);
    EXPECT_EQ(value_saved_after_a_write_through_a_kept_reference<Saved<false>>(), 5);
}

} // namespace

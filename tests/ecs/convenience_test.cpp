// The parts of the interface that make the ECS fit other C++ code: ranges, hashing, traits, and ways to make
// values.

#include "ecs/pack.hpp"
#include "tests/ecs/test_components.hpp"

#include <mutex>
#include <random>
#include <ranges>
#include <unordered_set>

namespace other_library {
struct Point {
    int x = 0;
};
} // namespace other_library

template <>
struct ecs::Traits<other_library::Point> {
    static constexpr bool tracked = true;
    static constexpr ecs::About about{"point", ""};
    static void fields(auto& list) { list.field(&other_library::Point::x, "x", ""); }
};

namespace {

TEST(Traits, GiveOptionsToATypeThatCannotBeEdited) {
    static_assert(ecs::Tracked<other_library::Point> && !ecs::Stable<other_library::Point>);
    EXPECT_EQ(ecs::unpack<other_library::Point>(ecs::pack(other_library::Point{7})).x, 7);
}

struct Body {
    bool stable = true;
    bool tracked = true;
    bool shared = true;
    int gather = 0;

    static constexpr ecs::About about{"body", ""};
    static void fields(auto& list) { list.field(&Body::shared, "shared", ""); }
};

TEST(Traits, AreNotConfusedWithOrdinaryFieldsOfTheSameNames) {
    static_assert(!ecs::Stable<Body> && !ecs::Tracked<Body>);
    World world;
    world.add_resource(world.get<Body>(world.create(Body{.shared = false})));
    EXPECT_FALSE(ecs::run(world, [](const Body& body) { return ecs::unpack<Body>(ecs::pack(body)).shared; }));
}

TEST(Entity, IsAKeyOfAHashedContainer) {
    EXPECT_EQ((std::unordered_set<Entity>{{1, 1}, {1, 3}, {3, 1}, {1, 1}}.size()), 3);
}

TEST(View, IsAStandardRange) {
    static_assert(std::ranges::input_range<View<ComponentA>> && std::ranges::viewable_range<View<ComponentA>>);
    World world;
    const std::array entities{world.create(ComponentA{1}), world.create(ComponentA{2}),
                              world.create(ComponentA{3})};
    const auto is_even = [](const auto& row) { return std::get<1>(row).value % 2 == 0; };
    EXPECT_EQ(std::get<0>(*std::ranges::find_if(world.view<ComponentA>(), is_even)), entities[1]);
    for (const Entity even : world.view<ComponentA>() | std::views::filter(is_even) | std::views::keys) {
        EXPECT_EQ(even, entities[1]);
    }
    EXPECT_EQ(std::ranges::count_if(world.group<ecs::Own<ComponentA>>(), is_even), 1);
}

TEST(View, EachMayLeaveOutTheEntity) {
    World world;
    const Entity entity = world.create(ComponentA{1}, ComponentB{2});
    world.view<ComponentA, const ComponentB>().each([](auto& a, const auto& b) { a.value += b.value; });
    EXPECT_EQ(world.get<ComponentA>(entity).value, 3);
}

/// Pools that are mostly in the same order make a loop switch between runs and lists, at every kind of boundary.
TEST(View, VisitsTheSameRowsHoweverThePoolsAreAligned) {
    for (unsigned seed = 1; seed <= 24; ++seed) {
        std::mt19937 random{seed};
        World world;
        std::vector<Entity> entities(2500);
        world.create_many(entities, ComponentA{}, ComponentB{}, ComponentC{});
        for (unsigned n = 0; n < seed * seed / 4; ++n) {
            const auto any = [&] { return entities[random() % entities.size()]; };
            world.remove<ComponentB>(any());
            world.remove<ComponentC>(any());
            world.add(any(), Tag{});
            world.add(any(), ecs::Disabled{});
        }
        seed % 2 == 0 ? ecs::tidy<ComponentA, ComponentB, ComponentC, Tag>(world) : void();
        const auto view = world.view<ComponentA, ComponentB, ecs::Maybe<ComponentC>, ecs::Without<Tag>>();
        std::vector<Entity> visited;
        for (const auto [entity, a, b, c] : view) {
            ASSERT_TRUE(&a == world.find<ComponentA>(entity) && &b == world.find<ComponentB>(entity) &&
                        c == world.find<ComponentC>(entity));
            visited.push_back(entity);
            seed % 3 == 0 && visited.size() == 40 * seed ? void(world.create()) : void();
        }
        std::erase_if(entities, [&](Entity entity) { return !view.contains(entity); });
        std::ranges::sort(visited);
        ASSERT_EQ(visited, entities) << seed;
    }
}

TEST(Tidy, PutsEntitiesWithTheSameComponentsTogetherOnceEnoughHasChanged) {
    World world;
    for (int value = 0; value < 40; ++value) {
        const Entity entity = world.create(ComponentA{value % 2});
        value % 2 == 1 ? world.add(entity, ComponentB{}) : void();
    }
    ecs::Dispatcher frame = ecs::Dispatcher{}.add<ecs::keep_tidy<ComponentA, ComponentB>>();
    const auto is_tidy_after_adding = [&](int count) {
        std::vector<Entity> entities(static_cast<std::size_t>(count));
        world.create_many(entities, ComponentA{0});
        frame.run(world);
        return std::ranges::is_sorted(values_of<ComponentA>(world));
    };
    EXPECT_TRUE(is_tidy_after_adding(0));
    EXPECT_FALSE(is_tidy_after_adding(2));
    EXPECT_TRUE(is_tidy_after_adding(10));
}

struct Guarded {
    explicit Guarded(int start) : value{start} {}
    std::mutex mutex;
    int value;
};

TEST(Emplace, MakesAComponentThatCannotBeMoved) {
    World world;
    const std::array entities{world.create(), world.create()};
    world.emplace<Guarded>(entities[0], 1);
    const Guarded& second = world.emplace<Guarded>(entities[1], 2);
    world.destroy(entities[0]);
    EXPECT_EQ(second.value, 2);
    EXPECT_THAT(error_message_of([&] { world.emplace<Guarded>(entities[1], 3); }), HasSubstr("remove it first"));
}

TEST(Emplace, MayCopyFromThePoolThatItGrows) {
    World world;
    const Entity first = world.create(ComponentA{4});
    for (int n = 0; n < 20; ++n) {
        EXPECT_EQ(world.emplace<ComponentA>(world.create(), world.get<ComponentA>(first).value).value, 4);
    }
}

struct Name {
    std::string text;
};

TEST(Clone, RefusesATypeThatItWasNotToldHowToCopy) {
    World world;
    const Entity bag = world.create(ComponentA{1});
    ecs::attach(world, world.create(Name{"lens"}), bag);
    EXPECT_THAT(error_message_of([&] { ecs::clone(world, bag); }), HasSubstr("Name unless it is listed"));
    EXPECT_EQ(world.size(), 2);
    EXPECT_EQ(world.get<Name>(ecs::Tree{world}.first_child(ecs::clone<Name>(world, bag))).text, "lens");
}

TEST(Dirty, PropagateAllFollowsChangesToTheHierarchy) {
    World world;
    const std::array all{world.create(), world.create(), world.create()};
    const auto visited = [&] {
        std::vector<Entity> entities;
        ecs::Dirty<Tag>{world}.propagate_all([&](Entity entity, Entity) { entities.push_back(entity); });
        return entities;
    };
    ecs::attach(world, all[0], all[1]);
    EXPECT_THAT(visited(), ElementsAre(all[1], all[0]));
    ecs::attach(world, all[1], all[2]);
    EXPECT_THAT(visited(), ElementsAre(all[2], all[1], all[0]));
    world.destroy(all[1]);
    EXPECT_THAT(visited(), IsEmpty());
}

} // namespace

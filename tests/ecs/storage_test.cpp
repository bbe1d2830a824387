#include "tests/ecs/test_components.hpp"

namespace {

TEST(Ids, AreReusedUnderANewGeneration) {
    World world;
    const Entity first = world.create(ComponentA{1});
    world.destroy(first);
    const Entity second = world.create(ComponentA{2});
    EXPECT_EQ(second.index, first.index);
    EXPECT_FALSE(world.alive(first));
    EXPECT_EQ(world.find<ComponentA>(first), nullptr);
    world.destroy(first);
    world.remove<ComponentA>(first);
    EXPECT_EQ(world.get<ComponentA>(second).value, 2);
    EXPECT_FALSE(world.alive(Entity{}));
    EXPECT_THAT(error_message_of([&] { world.add(first, ComponentB{}); }), HasSubstr("dead"));
    EXPECT_THAT(error_message_of([&] { static_cast<void>(world.get<ComponentA>(first)); }), HasSubstr("Number<0>"));
}

TEST(Ids, AreRetiredRatherThanWrapped) {
    ecs::detail::EntityTable ids{7};
    std::set<Entity> issued;
    for (int n = 0; n < 50; ++n) {
        const Entity entity = ids.create();
        EXPECT_TRUE(std::ranges::none_of(issued, [&](Entity old) { return ids.alive(old); }));
        EXPECT_TRUE(issued.insert(entity).second);
        ids.release(entity.index);
    }
    EXPECT_EQ(issued.rbegin()->index, 12U);
}

TEST(Ids, SupportMoreThanSixteenMillionEntities) {
    World world;
    std::vector<Entity> entities((1U << 24U) + 1);
    world.create_many(entities);
    world.add(entities.back(), ComponentA{5});
    EXPECT_EQ(world.size(), entities.size());
    EXPECT_THAT(entities_of(world.view<ComponentA>()), ElementsAre(entities.back()));
}

TEST(Pools, StayPackedBySwapAndPop) {
    World world;
    const Entity first = world.create(ComponentA{1});
    const Entity middle = world.create(ComponentA{2});
    const Entity last = world.create(ComponentA{3});
    world.destroy(first);
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(3, 2));
    EXPECT_EQ(&world.get<ComponentA>(last) + 1, &world.get<ComponentA>(middle));
}

TEST(Pools, SupportBatchesAndBundles) {
    World world;
    world.destroy(world.create());
    std::vector<Entity> entities(5000);
    world.create_many(entities, ComponentA{7}, Tag{});
    EXPECT_EQ((world.view<const ComponentA, ecs::With<Tag>>().count()), 5000U);
    world.destroy_many(std::span{entities}.first(4999));
    const Entity bundled = world.create(std::tuple{ComponentA{1}, std::tuple{ComponentB{2}, Tag{}}});
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(7, 1));
    EXPECT_TRUE(world.has<ComponentB>(bundled) && world.has<Tag>(bundled));
}

TEST(Pools, HoldMoveOnlyAndOverAlignedTypes) {
    struct alignas(256) OverAlignedComponent {
        std::unique_ptr<int> value;
    };
    World world;
    for (int n = 0; n < 40; ++n) {
        ecs::run(world, [n](ecs::Commands commands) {
            for (int copy = 0; copy < 5; ++copy) {
                commands.create(Tag{}, OverAlignedComponent{std::make_unique<int>(n)});
            }
        });
    }
    world.destroy(world.entities().front());
    ecs::sort<OverAlignedComponent>(world, [](const OverAlignedComponent& wide) { return -*wide.value; });
    int previous = 40;
    for (const auto [entity, wide] : world.view<const OverAlignedComponent>()) {
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(&wide) % 256, 0U);
        EXPECT_GE(std::exchange(previous, *wide.value), *wide.value);
    }
    EXPECT_EQ(previous, 0);
}

TEST(Pools, KeepStableComponentsInPlace) {
    World world;
    const Entity to_destroy = world.create(StableAddressTestComponent{0});
    const Entity kept = world.create(StableAddressTestComponent{1});
    const StableAddressTestComponent* address = &world.get<StableAddressTestComponent>(kept);
    for (int n = 2; n < 1000; ++n) {
        world.create(StableAddressTestComponent{n});
    }
    world.destroy(to_destroy);
    ecs::sort<StableAddressTestComponent>(world,
                                          [](const StableAddressTestComponent& stable) { return -stable.value; });
    EXPECT_EQ(&world.get<StableAddressTestComponent>(kept), address);
    EXPECT_EQ(values_of<StableAddressTestComponent>(world).back(), 1);
}

TEST(Pools, SupportManyComponentTypes) {
    World world;
    [&]<int... N>(std::integer_sequence<int, N...>) {
        const Entity all = world.create(Number<N>{N}...);
        const Entity few = world.create(Number<1>{}, Number<33>{}, Number<67>{5});
        world.destroy(all);
        EXPECT_EQ((int{world.has<Number<N>>(few)} + ...), 3);
        EXPECT_EQ(world.get<Number<67>>(few).value, 5);
        world.destroy(few);
        world.destroy_many(std::array{world.create(Number<40>{}, Number<2>{})});
        const Entity reborn = world.create(Number<50>{});
        world.destroy(reborn);
        EXPECT_TRUE(world.view<Number<40>>().empty() && world.view<Number<50>>().empty());
        EXPECT_FALSE((world.has<Number<N>>(reborn) || ...));
    }(std::make_integer_sequence<int, 68>{});
}

TEST(Listeners, AreCalledWhileTheComponentExists) {
    World world;
    std::vector<int> calls_seen;
    const auto record = [&](int sign) {
        return [&calls_seen, sign](World& in, Entity entity) {
            calls_seen.push_back(sign * in.get<ComponentA>(entity).value);
        };
    };
    const ecs::Connection adding = world.on_add<ComponentA>(record(1));
    world.on_replace<ComponentA>(record(10));
    world.on_remove<ComponentA>(record(-1));
    const Entity entity = world.create(ComponentA{1});
    world.add(entity, ComponentA{2});
    world.destroy(entity);
    world.disconnect(adding);
    world.create(ComponentA{3});
    EXPECT_THAT(calls_seen, ElementsAre(1, 20, -2));
}

TEST(Listeners, MayDestroyTheirOwnEntity) {
    World world;
    int calls = 0;
    world.on_remove<ComponentA>([&](World& in, Entity entity) {
        ++calls;
        in.destroy(entity);
        in.create(ComponentB{9});
    });
    world.on_add<ComponentC>([](World& in, Entity entity) { in.destroy(entity); });
    world.destroy(world.create(ComponentA{}, ComponentB{}));
    EXPECT_FALSE(world.alive(world.create(ComponentC{}, ComponentB{})));
    EXPECT_EQ(calls, 1);
    EXPECT_THAT(values_of<ComponentB>(world), ElementsAre(9));
}

TEST(Sorting, IsStableForEveryKindOfKey) {
    const auto check = [](auto key) {
        World world;
        std::vector<int> expected;
        for (int n = 0; n < 3000; ++n) {
            world.create(ComponentA{expected.emplace_back(n * 7919 % 3001 - 1500)});
        }
        ecs::sort<ComponentA>(world, [&](const ComponentA& a) { return key(a.value); });
        std::ranges::stable_sort(expected, {}, key);
        EXPECT_EQ(values_of<ComponentA>(world), expected);
    };
    check([](int value) { return value / 10; });
    check([](int value) { return static_cast<float>(value % 50) * 0.5F; });
    check([](int value) { return static_cast<double>(value % 50); });
    check([](int value) { return std::to_string(value % 97); });
}

TEST(Sorting, SortsAnAlmostSortedPoolInNearlyLinearTime) {
    constexpr int count = 20'000;
    World world;
    for (int n = 0; n < count; ++n) {
        world.create(ComponentA{n % 200 < 2 ? (count - n) * (n % 400 < 2 ? 9 : -9) : n});
    }
    int reads = 0;
    ecs::sort<ComponentA>(world, [&](const ComponentA& a) {
        ++reads;
        return static_cast<double>(a.value);
    });
    EXPECT_TRUE(std::ranges::is_sorted(values_of<ComponentA>(world)));
    EXPECT_LT(reads / 2, 3 * count);
}

TEST(Sorting, FollowsAListOrAnotherPool) {
    World world;
    const Entity a = world.create(ComponentA{1}, ComponentB{1});
    world.create(ComponentA{2});
    const Entity c = world.create(ComponentA{3}, ComponentB{3});
    ecs::arrange<ComponentB>(world, std::array{c, Entity{}, c, a});
    ecs::sort_like<ComponentA, ComponentB>(world);
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(3, 1, 2));
    EXPECT_EQ(world.get<ComponentA>(a).value, 1);
}

TEST(Sorting, CanBeSpreadOverFrames) {
    World world;
    for (int n = 0; n < 1000; ++n) {
        world.create(ComponentA{n * 7919 % 1009});
    }
    ecs::GradualSort<ComponentA> gradual;
    int frames = 0;
    for (bool sorted = false; !sorted && frames < 1000; ++frames) {
        int reads = 0;
        sorted = gradual.advance(
            world, [&](const ComponentA& a) { return ++reads > 0 ? a.value : 0; }, 500);
        EXPECT_LE(reads, 1000);
        if (frames == 10) {
            world.destroy(world.entities()[3]);
            world.create(ComponentA{-1});
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(values_of<ComponentA>(world)));
    EXPECT_THAT(frames, testing::AllOf(testing::Gt(10), testing::Lt(150)));
}

struct Purse {
    int coins = 0;
    std::string owner;

    static constexpr ecs::About about{"purse", "Money."};
    static void fields(auto& list) {
        list.field(&Purse::coins, "coins", "How many.", {0, 9});
        list.state(&Purse::owner, "owner", "Whose.");
    }
};

TEST(Dump, ShowsTheTreeAndTheDescribedFields) {
    World world;
    const Entity child = world.create(Purse{3, "Ann"});
    ecs::attach(world, child, world.create(Tag{}));
    EXPECT_EQ(ecs::Dump{}.show<Purse>().text(world),
              "entity 1v1\n  Tag\n    entity 0v1\n      Purse {coins: 3, owner: \"Ann\"}\n");
}

TEST(Bundle, IsRemovedAsItsElements) {
    using Pair = std::tuple<ComponentA, std::tuple<ComponentB>>;
    World world;
    const Entity entity = world.create(Pair{}, ComponentC{});
    world.remove<Pair>(entity);
    EXPECT_FALSE(world.has<ComponentA>(entity) || world.has<ComponentB>(entity));
    EXPECT_TRUE(world.has<ComponentC>(entity));
}

} // namespace

// Which references survive a structural change, and what happens when a component's own code throws or uses the
// world.

#include "tests/ecs/test_components.hpp"

#include <memory>

namespace {

std::vector<Entity> create_numbered(World& world, int count) {
    std::vector<Entity> entities(static_cast<std::size_t>(count));
    for (int value = 0; Entity & entity : entities) {
        entity = world.create(ComponentA{value}, ComponentB{value});
        ++value;
    }
    return entities;
}

TEST(LoopReference, SurvivesTheGrowthOfItsPool) {
    World world;
    const std::vector<Entity> entities = create_numbered(world, 40);
    for (auto [entity, a] : world.view<ComponentA>()) {
        create_numbered(world, 10);
        a.value += 100;
        EXPECT_EQ(&a, &world.get<ComponentA>(entity));
    }
    for (int value = 100; const Entity entity : entities) {
        EXPECT_EQ(world.get<ComponentA>(entity).value, value++);
    }
}

TEST(LoopReference, SurvivesTheDestructionOfAnotherEntity) {
    World world;
    const std::vector<Entity> entities = create_numbered(world, 3);
    world.view<ComponentA>().each([&](Entity entity, ComponentA& a) {
        if (entity == entities[2]) {
            world.destroy(entities[0]);
            a.value = 77;
        }
    });
    EXPECT_EQ(world.get<ComponentA>(entities[2]).value, 77);
}

TEST(LoopReference, SurvivesLeavingAnOwningGroup) {
    World world;
    const std::vector<Entity> entities = create_numbered(world, 3);
    for (auto [entity, a, b] : world.group<ecs::Own<ComponentA>, ecs::Own<const ComponentB>>()) {
        world.add(entity, ecs::Disabled{});
        a.value = 10 + b.value;
    }
    for (int value = 10; const Entity entity : entities) {
        EXPECT_EQ(world.get<ComponentA>(entity).value, value++);
    }
}

TEST(LoopReference, SurvivesASortInAnInnerLoop) {
    World world;
    const std::vector<Entity> entities = create_numbered(world, 4);
    for (auto [outer, a] : world.view<ComponentA>()) {
        for (auto [inner, other] : world.view<const ComponentA>()) {
            ecs::sort<ComponentA>(world, [](const ComponentA& each) { return -each.value; });
            EXPECT_EQ(&other, &world.get<ComponentA>(inner));
        }
        a.value += 10;
    }
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(12, 11, 10, 13));
}

TEST(LoopReference, IsWrittenBackIntoOneArrayAfterTheLoop) {
    World world;
    create_numbered(world, 3);
    const auto group = world.group<ecs::Own<ComponentA>>();
    for (auto [entity, a] : group) {
        world.create(ComponentA{a.value + 10});
        EXPECT_THAT(error_message_of([&] { static_cast<void>(group.span<ComponentA>()); }), HasSubstr("no span"));
    }
    EXPECT_EQ(group.span<ComponentA>().back().value, 12);
}

TEST(KeptReferenceDeathTest, StopsACheckedBuildIfItIsWrittenAfterAChange) {
    if (!ecs::detail::checks_enabled) {
        GTEST_SKIP() << "only a checked build looks for this";
    }
    const auto write_after = [](auto change) {
        World world;
        const std::vector<Entity> entities = create_numbered(world, 3);
        static_cast<void>(world.group<ecs::Own<ComponentA>>());
        ComponentA& kept = world.get<ComponentA>(entities[2]);
        change(world, entities[0]);
        kept.value = 1;
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(write_after([](World& world, Entity other) { world.remove<ComponentA>(other); }), "invalidated");
    EXPECT_DEATH(write_after([](World& world, Entity other) { world.add(other, ecs::Disabled{}); }), "invalidated");
    EXPECT_DEATH(write_after([](World& world, Entity) { world.create(ComponentA{}); }), "invalidated");
}

/// A component that can only be copied. The copy throws when `copies_left` runs out.
struct ThrowingCopy {
    ThrowingCopy(int number, int& copies) : value{std::make_shared<int>(number)}, copies_left{&copies} {}
    ThrowingCopy(const ThrowingCopy& other) : value{other.value}, copies_left{other.copies_left} {
        if ((*copies_left)-- == 0) {
            throw std::runtime_error{"copy"};
        }
    }
    ThrowingCopy& operator=(const ThrowingCopy&) = default;
    ~ThrowingCopy() = default;

    std::shared_ptr<int> value;
    int* copies_left;
};

TEST(ThrowingComponent, LeavesEveryOtherValueWithItsEntity) {
    for (int throw_at = 0; throw_at < 80; ++throw_at) {
        int copies_left = throw_at;
        World world;
        std::vector<std::pair<Entity, int>> expected;
        for (int value = 0; value < 12; ++value) {
            try {
                const Entity entity = world.create();
                world.add(entity, ThrowingCopy{value, copies_left});
                expected.emplace_back(entity, value);
                std::array<Entity, 2> more;
                world.create_many(more, ThrowingCopy{value, copies_left});
                world.destroy(more[0]);
                expected.emplace_back(more[1], value);
                ecs::run(world, [&](ecs::Commands commands) {
                    commands.add(entity, ThrowingCopy{value, copies_left});
                });
            } catch (const std::runtime_error&) {
                continue;
            }
        }
        ASSERT_EQ(world.view<ThrowingCopy>().count(), expected.size()) << throw_at;
        for (const auto& [entity, value] : expected) {
            ASSERT_EQ(*world.get<ThrowingCopy>(entity).value, value) << throw_at;
        }
    }
}

/// A component that destroys another entity when it is destroyed.
struct Owner {
    std::shared_ptr<void> guard;
    int value = 0;
};

Owner owner_of(World& world, Entity owned) {
    return {{nullptr, [&world, owned](void*) { world.destroy(owned); }}};
}

TEST(ComponentDestructor, MayDestroyAnotherEntityOfItsPool) {
    const std::array<void (*)(World&, Entity), 4> ways{
        [](World& world, Entity entity) { world.destroy(entity); },
        [](World& world, Entity entity) { world.destroy_many(std::array{entity}); },
        [](World& world, Entity entity) { world.remove<Owner>(entity); },
        [](World& world, Entity entity) { world.add(entity, Owner{}); }};
    for (const auto way : ways) {
        World world;
        const Entity owned = world.create(Owner{{}, 1});
        const Entity owner = world.create(owner_of(world, owned));
        const std::array bystanders{world.create(Owner{{}, 2}), world.create(Owner{{}, 3})};
        way(world, owner);
        EXPECT_FALSE(world.alive(owned));
        EXPECT_EQ(world.get<Owner>(bystanders[0]).value, 2);
        EXPECT_EQ(world.get<Owner>(bystanders[1]).value, 3);
    }
}

TEST(ComponentDestructor, MayUseTheWorldWhileTheWorldIsDestroyed) {
    auto text = std::make_shared<int>();
    {
        World world;
        world.create(owner_of(world, world.create(ComponentA{}, Owner{text})));
        world.add_resource(owner_of(world, world.create(ComponentA{}, TrackedTestComponent{})));
    }
    EXPECT_EQ(text.use_count(), 1);
}

} // namespace

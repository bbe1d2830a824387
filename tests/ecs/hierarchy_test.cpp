#include "tests/ecs/test_components.hpp"

namespace {

class HierarchyTest : public testing::Test {
protected:
    Entity child_of(Entity parent, int value = 0) {
        const Entity child = world.create(ComponentA{value});
        ecs::attach(world, child, parent);
        return child;
    }

    World world;
    ecs::Tree tree{world};
    Entity root = world.create();
    Entity a = child_of(root, 3);
    Entity b = child_of(root, 1);
    Entity c = child_of(root, 2);
    Entity grandchild = child_of(b);
};

TEST_F(HierarchyTest, KeepsChildrenInOrder) {
    EXPECT_THAT(to_vector(tree.descendants(root)), ElementsAre(a, b, grandchild, c));
    ecs::attach(world, c, root, a);
    ecs::detach(world, b);
    EXPECT_THAT(to_vector(tree.children(root)), ElementsAre(c, a));
    EXPECT_EQ(tree.child_count(root), 2U);
    EXPECT_EQ(tree.previous_sibling(a), c);
    EXPECT_EQ(tree.parent(grandchild), b);
}

TEST_F(HierarchyTest, SortsChildren) {
    ecs::sort_children(world, root, [&](Entity child) { return world.get<ComponentA>(child).value; });
    EXPECT_THAT(to_vector(tree.children(root)), ElementsAre(b, c, a));
}

TEST_F(HierarchyTest, RejectsCycles) {
    EXPECT_THAT(error_message_of([&] { ecs::attach(world, root, grandchild); }), HasSubstr("descendants"));
    EXPECT_THAT(error_message_of([&] { ecs::attach(world, a, a); }), HasSubstr("itself"));
    EXPECT_THAT(error_message_of([&] { ecs::attach(world, a, root, grandchild); }), HasSubstr("not a child"));
    EXPECT_THAT(to_vector(tree.descendants(root)), ElementsAre(a, b, grandchild, c));
}

TEST_F(HierarchyTest, DestroyingAnEntityDestroysItsSubtree) {
    world.destroy(b);
    EXPECT_THAT(world.entities(), ElementsAre(root, a, c));
    EXPECT_EQ(tree.next_sibling(a), c);
}

TEST_F(HierarchyTest, ALoopMayDestroyOnlyTheCurrentEntity) {
    for (const Entity entity : tree.descendants(root)) {
        if (entity == b) {
            world.destroy(b);
        }
    }
    EXPECT_THAT(to_vector(tree.descendants(root)), ElementsAre(a, c));
    EXPECT_THAT(error_message_of([&] {
                    for (const Entity child : tree.children(root)) {
                        world.destroy(tree.next_sibling(child));
                    }
                }),
                HasSubstr("only the entity that it is on"));
}

TEST_F(HierarchyTest, DirtyVisitsMarkedSubtreesParentsFirst) {
    const ecs::Dirty<Tag> dirty{world};
    const auto visited = [&] {
        std::vector<Entity> entities;
        dirty.propagate([&](Entity entity, Entity) { entities.push_back(entity); });
        return entities;
    };
    EXPECT_EQ(visited().size(), world.size());
    dirty.mark(grandchild);
    dirty.mark(b);
    dirty.mark(b);
    EXPECT_THAT(visited(), ElementsAre(b, grandchild));
    EXPECT_THAT(visited(), IsEmpty());
    ecs::attach(world, c, a);
    dirty.mark(grandchild);
    world.destroy(grandchild);
    EXPECT_THAT(visited(), ElementsAre(c));
}

TEST(DeepHierarchy, DestroysAChainOfAMillionEntities) {
    World world;
    std::vector<Entity> chain(1'000'000);
    world.create_many(chain);
    // Build half of the chain top-down and half bottom-up, to catch a cycle check that is slow in either direction.
    const std::size_t middle = chain.size() / 2;
    for (std::size_t n = 0; n + 1 < chain.size(); ++n) {
        const std::size_t link = n < middle ? n : chain.size() - 2 - (n - middle);
        ecs::attach(world, chain[link + 1], chain[link]);
    }
    world.destroy(chain.front());
    EXPECT_EQ(world.size(), 0U);
}

TEST(Hierarchy, ALoopThrowsIfItsBodyReordersTheChildren) {
    using Reorder = void (*)(World&, Entity parent, Entity current);
    const std::array<Reorder, 4> ways{
        [](World& world, Entity parent, Entity current) { ecs::attach(world, current, parent); },
        [](World& world, Entity parent, Entity current) {
            ecs::detach(world, current);
            ecs::attach(world, current, parent);
        },
        [](World& world, Entity parent, Entity current) {
            ecs::attach(world, ecs::Tree{world}.last_child(parent), parent, current);
        },
        [](World& world, Entity parent, Entity) {
            ecs::sort_children(world, parent, [](Entity child) { return ~child.index; });
        }};
    for (const Reorder reorder : ways) {
        World world;
        const Entity parent = world.create();
        for (int n = 0; n < 4; ++n) {
            ecs::attach(world, world.create(), parent);
        }
        EXPECT_THAT(error_message_of([&] {
                        for (int steps = 0; const Entity child : ecs::Tree{world}.children(parent)) {
                            ASSERT_LT(++steps, 100);
                            reorder(world, parent, child);
                        }
                    }),
                    HasSubstr("only the entity that it is on"));
    }
}

TEST(Hierarchy, ALoopOverDescendantsMaySortTheChildrenOfTheCurrentEntity) {
    World world;
    const std::array all{world.create(), world.create(), world.create(), world.create()};
    ecs::attach(world, all[1], all[0]);
    ecs::attach(world, all[3], all[1]);
    ecs::attach(world, all[2], all[1]);
    std::vector<Entity> visited;
    for (const Entity entity : ecs::Tree{world}.descendants(all[0])) {
        ecs::sort_children(world, entity, [](Entity child) { return child.index; });
        visited.push_back(entity);
    }
    EXPECT_THAT(visited, ElementsAre(all[1], all[2], all[3]));
}

TEST(Hierarchy, ARemovalListenerSeesTheWholeFamilyWhateverTheOrderOfThePools) {
    for (const bool is_attached_first : {false, true}) {
        World world;
        const Entity parent = world.create();
        const Entity child = world.create();
        const auto attach_if = [&](bool now) { now ? ecs::attach(world, child, parent) : void(); };
        attach_if(is_attached_first);
        world.add(parent, ComponentA{}, ComponentB{});
        world.add(child, ComponentA{}, ComponentB{});
        attach_if(!is_attached_first);
        std::vector<Entity> calls;
        world.on_remove<ComponentB>([&](World&, Entity entity) {
            calls.push_back(entity);
            EXPECT_EQ(ecs::Tree{world}.parent(child), parent);
            EXPECT_EQ((world.view<ComponentA, ComponentB>().count()), 2);
        });
        world.destroy(parent);
        EXPECT_THAT(calls, ElementsAre(parent, child));
    }
}

} // namespace

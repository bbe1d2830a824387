// A model-based test: applies random operations to a `World` and to a very simple reference model, and checks that
// they agree.

#include "tests/ecs/test_components.hpp"

#include <map>
#include <random>

namespace {

using Components =
    std::tuple<ComponentA, ComponentB, ComponentC, TrackedTestComponent, StableAddressTestComponent, ecs::Disabled>;
constexpr std::size_t kinds = std::tuple_size_v<Components>;
enum ComponentMaskBit : unsigned {
    has_a = 1,
    has_b = 2,
    has_c = 4,
    has_tracked = 8,
    has_stable = 16,
    is_disabled = 32
};

class ReferenceModelChecker {
public:
    explicit ReferenceModelChecker(unsigned seed) : random_{seed} {
        world_.on_add<ComponentB>([this](World&, Entity) { ++listener_balance_; });
        world_.on_remove<ComponentB>([this](World&, Entity) { --listener_balance_; });
    }

    void step() {
        const Entity entity = random_entity();
        switch (random_below(17)) {
        case 0:
        case 1: add_to_model(world_.create(ComponentA{1}, ComponentB{2}), {{0, 1}, {1, 2}}); break;
        case 2: create_some(); break;
        case 3: destroy(entity); break;
        case 4:
        case 5:
        case 6: with_random_component([&]<class T>(std::size_t kind, T) { add<T>(entity, kind); }); break;
        case 7: with_random_component([&]<class T>(std::size_t kind, T) { remove<T>(entity, kind); }); break;
        case 8:
        case 9: attach(entity, random_entity()); break;
        case 10: sort(); break;
        case 11: defer(entity); break;
        case 12: modify_while_iterating(); break;
        case 13: clone(entity); break;
        case 14: check_changes(); break;
        case 15: remove_bundle(entity); break;
        default: groups_ |= 1U << random_below(4);
        }
    }

    void check() {
        ASSERT_EQ(world_.size(), model_.size());
        const ecs::Tree tree{world_};
        for (const Entity entity : all_created_) {
            ASSERT_EQ(world_.alive(entity), model_.contains(entity));
        }
        for (const auto& [entity, record] : model_) {
            ASSERT_EQ(tree.parent(entity), record.parent);
            ASSERT_EQ(to_vector(tree.children(entity)), record.children);
            ASSERT_EQ(tree.child_count(entity), record.children.size());
            check_values(entity, record, std::make_index_sequence<kinds - 1>{});
        }
        ASSERT_EQ(listener_balance_, std::ssize(matching(has_b, 0)));
        check_query(world_.view<ComponentA, const TrackedTestComponent, ecs::Without<ComponentC>>(),
                    has_a | has_tracked, has_c);
        check_query(world_.view<ComponentB, ComponentA, ecs::Maybe<StableAddressTestComponent>>(), has_a | has_b,
                    0);
        // Each group is created at a random step, so that nested groups are created in every possible order.
        if ((groups_ & 1U) != 0) {
            check_query(world_.group<ecs::Own<ComponentA>, ecs::Own<ComponentB>>(), has_a | has_b, 0);
        }
        if ((groups_ & 2U) != 0) {
            check_query(world_.group<ecs::Own<ComponentA>, ecs::Own<ComponentB>, TrackedTestComponent>(),
                        has_a | has_b | has_tracked, 0);
        }
        if ((groups_ & 4U) != 0) {
            check_query(
                world_.group<ecs::Own<ComponentA>, ecs::Own<ComponentB>, ecs::Own<StableAddressTestComponent>,
                             TrackedTestComponent, ecs::Without<ComponentC>>(),
                has_a | has_b | has_tracked | has_stable, has_c);
        }
        if ((groups_ & 8U) != 0) {
            check_query(world_.group<ComponentC, ecs::Without<ComponentB>>(), has_c, has_b);
        }
    }

private:
    struct ExpectedEntityState {
        std::map<std::size_t, int> values;
        Entity parent{};
        std::vector<Entity> children{};
    };

    unsigned random_below(std::size_t bound) { return static_cast<unsigned>(random_() % bound); }

    /// Returns a random entity: usually a living one, but sometimes a dead one.
    Entity random_entity() {
        return model_.empty() || random_below(10) == 0
                   ? all_created_[random_below(all_created_.size())]
                   : std::next(model_.begin(), random_below(model_.size()))->first;
    }

    void with_random_component(auto call) {
        const std::size_t chosen = random_below(kinds);
        [&]<std::size_t... K>(std::index_sequence<K...>) {
            ((chosen == K ? call(K, std::tuple_element_t<K, Components>{}) : void()), ...);
        }(std::make_index_sequence<kinds>{});
    }

    void add_to_model(Entity entity, std::map<std::size_t, int> values) {
        EXPECT_EQ(std::ranges::count(all_created_, entity), 0);
        all_created_.push_back(entity);
        model_[entity] = {std::move(values)};
    }

    void create_some() {
        std::vector<Entity> entities(random_below(4));
        world_.create_many(entities, TrackedTestComponent{3}, StableAddressTestComponent{4});
        for (const Entity entity : entities) {
            add_to_model(entity, {{3, 3}, {4, 4}});
        }
    }

    void remove_from_model(Entity entity) {
        if (model_.contains(entity)) {
            while (!model_[entity].children.empty()) {
                remove_from_model(model_[entity].children.back());
            }
            reparent(entity, {});
            model_.erase(entity);
        }
    }

    void destroy(Entity entity) {
        random_below(2) == 0 ? world_.destroy(entity) : world_.destroy_many(std::array{entity, entity});
        remove_from_model(entity);
    }

    template <class T>
    void add(Entity entity, std::size_t kind) {
        if (model_.contains(entity)) {
            T component{};
            if constexpr (!std::is_empty_v<T>) {
                component.value = static_cast<int>(random_below(100));
                model_[entity].values[kind] = component.value;
            }
            model_[entity].values.try_emplace(kind);
            world_.add(entity, component);
        }
    }

    template <class T>
    void remove(Entity entity, std::size_t kind) {
        world_.remove<T>(entity);
        if (model_.contains(entity)) {
            model_[entity].values.erase(kind);
        }
    }

    void reparent(Entity child, Entity parent) {
        if (const Entity old = std::exchange(model_[child].parent, parent)) {
            std::erase(model_[old].children, child);
        }
        if (parent) {
            model_[parent].children.push_back(child);
        }
    }

    void attach(Entity child, Entity parent) {
        bool valid = model_.contains(child) && model_.contains(parent);
        for (Entity above = parent; valid && above; above = model_[above].parent) {
            valid = above != child;
        }
        ASSERT_EQ(error_message_of([&] { ecs::attach(world_, child, parent); }).empty(), valid);
        if (valid) {
            reparent(child, parent);
        }
        if (valid && random_below(3) == 0) {
            ecs::detach(world_, parent);
            reparent(parent, {});
        }
    }

    void sort() {
        ecs::sort<TrackedTestComponent>(world_, &TrackedTestComponent::value);
        ASSERT_TRUE(std::ranges::is_sorted(values_of<TrackedTestComponent>(world_)));
        random_below(2) == 0 ? ecs::sort_like<ComponentC, TrackedTestComponent>(world_)
                             : ecs::tidy<ComponentC, TrackedTestComponent>(world_);
    }

    void remove_bundle(Entity entity) {
        world_.remove<std::tuple<ComponentB, ComponentC>>(entity);
        if (model_.contains(entity)) {
            std::erase_if(model_[entity].values,
                          [](const auto& value) { return value.first == 1 || value.first == 2; });
        }
    }

    void add_copy_to_model(Entity original, Entity copy, Entity parent) {
        add_to_model(copy, model_[original].values);
        reparent(copy, parent);
        const std::vector<Entity> children = to_vector(ecs::Tree{world_}.children(copy));
        ASSERT_EQ(children.size(), model_[original].children.size());
        for (std::size_t n = 0; n < children.size(); ++n) {
            add_copy_to_model(model_[original].children[n], children[n], copy);
        }
    }

    void clone(Entity original) {
        if (model_.contains(original)) {
            add_copy_to_model(original, ecs::clone(world_, original), model_[original].parent);
        }
    }

    /// Checks that a copy of the tracked values, which is kept only by `Changed` and `Removed`, is up to date.
    void check_changes() {
        mirror_changes_.run(world_);
        std::map<Entity, int> expected;
        for (const Entity entity : matching(has_tracked, 0)) {
            expected[entity] = model_[entity].values[3];
        }
        ASSERT_EQ(mirror_, expected);
    }

    void defer(Entity to_destroy) {
        Entity first;
        Entity second;
        ecs::Dispatcher{}
            .add("idle", [](ecs::Commands) {})
            .add("one", [&](ecs::Commands commands) { first = commands.create(ComponentA{5}, ComponentC{6}); })
            .add("other",
                 [&](ecs::Commands commands) {
                     second = commands.create(ComponentB{7});
                     commands.destroy(to_destroy);
                 })
            .run(world_, workers_);
        add_to_model(first, {{0, 5}, {2, 6}});
        add_to_model(second, {{1, 7}});
        remove_from_model(to_destroy);
    }

    void modify_while_iterating() {
        std::set<Entity> visited;
        const std::vector<Entity> before = matching(has_a, is_disabled);
        world_.view<ComponentA>().each([&](Entity entity, ComponentA& held) {
            EXPECT_TRUE(model_.contains(entity) && visited.insert(entity).second &&
                        std::ranges::count(before, entity) == 1);
            if (random_below(8) == 0) {
                destroy(random_entity());
                add_to_model(world_.create(ComponentA{1}, ComponentB{2}), {{0, 1}, {1, 2}});
                with_random_component([&]<class T>(std::size_t kind, T) { add<T>(entity, kind); });
                check();
            }
            if (model_.contains(entity)) {
                model_[entity].values[0] = ++held.value;
            }
        });
        for (const Entity entity : before) {
            EXPECT_TRUE(visited.contains(entity) || !model_.contains(entity));
        }
    }

    [[nodiscard]] std::vector<Entity> matching(unsigned required, unsigned excluded) const {
        std::vector<Entity> entities;
        for (const auto& [entity, record] : model_) {
            unsigned bits = 0;
            for (const auto& [kind, value] : record.values) {
                bits |= 1U << kind;
            }
            if ((bits & required) == required && (bits & excluded) == 0) {
                entities.push_back(entity);
            }
        }
        return entities;
    }

    template <std::size_t... K>
    void check_values(Entity entity, const ExpectedEntityState& record, std::index_sequence<K...> /*kinds*/) const {
        const auto check_one = [&](std::size_t kind, const auto* component) {
            ASSERT_EQ(component != nullptr ? component->value : -1,
                      record.values.contains(kind) ? record.values.at(kind) : -1);
        };
        (check_one(K, world_.find<std::tuple_element_t<K, Components>>(entity)), ...);
    }

    /// Checks that `each` and range `for` both visit the expected entities, and that `each` passes each entity its
    /// own component.
    template <class Query>
    void check_query(const Query& query, unsigned required, unsigned excluded) {
        std::vector<Entity> found;
        query.each([&]<class First>(Entity entity, First& first, auto&&...) {
            EXPECT_EQ(&first, &world_.get<First>(entity));
            found.push_back(entity);
        });
        ASSERT_EQ(found, entities_of(query));
        std::ranges::sort(found);
        ASSERT_EQ(found, matching(required, excluded | is_disabled));
    }

    std::mt19937 random_;
    World world_;
    ecs::Workers workers_{2};
    std::map<Entity, ExpectedEntityState> model_;
    std::vector<Entity> all_created_{Entity{}};
    std::map<Entity, int> mirror_;
    ecs::Dispatcher mirror_changes_ = ecs::Dispatcher{}.add(
        "mirror", [this](World& world, ecs::Reader<ecs::Removed<TrackedTestComponent>> removals) {
            for (const auto [entity] : removals) {
                mirror_.erase(entity);
            }
            world.view<const TrackedTestComponent, ecs::Changed<TrackedTestComponent>, ecs::EvenDisabled>().each(
                [&](Entity entity, const TrackedTestComponent& tracked) { mirror_[entity] = tracked.value; });
        });
    int listener_balance_ = 0;
    unsigned groups_ = 0;
};

TEST(Model, AgreesWithTheWorldAfterEveryOperation) {
    for (unsigned seed = 1; seed <= 30; ++seed) {
        ReferenceModelChecker checker{seed};
        for (int step = 0; step < 300; ++step) {
            checker.step();
            checker.check();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

} // namespace

#include "tests/ecs/test_components.hpp"

#include <latch>

namespace {

using ecs::Commands;
using ecs::Dispatcher;
using ecs::Reader;
using ecs::Writer;
using Log = std::vector<int>;

template <class T>
void double_all(View<T> view) {
    view.each([](Entity, T& component) { component.value *= 2; });
}

struct CustomSumParameter {
    int value;
    static CustomSumParameter gather(View<const ComponentA> view, const ComponentB* bonus) {
        CustomSumParameter total{bonus != nullptr ? bonus->value : 0};
        view.each([&](Entity, const ComponentA& a) { total.value += a.value; });
        return total;
    }
};

TEST(Systems, RunOnceWithArgumentsAndAResult) {
    World world;
    world.create(ComponentA{2});
    const auto scaled = [](int factor, CustomSumParameter total) { return factor * total.value; };
    EXPECT_EQ(ecs::run(world, scaled, 10), 20);
    world.add_resource(ComponentB{5});
    ecs::run(world, double_all<ComponentA>);
    EXPECT_EQ(
        ecs::run(world, ecs::pipe(scaled, [](int result, const ComponentB& b) { return result + b.value; }), 10),
        95);
    EXPECT_THAT(error_message_of([&] { ecs::run(world, [](const ComponentC&) {}); }),
                HasSubstr("needs the resource Number<2>"));
}

TEST(Systems, ParametersCanBeFetchedOutsideASystem) {
    World world;
    const Entity entity = world.create(ComponentA{2});
    const auto view = ecs::fetch<View<const ComponentA>>(world);
    world.add_resource(ComponentB{10});
    world.create(ComponentA{3});
    EXPECT_EQ(ecs::fetch<CustomSumParameter>(world).value, 15);
    EXPECT_EQ(view.get<const ComponentA>(entity).value, 2);
    EXPECT_EQ(view.count(), 2U);
}

TEST(Systems, LookUpComponentsThatAnotherParameterWrites) {
    World world;
    const Entity entity = world.create(ComponentA{1});
    const auto look_up = [&](View<ComponentA> /*written*/, ecs::ComponentLookup components) {
        return std::pair{components.has<ComponentA>(entity), components.has<ComponentB>(entity)};
    };
    EXPECT_EQ(ecs::run(world, look_up), std::pair(true, false));
    world.add(entity, ComponentB{1});
    world.remove<ComponentA>(entity);
    EXPECT_EQ(ecs::run(world, look_up), std::pair(false, true));
}

TEST(Systems, HaveSeparateLocals) {
    World world;
    const Log& log = world.add_resource(Log{});
    const auto count = [](ecs::Local<int> runs, Log& out) { out.push_back(++*runs); };
    Dispatcher dispatcher = Dispatcher{}.add("one", count).add("other", count);
    dispatcher.run(world);
    dispatcher.run(world);
    EXPECT_THAT(log, ElementsAre(1, 1, 2, 2));
    World elsewhere;
    EXPECT_THAT(error_message_of([&] { dispatcher.run(elsewhere); }), HasSubstr("one world"));
}

TEST(Systems, CannotHaveConflictingParameters) {
    const auto error_of = [](auto system) { return error_message_of([&] { Dispatcher{}.add("greedy", system); }); };
    EXPECT_THAT(error_of([](View<ComponentA>, View<const ComponentA, ComponentB>) {}),
                HasSubstr("greedy has two parameters that reach Number<0>"));
    EXPECT_THAT(error_of([](View<ComponentA>, CustomSumParameter) {}), HasSubstr("Number<0>"));
    EXPECT_THAT(error_of([](ComponentA&, const ComponentA*) {}), HasSubstr("Number<0>"));
    EXPECT_THAT(error_of([](Reader<ComponentA>, Writer<ComponentA>) {}), HasSubstr("Number<0>"));
    EXPECT_THAT(error_of([](World&, View<ComponentA>) {}), HasSubstr("takes the World"));
    EXPECT_EQ(error_of([](View<ComponentA, ecs::With<Tag>>, View<ComponentA, ecs::Without<Tag>>, ComponentA&) {}),
              "");
    EXPECT_EQ(error_of([](ecs::InTurn<View<ComponentA>, View<const ComponentA, ComponentB>>) {}), "");
    EXPECT_NE(error_of([](ecs::InTurn<View<ComponentA>, View<ComponentB>>, View<const ComponentA>) {}), "");
}

TEST(Systems, CannotChangeStructureThroughACapturedWorld) {
    World world;
    EXPECT_THAT(error_message_of([&] { Dispatcher{}.add("sly", [&] { world.create(); }).run(world); }),
                HasSubstr("take ecs::Commands"));
    EXPECT_TRUE(world.alive(world.create()));
}

TEST(Commands, AreAppliedAtTheFlush) {
    World world;
    const Log& log = world.add_resource(Log{});
    const auto count = [](View<const ComponentA> view, Log& out) { out.push_back(static_cast<int>(view.count())); };
    const auto build = [](Commands commands) {
        const Entity parent = commands.create(ComponentA{1});
        commands.attach(commands.create(ComponentA{2}), parent);
        const Entity to_destroy = commands.create(ComponentA{3});
        commands.destroy(to_destroy);
        commands.add(to_destroy, ComponentB{});
        commands.attach(commands.create(ComponentA{4}), to_destroy);
    };
    Dispatcher{}.add("build", build).add("before", count).flush().add("after", count).run(world);
    EXPECT_THAT(log, ElementsAre(0, 2));
    EXPECT_EQ(ecs::Tree{world}.child_count(world.entities().front()), 1U);
}

TEST(Commands, AreDroppedIfASystemThrows) {
    World world;
    Entity reserved;
    Dispatcher dispatcher = Dispatcher{}.add("doomed", [&](Commands commands) {
        reserved = commands.create(ComponentA{});
        throw ecs::Error{"no"};
    });
    EXPECT_EQ(error_message_of([&] { dispatcher.run(world); }), "no");
    EXPECT_EQ(world.size(), 0U);
    EXPECT_NE(world.create(), reserved);
}

TEST(Dispatchers, StopAtTheFlushAfterAFailure) {
    World world;
    world.create(ComponentA{1});
    const ecs::Outcome outcome = Dispatcher{}
                                     .add("fragile", []() -> ecs::Outcome { return ecs::Failure{"cracked"}; })
                                     .add<double_all<ComponentA>>()
                                     .flush()
                                     .add<double_all<ComponentA>>()
                                     .run(world);
    EXPECT_EQ(outcome.value_or(ecs::Failure{}).message, "cracked");
    EXPECT_EQ(outcome.value_or(ecs::Failure{}).system, "fragile");
    EXPECT_THAT(values_of<ComponentA>(world), ElementsAre(2));
}

template <class T>
void breed(View<T> view, Commands commands, Writer<Entity> births) {
    for (auto [entity, component] : view) {
        if (++component.value % 3 == 0) {
            births.send(commands.create(T{component.value * 7 % 11}));
        } else if (component.value > 9) {
            commands.destroy(entity);
        }
    }
}

template <class T>
void spawn_quietly(View<const T> view, Commands commands) {
    for (const auto [entity, component] : view) {
        if (component.value == 4) {
            commands.attach(commands.create(TrackedTestComponent{static_cast<int>(entity.index)}), entity);
        }
    }
}

TEST(Dispatchers, GiveTheSameIdsAndEventsInParallel) {
    const auto history = [](ecs::Workers* workers) {
        World world;
        const auto& births = world.add_resource(std::vector<Entity>{});
        for (int n = 0; n < 20; ++n) {
            world.create(ComponentA{n % 9});
            world.create(ComponentB{n % 7}, ComponentC{n % 5});
        }
        Dispatcher dispatcher =
            Dispatcher{}
                .add<breed<ComponentA>, spawn_quietly<ComponentC>, spawn_quietly<ComponentB>, breed<ComponentB>,
                     spawn_quietly<ComponentA>, double_all<TrackedTestComponent>>()
                .add("record", [](Reader<Entity> born, std::vector<Entity>& all) {
                    for (const Entity entity : born) {
                        all.push_back(entity);
                    }
                });
        for (int frame = 0; frame < 12; ++frame) {
            workers != nullptr ? dispatcher.run(world, *workers) : dispatcher.run(world);
            world.end_frame();
        }
        return std::tuple{births, values_of<ComponentA>(world), values_of<TrackedTestComponent>(world),
                          ecs::Dump{}.text(world)};
    };
    const auto serial = history(nullptr);
    EXPECT_GT(std::get<0>(serial).size(), 100U);
    ecs::Workers workers{4};
    for (int attempt = 0; attempt < 5; ++attempt) {
        EXPECT_TRUE(history(&workers) == serial);
    }
}

TEST(Dispatchers, RunSystemsThatDoNotConflictAtTheSameTime) {
    World world;
    std::latch both{2};
    int met = 0;
    ecs::Workers workers{2};
    const auto meet = [&](View<const ComponentA>) { both.arrive_and_wait(); };
    Dispatcher{}
        .add("one", meet)
        .add("other", meet)
        .add("after", [&](View<ComponentA>) { met = both.try_wait() ? 1 : 0; })
        .run(world, workers);
    EXPECT_EQ(met, 1);
}

void log_events(Reader<int> events, Log& log) {
    for (const int event : events) {
        log.push_back(event);
    }
}

void send_next(ecs::Local<int> next, Writer<int> events) {
    events.send((*next)++);
}

TEST(Events, ReachEachReaderOnceWhicheverRunsFirst) {
    World world;
    const Log& log = world.add_resource(Log{});
    Dispatcher dispatcher = Dispatcher{}.add<log_events, send_next, log_events>();
    for (int frame = 0; frame < 3; ++frame) {
        dispatcher.run(world);
        world.end_frame();
    }
    EXPECT_THAT(log, ElementsAre(0, 0, 1, 1, 2));
}

TEST(Events, LastTwoFramesWithoutReaders) {
    World world;
    Log& log = world.add_resource(Log{});
    for (int frame = 0; frame < 5; ++frame) {
        world.end_frame();
        world.send(frame);
    }
    ecs::run(world, log_events);
    EXPECT_THAT(log, ElementsAre(3, 4));
}

TEST(Events, AreNeitherMissedNorRepeatedOnAFixedStep) {
    World world;
    const Log& log = world.add_resource(Log{});
    double stepped = 0;
    Dispatcher dispatcher = Dispatcher{}.add<send_next>().add_fixed(
        "physics", 1.0,
        Dispatcher{}.add<log_events>().add("clock", [&](const ecs::Time& time) { stepped += time.delta; }));
    for (const double delta : {0.25, 0.25, 0.25, 0.125, 0.125, 3.0, 0.5, 100.5}) {
        world.add_resource(ecs::Time{delta});
        dispatcher.run(world);
        world.end_frame();
    }
    EXPECT_THAT(log, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
    EXPECT_EQ(stepped, 1 + 3 + 8);
}

TEST(Events, AreNeverDroppedSilently) {
    World world;
    world.add_resource(Log{});
    bool enabled = false;
    std::uint64_t missed = 0;
    Dispatcher careless = Dispatcher{}.add<log_events>().only_if([&] { return enabled; });
    Dispatcher careful =
        Dispatcher{}.add("careful", [&](Reader<int> events) { missed = events.take_missed(); }).only_if([&] {
            return enabled;
        });
    careless.run(world);
    careful.run(world);
    for (int n = 0; n < 65'540; ++n) {
        world.send(n);
    }
    world.end_frame();
    world.end_frame();
    enabled = true;
    careful.run(world);
    EXPECT_EQ(missed, 4U);
    EXPECT_THAT(error_message_of([&] { careless.run(world); }), HasSubstr("missed events"));
}

enum class TestSceneId { play = 1, menu = 2, end = 3 };

TEST(Scenes, SwapPushAndPopWholeDispatchers) {
    World world;
    Log& log = world.add_resource(Log{});
    ecs::Scenes scenes{world, TestSceneId::play};
    for (const TestSceneId screen : {TestSceneId::play, TestSceneId::menu, TestSceneId::end}) {
        const auto record = [screen](int digit) {
            return Dispatcher{}.add("note",
                                    [=](Log& out) { out.push_back(10 * static_cast<int>(screen) + digit); });
        };
        scenes.define(screen, {record(1), record(2).add<log_events>(), record(3)});
    }
    auto& director = world.resource<ecs::Director<TestSceneId>>();
    const auto frame = [&] {
        log.clear();
        scenes.update();
        world.end_frame();
        return log;
    };
    EXPECT_THAT(frame(), ElementsAre(11, 12));
    director.push(TestSceneId::menu);
    EXPECT_THAT(frame(), ElementsAre(21, 22));
    world.send(-1);
    EXPECT_THAT(frame(), ElementsAre(22, -1));
    director.pop();
    EXPECT_THAT(frame(), ElementsAre(23, 12));
    director.push(TestSceneId::menu);
    director.swap(TestSceneId::end);
    EXPECT_THAT(frame(), ElementsAre(21, 23, 13, 31, 32));
    director.quit();
    EXPECT_THAT(frame(), ElementsAre(33));
    EXPECT_FALSE(scenes.running());
}

TEST(States, KeepOneComponentOfTheSet) {
    using Machine = ecs::States<ComponentA, ComponentB, Tag>;
    World world;
    const Entity entity = world.create(ComponentA{}, ComponentC{});
    Machine::enter(world, entity, Tag{});
    ecs::run(world, [&](Commands commands) { Machine::enter(commands, entity, ComponentB{4}); });
    EXPECT_THAT(ecs::Dump{}.components(world, entity), ElementsAre("Number<1>", "Number<2>"));
}

} // namespace

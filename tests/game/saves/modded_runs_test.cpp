// Tests that menus, kept levels and options survive saves and replays.

#include "game/run/new_run_options.hpp"
#include "tests/game/saves/saves_fixture.hpp"

namespace game::test {
namespace {

const AutosavedRun::SharedContent& cookbook() {
    static const AutosavedRun::SharedContent content = load_valid_content({"cookbook"});
    return content;
}

RunStartOptions challenge_run(std::uint64_t seed) {
    return NewRunOptions{seed, "", "", true, {"glass_cannon"}}.to_start_options(cookbook()->catalog);
}

using ModdedRuns = Saves;

TEST_F(ModdedRuns, KeepAnOpenMenuAKeptLevelAndTheirOptions) {
    const Catalog& catalog = cookbook()->catalog;
    AutosavedRun first{cookbook(), challenge_run(1), folder};
    const Perception at_home = first.run().perception();
    first.submit(command::DebugGoToDepth{1, catalog.all<Region>().find("maze")});
    first.submit(command::DebugSetCounter{catalog.all<CounterDefinition>().find("xp"), 40});
    first.submit(command::Wait{});
    const Perception before = first.run().perception();
    ASSERT_TRUE(before.menu);
    const std::string id = first.id();
    first = AutosavedRun{cookbook(), {}, std::nullopt};

    AutosavedRun resumed = AutosavedRun::resume(folder, id, cookbook());
    EXPECT_TRUE(resumed.run().perception() == before);
    EXPECT_EQ(resumed.submit(command::Wait{}).refusal, CommandRefusalReason::choose_first);
    EXPECT_EQ(resumed.submit(command::ChooseOption{0}).perception.info.max_health, before.info.max_health + 4);
    const Perception back = resumed.submit(command::DebugGoToDepth{1}).perception;
    EXPECT_EQ(back.player.cell, at_home.player.cell);
    EXPECT_TRUE(back.map == at_home.map);
    resumed.abandon();
    EXPECT_THAT(resumed.summary().share_text, HasSubstr("Options: Glass cannon"));
    resumed.close();
    EXPECT_EQ(open_replay(folder.replay(id), cookbook()).verify(*cookbook()), std::nullopt);
}

TEST(Cookbook, PlaysTheSameAfterAnySaveWithAllRecipesTogether) {
    const Catalog& catalog = cookbook()->catalog;
    game::Run run{catalog, challenge_run(2)};
    const auto bot = bots::make_random_bot(2);
    Random random{2};
    std::vector<Ref<Prototype>> recipes = catalog.all<Prototype>().refs();
    std::erase_if(recipes, [&](Ref<Prototype> kind) { return !catalog.id(kind).starts_with("cookbook:"); });
    int menus = 0;
    for (int step = 0; step < 600; ++step) {
        if (run.perception().status != RunStatus::playing) {
            run = game::Run{catalog, challenge_run(static_cast<std::uint64_t>(step))};
        }
        const Command command = step % 5 == 0 && !run.perception().menu ? command::DebugSpawn{random.pick(recipes)}
                                                                        : bot->decide(run.update());
        std::set<std::string> dropped;
        std::optional<game::Run> restored;
        if (step % 20 == 0 || run.perception().menu) {
            restored.emplace(catalog, run.snapshot(), dropped).submit(command);
        }
        menus += run.perception().menu ? 1 : 0;
        run.submit(command);
        ASSERT_THAT(dropped, IsEmpty()) << step;
        ASSERT_TRUE(!restored || restored->hash() == run.hash()) << step;
    }
    EXPECT_GT(menus, 0);
}

} // namespace
} // namespace game::test

#include "game/assist/aim_preview.hpp"
#include "game/assist/confirmation.hpp"
#include "game/bots/bot.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(Explore, UncoversAllGathersLootAndSaysWhenItIsDone) {
    TestArena arena{"@....#..../####.#.##./!....+.#.>"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("You find the stairs"));
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("oil flask"));
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
}

TEST(Explore, StopsForWhatCanReachYouAndNotForWhatCannot) {
    TestArena open{"@...........d"};
    open.play("explore");
    EXPECT_THAT(open.log(), HasSubstr("You catch sight of the dummy"));
    EXPECT_EQ(open.perception().player.cell.x, 7);
    TestArena caged{"@...........=d"};
    caged.play("explore");
    EXPECT_THAT(caged.log(), Not(HasSubstr("catch sight")));
}

TEST(Travel, GoesRoundFireAndWebsAndNeverThroughFire) {
    TestArena arena{"@.%.!/..^../....."};
    arena.play("go 4 0");
    EXPECT_EQ(arena.perception().player.cell, (Cell{4, 0}));
    EXPECT_THAT(arena.log(), Not(HasSubstr("You are")));
    TestArena barred{"@.^.!"};
    barred.play("go 4 0");
    EXPECT_EQ(barred.perception().turn, 0);
}

TEST(Travel, FeelsItsWayTowardWhatIsNotYetKnown) {
    TestArena arena{"@.......#.."};
    arena.play("shutter", "go 10 0");
    EXPECT_EQ(arena.perception().player.cell.x, 7);
    EXPECT_THAT(arena.log(), HasSubstr("You know no safe way"));
}

TEST(Explore, IgnoresWhatIsAcrossAChasmAndNeverStepsIn) {
    TestArena arena{"@...........:d!"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
    EXPECT_EQ(arena.perception().depth, 1);
}

TEST(Doubts, AreRaisedByADeadlyStepAndNoOther) {
    const TestArena arena{"^@:/.%."};
    const auto worry = [&](Cell way) {
        const auto doubt = assist::confirmation_for(command::Move{way}, arena.catalog(), arena.perception());
        return doubt ? name_of(doubt->risk) : "";
    };
    EXPECT_EQ(worry(west), "danger");
    EXPECT_EQ(worry(south), "danger");
    EXPECT_EQ(worry(east), "chasm");
    EXPECT_EQ(worry(south + east), "");
}

TEST(Forecasts, ShowWhereAThrownLanternWouldShine) {
    TestArena arena{"@......../#########/........."};
    const assist::AimPreview seen = assist::preview_command(
        command::ThrowItem{arena.perception().lantern.id, {4, 0}}, arena.catalog(), arena.perception());
    arena.play("throw lantern at 4 0");
    EXPECT_EQ(seen.path.back(), arena.nearest_entity("lantern").cell);
    EXPECT_THAT(seen.light, Contains(Cell{5, 0}));
    EXPECT_THAT(seen.light, Not(Contains(Cell{4, 2})));
}

TEST(Fight, ClosesAndStrikesAtReach) {
    TestArena arena{"@...d"};
    arena.repeat("fight", 6);
    EXPECT_EQ(arena.perception().player.cell.x, 2);
    EXPECT_LT(arena.creature_info("dummy").health, 99);
}

Perception played_by(const std::unique_ptr<bots::Bot>& bot, std::uint64_t seed, std::uint64_t* hash = nullptr) {
    game::Run run{base_catalog(), {seed}};
    for (int commands = 0;
         commands < 5000 && run.perception().status == RunStatus::playing && run.perception().depth < 3;
         ++commands) {
        run.submit(bot->decide(run.update()));
    }
    if (hash != nullptr) {
        *hash = run.hash();
    }
    return run.perception();
}

TEST(Bots, CarefulGetsDown) {
    const Perception end = played_by(bots::make_careful_bot(base_catalog(), 3), 3);
    EXPECT_EQ(end.depth, 3);
}

TEST(Bots, KeepToTheirHandicaps) {
    for (const bots::ShutterPolicy habit : {bots::ShutterPolicy::bright, bots::ShutterPolicy::dark}) {
        game::Run run{base_catalog(), {3}};
        const auto bot = bots::make_careful_bot(base_catalog(), 3, habit);
        const EventType forbidden = habit == bots::ShutterPolicy::bright ? EventType::shuttered : EventType::opened;
        for (int commands = 0; commands < 200; ++commands) {
            ASSERT_EQ(std::ranges::count(run.submit(bot->decide(run.update())).events, forbidden, &Event::type), 0);
        }
        EXPECT_GT(run.perception().turn, 100);
    }
}

TEST(Bots, RandomDiesTheSameWayTwice) {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    EXPECT_EQ(played_by(bots::make_random_bot(2), 2, &first).status, RunStatus::died);
    played_by(bots::make_random_bot(2), 2, &second);
    EXPECT_EQ(first, second);
}

} // namespace
} // namespace game::test

#include "game/assist/bots.hpp"
#include "game/assist/doubts.hpp"
#include "game/assist/forecast.hpp"
#include "tests/support/arena.hpp"

namespace game::test {
namespace {

TEST(Explore, UncoversAllGathersLootAndSaysWhenItIsDone) {
    Arena arena{"@....#..../####.#.##./!....+.#.>"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("You find the stairs"));
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("oil flask"));
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
}

TEST(Explore, StopsForWhatCanReachYouAndNotForWhatCannot) {
    Arena open{"@...........d"};
    open.play("explore");
    EXPECT_THAT(open.log(), HasSubstr("You catch sight of the dummy"));
    EXPECT_EQ(open.now().you.cell.x, 7);
    Arena caged{"@...........=d"};
    caged.play("explore");
    EXPECT_THAT(caged.log(), Not(HasSubstr("catch sight")));
}

TEST(Travel, GoesRoundFireAndWebsAndNeverThroughFire) {
    Arena arena{"@.%.!/..^../....."};
    arena.play("go 4 0");
    EXPECT_EQ(arena.now().you.cell, (Cell{4, 0}));
    EXPECT_THAT(arena.log(), Not(HasSubstr("You are")));
    Arena barred{"@.^.!"};
    barred.play("go 4 0");
    EXPECT_EQ(barred.now().turn, 0);
}

TEST(Travel, FeelsItsWayTowardWhatIsNotYetKnown) {
    Arena arena{"@.......#.."};
    arena.play("shutter", "go 10 0");
    EXPECT_EQ(arena.now().you.cell.x, 7);
    EXPECT_THAT(arena.log(), HasSubstr("You know no safe way"));
}

TEST(Explore, IgnoresWhatIsAcrossAChasmAndNeverStepsIn) {
    Arena arena{"@...........:d!"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
    EXPECT_EQ(arena.now().depth, 1);
}

TEST(Doubts, AreRaisedByADeadlyStepAndNoOther) {
    const Arena arena{"^@:/.%."};
    const auto worry = [&](Cell way) {
        const auto doubt = assist::doubt_about(command::Move{way}, arena.catalog(), arena.now());
        return doubt ? name_of(doubt->worry) : "";
    };
    EXPECT_EQ(worry(west), "danger");
    EXPECT_EQ(worry(south), "danger");
    EXPECT_EQ(worry(east), "chasm");
    EXPECT_EQ(worry(south + east), "");
}

TEST(Forecasts, ShowWhereAThrownLanternWouldShine) {
    Arena arena{"@......../#########/........."};
    const assist::Forecast seen =
        assist::forecast(command::Throw{arena.now().lantern.id, {4, 0}}, arena.catalog(), arena.now());
    arena.play("throw lantern at 4 0");
    EXPECT_EQ(seen.path.back(), arena.thing("lantern").cell);
    EXPECT_THAT(seen.light, Contains(Cell{5, 0}));
    EXPECT_THAT(seen.light, Not(Contains(Cell{4, 2})));
}

TEST(Fight, ClosesAndStrikesAtReach) {
    Arena arena{"@...d"};
    arena.repeat("fight", 6);
    EXPECT_EQ(arena.now().you.cell.x, 2);
    EXPECT_LT(arena.vitals("dummy").health, 99);
}

Perception played_by(const std::unique_ptr<assist::Bot>& bot, std::uint64_t seed, std::uint64_t* hash = nullptr) {
    game::Run run{base(), {seed}};
    for (int commands = 0; commands < 5000 && run.perception().fate == Fate::playing && run.perception().depth < 3;
         ++commands) {
        run.submit(bot->decide(run.update()));
    }
    if (hash != nullptr) {
        *hash = run.hash();
    }
    return run.perception();
}

TEST(Bots, CarefulGetsDown) {
    const Perception end = played_by(assist::careful_bot(base(), 3), 3);
    EXPECT_EQ(end.depth, 3);
}

TEST(Bots, KeepToTheirHandicaps) {
    for (const assist::Habit habit : {assist::Habit::bright, assist::Habit::dark}) {
        game::Run run{base(), {3}};
        const auto bot = assist::careful_bot(base(), 3, habit);
        const Deed forbidden = habit == assist::Habit::bright ? Deed::shuttered : Deed::opened;
        for (int commands = 0; commands < 200; ++commands) {
            ASSERT_EQ(std::ranges::count(run.submit(bot->decide(run.update())).events, forbidden, &Event::deed), 0);
        }
        EXPECT_GT(run.perception().turn, 100);
    }
}

TEST(Bots, RandomDiesTheSameWayTwice) {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    EXPECT_EQ(played_by(assist::random_bot(2), 2, &first).fate, Fate::died);
    played_by(assist::random_bot(2), 2, &second);
    EXPECT_EQ(first, second);
}

} // namespace
} // namespace game::test

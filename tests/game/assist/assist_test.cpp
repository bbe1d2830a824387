#include "game/assist/bots.hpp"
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

TEST(Fight, ClosesAndStrikesAtReach) {
    Arena arena{"@...d"};
    arena.repeat("fight", 6);
    EXPECT_EQ(arena.now().you.cell.x, 2);
    EXPECT_LT(arena.vitals("dummy").health, 99);
}

Perception played_by(const std::unique_ptr<assist::Bot>& bot, std::uint64_t seed, std::uint64_t* hash = nullptr) {
    game::Run run{base(), {seed}};
    for (int commands = 0; commands < 5000 && run.perception().fate == Fate::playing; ++commands) {
        run.submit(bot->decide(run.update()));
    }
    if (hash != nullptr) {
        *hash = run.hash();
    }
    return run.perception();
}

TEST(Bots, CarefulGetsDownAndFinishes) {
    const Perception end = played_by(assist::careful_bot(base(), 3), 3);
    EXPECT_NE(end.fate, Fate::playing);
    EXPECT_GT(end.depth, 1);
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

// Tests for the commands that choose moves for the player: explore, travel and fight.

#include "game/assist/auto_action.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(AutoExplore, RevealsTheLevelPicksUpItemsAndReportsWhenDone) {
    TestArena arena{"@....#..../####.#.##./!....+.#.>"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("You find the stairs"));
    arena.play("explore");
    EXPECT_THAT(arena.log(), HasSubstr("oil flask"));
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
}

TEST(AutoExplore, StopsOnlyForMonstersThatCanReachThePlayer) {
    TestArena open{"@...........d"};
    open.play("explore");
    EXPECT_THAT(open.log(), HasSubstr("You catch sight of the dummy"));
    EXPECT_EQ(open.perception().player.cell.x, 7);
    TestArena behind_glass{"@...........=d"};
    behind_glass.play("explore");
    EXPECT_THAT(behind_glass.log(), Not(HasSubstr("catch sight")));
}

TEST(AutoFight, DoesNotWalkAwayFromAnAttackerThatCannotBeHurt) {
    TestArena arena{"r@...d",
                    "[patch.entity.rat]\non = [{ when = 'harm', do = [{ effect = 'adjust', amount = 0 }] }]"};
    arena.play("wait", "wait", "fight");
    EXPECT_THAT(arena.log(), HasSubstr("You cannot hurt the rat"));
    EXPECT_EQ(arena.perception().player.cell.x, 1);
}

TEST(AutoTravel, AvoidsFireAndWebsAndNeverCrossesFire) {
    TestArena arena{"@.%.!/..^../....."};
    arena.play("go 4 0");
    EXPECT_EQ(arena.perception().player.cell, (Cell{4, 0}));
    EXPECT_THAT(arena.log(), Not(HasSubstr("You are")));
    TestArena blocked{"@.^.!"};
    blocked.play("go 4 0");
    EXPECT_EQ(blocked.perception().turn, 0);
}

TEST(AutoTravel, MovesTowardAnUnexploredCellUntilBlocked) {
    TestArena arena{"@.......#.."};
    arena.play("shutter", "go 10 0");
    EXPECT_EQ(arena.perception().player.cell.x, 7);
    EXPECT_THAT(arena.log(), HasSubstr("You know no safe way"));
}

TEST(AutoExplore, IgnoresEntitiesAcrossAChasmAndNeverFallsIn) {
    TestArena arena{"@...........:d!"};
    arena.play("explore");
    EXPECT_THAT(arena.log(), testing::EndsWith("Nothing is left to explore here.\n"));
    EXPECT_EQ(arena.perception().depth, 1);
}

TEST(AutoFight, ApproachesToWeaponReachAndAttacks) {
    TestArena arena{"@...d"};
    arena.repeat("fight", 6);
    EXPECT_EQ(arena.perception().player.cell.x, 2);
    EXPECT_LT(arena.creature_info("dummy").health, 99);
}

TEST(Explore, DoesNotCallALevelExploredWhileMarkedCellsBlockTheWay) {
    const TestArena arena{"@..............."};
    Update update = arena.run().update();
    update.perception.threatened = {{1, 0}};
    const assist::NextStep step =
        assist::AutoAction{assist::AutoAction::AutoActionKind::explore, update.perception}.next(arena.catalog(),
                                                                                                update);
    ASSERT_TRUE(std::holds_alternative<assist::AutoActionStop>(step));
    EXPECT_EQ(std::get<assist::AutoActionStop>(step).reason, assist::AutoActionStopReason::no_way);
}

} // namespace
} // namespace game::test

// Tests for how monsters notice the player, and for the special behaviour of the monsters in the first region.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(Monsters, SeeThePlayerOnlyInLightAndDoNotAttackOnTheTurnTheyNotice) {
    TestArena arena{"@.......d"};
    arena.play("shutter", "wait", "wait");
    EXPECT_THAT(arena.log(), Not(HasSubstr("notices")));
    arena.play("flare");
    EXPECT_EQ(arena.creature_info("dummy").mood, MonsterMood::hunting);
    TestArena adjacent{"@r"};
    adjacent.play("wait");
    EXPECT_THAT(adjacent.log(), testing::EndsWith("The rat notices you.\n"));
}

TEST(BlindHound, IgnoresLightComesToANoiseAndIsHeardWhileUnseen) {
    TestArena arena{"@......h", "[patch.entity.hound.mind]\nhabits = [{ act = 'chase' }]"};
    arena.play("flare", "wait", "wait");
    EXPECT_EQ(arena.creature_info("hound").mood, MonsterMood::roaming);
    arena.play("shutter", "e", "wait");
    EXPECT_THAT(arena.perception().heard, Not(IsEmpty()));
}

TEST(Statue, MovesOnlyWhileUnlit) {
    TestArena arena{"@...G"};
    arena.repeat("wait", 5);
    EXPECT_EQ(arena.nearest_entity("statue").cell.x, 4);
    arena.play("shutter", "wait", "wait", "shutter");
    EXPECT_LT(arena.nearest_entity("statue").cell.x, 4);
}

TEST(Shade, CanBeHurtOnlyInLightAndFleesIt) {
    TestArena arena{"@S.......", "[patch.entity.pole]\nattack = { damage = 2, accuracy = 100 }\n"};
    arena.play("shutter", "e");
    EXPECT_EQ(arena.creature_info("shade").health, 8);
    arena.play("shutter", "e");
    EXPECT_EQ(arena.creature_info("shade").health, 6);
    EXPECT_EQ(arena.nearest_entity("shade").cell.x, 2);
}

TEST(Moth, FliesToTheLightWithTheLargestRadius) {
    TestArena arena{"@.....m.....&"};
    arena.repeat("wait", 5);
    EXPECT_GE(arena.nearest_entity("moth").cell.x, 10);
    arena.play("flare");
    arena.repeat("wait", 9);
    EXPECT_EQ(arena.nearest_entity("moth").cell.x, 1);
}

TEST(Snuffer, PutsOutSconces) {
    TestArena arena{"@=......n...*"};
    arena.play("shutter");
    arena.repeat("wait", 6);
    EXPECT_THAT(arena.log(), HasSubstr("The sconce goes out"));
    EXPECT_FALSE(arena.perception().map[(Cell{12, 0})].in_view);
}

TEST(Thief, StealsOilAndFlees) {
    TestArena arena{"@t........", "[patch.entity.thief]\nattack = { accuracy = 100 }"};
    const int initial_oil = arena.perception().lantern.oil;
    arena.repeat("wait", 4);
    EXPECT_EQ(arena.perception().lantern.oil, initial_oil - 50 - 4);
    EXPECT_EQ(arena.creature_info("thief").mood, MonsterMood::fleeing);
    EXPECT_EQ(arena.nearest_entity("thief").cell.x, 3);
}

TEST(Slime, LeavesOilBehind) {
    TestArena arena{"@...j"};
    arena.repeat("wait", 7);
    EXPECT_EQ(arena.terrain_at({3, 0}), "oil");
}

TEST(Watchman, RingsABellThatBringsOtherMonsters) {
    TestArena arena{"@...W+...d"};
    arena.play("wait", "wait", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("rings his bell"));
}

TEST(Salamander, BurnsGrassAndDoesNotEnterWater) {
    TestArena arena{"@~\"\"a"};
    arena.play("flare");
    arena.repeat("wait", 8);
    EXPECT_THAT(arena.log(), Not(HasSubstr("hits")));
    TestArena dry{"@..\"\"a"};
    dry.repeat("wait", 3);
    EXPECT_EQ(dry.terrain_at({4, 0}), "ash");
}

TEST(Spider, WebsThePlayerFromADistance) {
    TestArena arena{"@...s"};
    arena.play("wait", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("You are webbed"));
}

TEST(Cooper, MarksTheCellsOfHisAttackSoThatItCanBeDodged) {
    for (const bool dodges : {true, false}) {
        TestArena arena{"...@C"};
        arena.play("wait", "wait");
        EXPECT_THAT(arena.creature_info("cooper").threatens, Contains(arena.perception().player.cell));
        arena.play(dodges ? "w" : "wait");
        EXPECT_EQ(arena.health() == arena.max_health(), dodges);
        arena.play("wait");
        EXPECT_EQ(arena.nearest_entity("cooper").cell.x, 4);
    }
}

} // namespace
} // namespace game::test

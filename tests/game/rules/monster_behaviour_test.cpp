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
    EXPECT_EQ(arena.nearest_entity("hound").cell.x, 7);

    // The player takes one step in the dark. The hound hears it, and the player hears the hound's steps.
    arena.play("shutter", "e", "wait");
    EXPECT_EQ(arena.count("hound"), 0);
    const std::vector<Cell> heard = arena.perception().heard;
    arena.play("flare");
    EXPECT_EQ(arena.creature_info("hound").mood, MonsterMood::searching);
    EXPECT_THAT(heard, Contains(arena.nearest_entity("hound").cell));

    arena.repeat("wait", 3);
    EXPECT_EQ(distance(arena.nearest_entity("hound").cell, arena.perception().player.cell), 1);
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
    // The rat is behind a closed door and does not wander, so it comes only if it hears something. The watchman
    // does not attack, so his bell is the only loud noise.
    const std::string mod = "[patch.entity.rat.mind]\nhabits = [{ act = 'chase' }]\n"
                            "[patch.entity.watchman.mind]\nhabits = []\n";
    // With a bell that prints its message but makes no noise, the rat must stay away.
    const std::string silent_bell =
        "instincts = [{ act = 'cast', cooldown = 20, do = [{ effect = 'say', text = 'watchman_rings' }] }]";
    for (const bool is_loud : {true, false}) {
        TestArena arena{"W...@.+....r", is_loud ? mod : mod + silent_bell};
        EXPECT_EQ(arena.count("rat"), 0);
        arena.repeat("wait", 12);
        EXPECT_THAT(arena.log(), HasSubstr("rings his bell"));
        ASSERT_EQ(arena.count("rat"), is_loud ? 1 : 0);
        if (is_loud) {
            EXPECT_EQ(distance(arena.nearest_entity("rat").cell, arena.perception().player.cell), 1);
        }
    }
}

TEST(Salamander, BurnsGrassAndDoesNotEnterWater) {
    TestArena arena{"@~\"\"a"};
    arena.play("flare");
    arena.repeat("wait", 8);
    EXPECT_THAT(arena.log(), Not(HasSubstr("hits")));
    EXPECT_EQ(arena.creature_info("salamander").mood, MonsterMood::hunting);
    EXPECT_GT(arena.nearest_entity("salamander").cell.x, 1);
    TestArena dry{"@..\"\"a"};
    dry.repeat("wait", 3);
    EXPECT_EQ(dry.terrain_at({4, 0}), "ash");
}

TEST(Spider, WebsThePlayerFromADistance) {
    TestArena arena{"@...s"};
    arena.play("wait", "wait", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("You are webbed"));
    EXPECT_EQ(arena.nearest_entity("spider").cell.x, 4);
}

TEST(Cooper, MarksTheCellsOfHisAttackSoThatItCanBeDodged) {
    for (const bool dodges : {true, false}) {
        TestArena arena{"...@C"};
        arena.play("wait", "wait");
        EXPECT_THAT(arena.creature_info("cooper").threatened_cells, Contains(arena.perception().player.cell));
        arena.play(dodges ? "w" : "wait");
        EXPECT_EQ(arena.health() == arena.max_health(), dodges);
        arena.play("wait");
        EXPECT_EQ(arena.nearest_entity("cooper").cell.x, 4);
    }
}

} // namespace
} // namespace game::test

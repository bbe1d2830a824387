#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

constexpr std::string_view sure_pole = "[patch.entity.pole]\nattack = { damage = 2, accuracy = 100 }\n";

TEST(Speed, DecidesHowOftenACreatureActs) {
    for (const auto& [speed, blows] : {std::pair{50, 5}, {100, 10}, {200, 20}}) {
        TestArena arena{"@r", "[patch.entity.lamplighter]\nhealth = { max = 99 }\n[patch.rules.main]\nheal_turns = "
                              "999\n[patch.entity.rat]\n"
                              "attack = { damage = 1, accuracy = 100 }\nactor = { speed = " +
                                  std::to_string(speed) + " }"};
        arena.play("shutter", "shutter");
        arena.repeat("wait", 10);
        EXPECT_EQ(arena.max_health() - arena.health(), blows);
    }
}

TEST(Ambush, NeedsDarknessAndAnUnawareVictim) {
    TestArena dark{"@.d", sure_pole};
    dark.play("shutter", "attack 2 0", "attack 2 0", "shutter");
    EXPECT_EQ(dark.creature_info("dummy").health, 99 - 6 - 2);
    TestArena lit{"@.d", sure_pole};
    lit.play("attack dummy");
    EXPECT_EQ(lit.creature_info("dummy").health, 99 - 2);
}

TEST(Monsters, SeeYouOnlyInLightAndDoNotStrikeAsTheyNotice) {
    TestArena arena{"@.......d"};
    arena.play("shutter", "wait", "wait");
    EXPECT_THAT(arena.log(), Not(HasSubstr("notices")));
    arena.play("flare");
    EXPECT_EQ(arena.creature_info("dummy").mood, MonsterMood::hunting);
    TestArena close{"@r"};
    close.play("wait");
    EXPECT_THAT(close.log(), testing::EndsWith("The rat notices you.\n"));
}

TEST(Noise, BringsABlindHoundAndIsMarkedWhenUnseen) {
    TestArena arena{"@......h", "[patch.entity.hound.mind]\nhabits = [{ act = 'chase' }]"};
    arena.play("flare", "wait", "wait");
    EXPECT_EQ(arena.creature_info("hound").mood, MonsterMood::roaming);
    arena.play("shutter", "e", "wait");
    EXPECT_THAT(arena.perception().heard, Not(IsEmpty()));
}

TEST(Weapons, SweepAndShove) {
    TestArena arena{".d.../@d.../.d...",
                    "[patch.entity.pole]\nattack = { damage = 2, accuracy = 100, sweep = true, shove = 2 }"};
    arena.play("e");
    EXPECT_EQ(arena.count("dummy"), 3);
    for (const KnownEntity& dummy : arena.perception().entities) {
        EXPECT_EQ(dummy.vitals.value_or(CreatureInfo{}).health, 97);
        EXPECT_EQ(dummy.cell.x, dummy.cell.y == 1 ? 3 : 1);
    }
}

TEST(Throwing, TakesOneFromTheStackAndStopsAtTheFirstCreature) {
    TestArena arena{"@..d.z", "[patch.entity.dart]\nattack = { damage = 4, accuracy = 100 }"};
    arena.play("throw dart at sleeper");
    EXPECT_EQ(arena.creature_info("dummy").health, 95);
    EXPECT_EQ(arena.nearest_entity("dart").cell, (Cell{3, 0}));
    EXPECT_EQ(arena.perception().inventory.at(2).count, 2);
}

TEST(Pack, HoldsOnlySoMuchAndLeavesWhatWasDropped) {
    TestArena arena{"@!.", "[patch.rules.main]\npack_size = 3"};
    arena.play("e", "get");
    EXPECT_EQ(arena.run().update().refusal, RefusalReason::pack_full);
    arena.play("drop pole", "e", "w");
    EXPECT_EQ(arena.count("oil_flask"), 0);
    EXPECT_EQ(arena.count("pole"), 1);
    EXPECT_EQ(arena.perception().attack.reach, 1);
}

TEST(Fire, RunsThroughOilAndStopsAtWater) {
    TestArena arena{"@.___~_"};
    arena.play("throw lantern at 2 0");
    arena.repeat("wait", 20);
    EXPECT_EQ(arena.terrain_at({4, 0}), "ash");
    EXPECT_EQ(arena.terrain_at({6, 0}), "oil");
}

TEST(Fire, BurnsMonstersAsItBurnsYouUntilWaterPutsItOut) {
    TestArena arena{"@^~.."};
    arena.play("e");
    EXPECT_LT(arena.health(), arena.max_health());
    arena.play("e");
    EXPECT_THAT(arena.log(), HasSubstr("no longer burning"));
    TestArena other{"@...d0", "[patch.class.lamplighter]\nkit = ['lantern', 'fire_flask']"};
    other.play("throw fire at dummy");
    EXPECT_THAT(other.log(), HasSubstr("The dummy is burning"));
    EXPECT_EQ(other.count("barrel"), 0);
}

TEST(Doors, OpenUnderfootAndSwingShut) {
    TestArena arena{"@+.d"};
    EXPECT_EQ(arena.count("dummy"), 0);
    arena.play("e");
    EXPECT_EQ(arena.count("dummy"), 1);
    arena.play("w");
    EXPECT_EQ(arena.terrain_at({1, 0}), "door");
}

TEST(Statue, MovesOnlyWhileUnlit) {
    TestArena arena{"@...G"};
    arena.repeat("wait", 5);
    EXPECT_EQ(arena.nearest_entity("statue").cell.x, 4);
    arena.play("shutter", "wait", "wait", "shutter");
    EXPECT_LT(arena.nearest_entity("statue").cell.x, 4);
}

TEST(Shade, CanBeHurtOnlyInLightAndFleesIt) {
    TestArena arena{"@S.......", sure_pole};
    arena.play("shutter", "e");
    EXPECT_EQ(arena.creature_info("shade").health, 8);
    arena.play("shutter", "e");
    EXPECT_EQ(arena.creature_info("shade").health, 6);
    EXPECT_EQ(arena.nearest_entity("shade").cell.x, 2);
}

TEST(Moth, GoesForTheWidestLight) {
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

TEST(Thief, TakesOilAndRuns) {
    TestArena arena{"@t........", "[patch.entity.thief]\nattack = { accuracy = 100 }"};
    const int full = arena.perception().lantern.oil;
    arena.repeat("wait", 4);
    EXPECT_EQ(arena.perception().lantern.oil, full - 50 - 4);
    EXPECT_EQ(arena.creature_info("thief").mood, MonsterMood::fleeing);
    EXPECT_EQ(arena.nearest_entity("thief").cell.x, 3);
}

TEST(Slime, LeavesOilBehind) {
    TestArena arena{"@...j"};
    arena.repeat("wait", 7);
    EXPECT_EQ(arena.terrain_at({3, 0}), "oil");
}

TEST(Watchman, RingsForHelp) {
    TestArena arena{"@...W+...d"};
    arena.play("wait", "wait", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("rings his bell"));
}

TEST(Salamander, BurnsGrassAndWillNotWade) {
    TestArena arena{"@~\"\"a"};
    arena.play("flare");
    arena.repeat("wait", 8);
    EXPECT_THAT(arena.log(), Not(HasSubstr("hits")));
    TestArena dry{"@..\"\"a"};
    dry.repeat("wait", 3);
    EXPECT_EQ(dry.terrain_at({4, 0}), "ash");
}

TEST(Spider, WebsFromADistance) {
    TestArena arena{"@...s"};
    arena.play("wait", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("You are webbed"));
}

TEST(Cooper, ShowsWhereHisBlowWillFall) {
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

TEST(Triggers, ThatSetEachOtherOffAreCutShort) {
    TestArena arena{"@d",
                    std::string{sure_pole} +
                        "[patch.entity.dummy]\non = [{ when = 'hurt', do = [{ effect = 'heal', amount = 9 }, "
                        "{ effect = 'noise', loudness = 1, radius = 9 }, { effect = 'damage', amount = 1 }] }]"};
    arena.play("e", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("cut short"));
    EXPECT_EQ(arena.perception().turn, 2);
}

TEST(Spawning, NeedsRoomWithinSixMoves) {
    for (const char* corridor : {"@ddddd..", "@dddddd."}) {
        TestArena arena{
            corridor,
            "[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'spawn', entity = 'dummy' }] }]"};
        arena.play("flare", "use tonic");
        EXPECT_TRUE(arena.perception().map[(Cell{7, 0})].in_view);
        EXPECT_EQ(arena.count("dummy"), 6) << corridor;
    }
}

TEST(Refusals, ChangeNothing) {
    TestArena arena{"@#"};
    const std::uint64_t before = arena.run().hash();
    arena.play("e", "n", "get", "attack 9 9", "choose 1", "throw dart e");
    EXPECT_EQ(arena.run().hash(), before);
    arena.play("shutter");
    EXPECT_NE(arena.run().hash(), before);
}

TEST(Death, EndsTheRunAndNamesItsCause) {
    TestArena arena{"@r", "[patch.entity.rat]\nattack = { damage = 99, accuracy = 100 }"};
    arena.repeat("wait", 3);
    EXPECT_EQ(arena.perception().status, RunStatus::died);
    EXPECT_EQ(arena.catalog().id(arena.perception().cause.entity), "base:rat");
    EXPECT_EQ(arena.run().update().refusal, RefusalReason::run_over);
}

TEST(Update, HidesWhatStandsInTheDarkInPlainLine) {
    TestArena empty{"@.........."};
    TestArena haunted{"@.......!~d"};
    for (const char* line : {"wait", "e", "shutter", "w"}) {
        ASSERT_TRUE(empty.run().update() == haunted.run().update()) << line;
        empty.play(line);
        haunted.play(line);
    }
}

TEST(Update, IsTheSameWhateverIsBehindAWall) {
    TestArena plain{"@..r.#......./.....#......./..!..#......./######......."};
    TestArena secret{"@..r.#.z*&.!Y/.....#~~d0..>/..!..#*######/######._z!###"};
    EXPECT_NE(plain.run().hash(), secret.run().hash());
    for (const char* line :
         {"wait", "fight", "s", "fight", "shutter", "fight", "shutter", "fight", "fight", "go oil"}) {
        ASSERT_TRUE(plain.run().update() == secret.run().update()) << line;
        plain.play(line);
        secret.play(line);
    }
    EXPECT_THAT(plain.log(), HasSubstr("You hit the rat"));
}

} // namespace
} // namespace game::test

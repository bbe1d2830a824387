// Tests for the basic rules: speed, combat, the inventory, fire, doors, triggers, death, and hidden information.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// A mod patch that makes the player's starting weapon always hit for 2 damage, so that tests can expect exact
/// health.
constexpr std::string_view never_missing_pole = "[patch.entity.pole]\nattack = { damage = 2, accuracy = 100 }\n";

TEST(Speed, DecidesHowOftenACreatureActs) {
    for (const auto& [speed, hits] : {std::pair{50, 5}, {100, 10}, {200, 20}}) {
        TestArena arena{"@r", "[patch.entity.lamplighter]\nhealth = { max = 99 }\n[patch.rules.main]\nheal_turns = "
                              "999\n[patch.entity.rat]\n"
                              "attack = { damage = 1, accuracy = 100 }\nactor = { speed = " +
                                  std::to_string(speed) + " }"};
        arena.play("shutter", "shutter");
        arena.repeat("wait", 10);
        EXPECT_EQ(arena.max_health() - arena.health(), hits);
    }
}

TEST(Ambush, NeedsDarknessAndAnUnawareVictim) {
    TestArena dark{"@.d", never_missing_pole};
    dark.play("shutter", "attack 2 0", "attack 2 0", "shutter");
    EXPECT_EQ(dark.creature_info("dummy").health, 99 - 6 - 2);
    TestArena lit{"@.d", never_missing_pole};
    lit.play("attack dummy");
    EXPECT_EQ(lit.creature_info("dummy").health, 99 - 2);
}

TEST(Weapons, SweepHitsThreeCellsAndShovePushesTheMainTarget) {
    TestArena arena{".d.../@d.../.d...",
                    "[patch.entity.pole]\nattack = { damage = 2, accuracy = 100, sweep = true, shove = 2 }"};
    arena.play("e");
    EXPECT_EQ(arena.count("dummy"), 3);
    for (const KnownEntity& dummy : arena.perception().entities) {
        EXPECT_EQ(dummy.info.value_or(CreatureInfo{}).health, 97);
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

TEST(Inventory, HasLimitedSizeAndDoesNotAutoPickUpDroppedItems) {
    // The lantern starts full. Otherwise, picking up the oil flask would refill the lantern and need no inventory
    // slot.
    TestArena arena{"@!.", "[patch.rules.main]\npack_size = 3\n[patch.entity.lantern]\nlantern = { oil = 1000 }"};
    arena.play("e", "get");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::pack_full);
    arena.play("drop pole", "e", "w");
    EXPECT_EQ(arena.count("oil_flask"), 0);
    EXPECT_EQ(arena.count("pole"), 1);
    EXPECT_EQ(arena.perception().attack.reach, 1);
}

TEST(Fire, SpreadsAlongOilAndStopsAtWater) {
    TestArena arena{"@.___~_"};
    arena.play("throw lantern at 2 0");
    arena.repeat("wait", 20);
    EXPECT_EQ(arena.terrain_at({4, 0}), "ash");
    EXPECT_EQ(arena.terrain_at({6, 0}), "oil");
}

TEST(Fire, BurnsThePlayerAndMonstersAndIsPutOutByWater) {
    TestArena arena{"@^~.."};
    arena.play("e");
    EXPECT_LT(arena.health(), arena.max_health());
    arena.play("e");
    EXPECT_THAT(arena.log(), HasSubstr("no longer burning"));
    TestArena with_monster{"@...d0", "[patch.class.lamplighter]\nkit = ['lantern', 'fire_flask']"};
    with_monster.play("throw fire at dummy");
    EXPECT_THAT(with_monster.log(), HasSubstr("The dummy is burning"));
    EXPECT_LT(with_monster.creature_info("dummy").health, 99);
    EXPECT_EQ(with_monster.count("barrel"), 0);
}

TEST(Doors, OpenWhenEnteredAndCloseWhenLeft) {
    TestArena arena{"@+.d"};
    EXPECT_EQ(arena.count("dummy"), 0);
    arena.play("e");
    EXPECT_EQ(arena.count("dummy"), 1);
    arena.play("w");
    EXPECT_EQ(arena.terrain_at({1, 0}), "door");
}

TEST(Triggers, AreStoppedWhenTheyLoopForever) {
    TestArena arena{"@d",
                    std::string{never_missing_pole} +
                        "[patch.entity.dummy]\non = [{ when = 'hurt', do = [{ effect = 'heal', amount = 9 }, "
                        "{ effect = 'noise', loudness = 1, radius = 9 }, { effect = 'damage', amount = 1 }] }]"};
    arena.play("e", "wait");
    EXPECT_THAT(arena.log(), HasSubstr("cut short"));
    EXPECT_EQ(arena.perception().turn, 2);
}

TEST(SpawnEffect, NeedsAFreeCellWithinSixSteps) {
    for (const char* corridor : {"@ddddd..", "@dddddd."}) {
        TestArena arena{
            corridor,
            "[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'spawn', entity = 'dummy' }] }]"};
        arena.play("flare", "use tonic");
        EXPECT_TRUE(arena.perception().map[(Cell{7, 0})].in_view);
        EXPECT_EQ(arena.count("dummy"), 6) << corridor;
    }
}

TEST(RefusedCommands, DoNotChangeTheGameState) {
    TestArena arena{"@#"};
    const std::uint64_t before = arena.run().hash();
    arena.play("e", "n", "get", "attack 9 9", "choose 1", "throw dart e");
    EXPECT_EQ(arena.run().hash(), before);
    arena.play("shutter");
    EXPECT_NE(arena.run().hash(), before);
}

TEST(Death, EndsTheRunAndRecordsItsCause) {
    TestArena arena{"@r", "[patch.entity.rat]\nattack = { damage = 99, accuracy = 100 }"};
    arena.repeat("wait", 3);
    EXPECT_EQ(arena.perception().status, RunStatus::died);
    EXPECT_EQ(arena.catalog().id(arena.perception().cause.entity), "base:rat");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::run_over);
}

TEST(Updates, RevealNothingAboutDarkCellsInLineOfSight) {
    TestArena empty{"@.........."};
    TestArena occupied{"@.......!~d"};
    for (const char* line : {"wait", "e", "shutter", "w"}) {
        ASSERT_TRUE(empty.run().update() == occupied.run().update()) << line;
        empty.play(line);
        occupied.play(line);
    }
}

TEST(Updates, RevealNothingBehindAWall) {
    TestArena nothing_hidden{"@..r.#......./.....#......./..!..#......./######......."};
    TestArena much_hidden{"@..r.#.z*&.!Y/.....#~~d0..>/..!..#*######/######._z!###"};
    EXPECT_NE(nothing_hidden.run().hash(), much_hidden.run().hash());
    for (const char* line :
         {"wait", "fight", "s", "fight", "shutter", "fight", "shutter", "fight", "fight", "go oil"}) {
        ASSERT_TRUE(nothing_hidden.run().update() == much_hidden.run().update()) << line;
        nothing_hidden.play(line);
        much_hidden.play(line);
    }
    EXPECT_THAT(nothing_hidden.log(), HasSubstr("You hit the rat"));
}

} // namespace
} // namespace game::test

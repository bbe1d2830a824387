// Tests for the rules that the deeper regions of the dungeon introduce, such as beams, chasms, traps, allies and
// disguised monsters.

#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

constexpr std::string_view extra_definitions = R"(
[patch.class.lamplighter]
kit = ["lantern", "burning_glass", "dart"]
[entity.friend]
extends = "rat"
glyph = "F"
name = "friend"
health = { max = 99 }
attack = { damage = 50, accuracy = 200 }
on = [{ when = "turn", if = "not ally", do = [{ effect = "mood", mood = "following" }] }]
[entity.gunner]
extends = "monster"
glyph = "Q"
actor = { speed = 400 }
attack = { damage = 9, accuracy = 200, reach = 6, beam = true, windup = true }
[entity.pit]
name = "pit"
glyph = "P"
hazard = { hidden = true }
on = [{ when = "enter", do = [{ effect = "damage", amount = 5, to = "other" }] }]
[entity.vial]
extends = "fire_flask"
glyph = "V"
name = "vial"
item = { guise = "looks" }
[table.looks]
entities = { blank = 1 }
[entity.blank]
name = "blank flask"
guise = {}
item = {}
[entity.poser]
extends = "dummy"
glyph = "M"
mind = { poses_as = "oil_flask" }
)";

/// Returns the size of the player's first inventory stack of this kind of item, or zero if there is none.
int carried_count(const TestArena& arena, std::string_view kind) {
    const std::vector<CarriedItem>& inventory = arena.perception().inventory;
    const auto stack =
        std::ranges::find(inventory, arena.catalog().all<Prototype>().find(kind), &CarriedItem::kind);
    return stack != inventory.end() ? stack->count : 0;
}

TEST(Beams, PassThroughGlassAndAreReflectedByMirrors) {
    TestArena arena{"@=.\\/===./===d", extra_definitions};
    arena.repeat("attack 2 0", 3);
    EXPECT_THAT(arena.log(), HasSubstr("You hit"));
}

TEST(WindUpAttacks, LandAfterThePlayersNextMoveEvenForAFastMonster) {
    for (const bool dodges : {true, false}) {
        TestArena arena{"@....Q/......", extra_definitions};
        for (int turn = 0; turn < 20 && arena.perception().threatened.empty(); ++turn) {
            arena.play("wait");
        }
        EXPECT_THAT(arena.perception().threatened, Contains(Cell{0, 0}));
        EXPECT_EQ(arena.health(), arena.max_health());
        arena.play(dodges ? "s" : "wait");
        EXPECT_EQ(arena.health() == arena.max_health(), dodges);
    }
}

TEST(Chasms, DropThePlayerOneDepthWithDamageAndWithTheLantern) {
    TestArena arena{"@.:"};
    arena.play("set down", "e", "e");
    EXPECT_EQ(arena.perception().depth, 2);
    EXPECT_EQ(arena.health(), arena.max_health() - arena.max_health() / 4);
    EXPECT_TRUE(arena.perception().lantern.held);
}

TEST(Chasms, DestroyThrownItemsExceptTheLantern) {
    TestArena arena{"@.::"};
    arena.play("throw dart at 3 0");
    EXPECT_EQ(arena.perception().inventory.at(2).count, 2);
    arena.play("throw lantern at 3 0");
    EXPECT_EQ(arena.count("dart"), 0);
    EXPECT_EQ(arena.nearest_entity("lantern").cell, (Cell{1, 0}));
}

TEST(Traps, AreSeenOnlyInLightAndThenRememberedAndAvoided) {
    TestArena arena{"@.......P./..........", extra_definitions};
    arena.play("shutter", "go 7 0");
    EXPECT_EQ(arena.perception().player.cell, (Cell{7, 0}));
    EXPECT_EQ(arena.count("pit"), 0);
    arena.play("shutter", "shutter", "go 9 0");
    EXPECT_EQ(arena.count("pit"), 1);
    EXPECT_EQ(arena.perception().player.cell, (Cell{9, 0}));
    EXPECT_EQ(arena.health(), arena.max_health());
}

TEST(Allies, FightEnemiesAndFollowThePlayerDownstairs) {
    TestArena arena{"@F>...r", extra_definitions};
    arena.repeat("wait", 11);
    EXPECT_THAT(arena.log(), HasSubstr("The rat dies"));
    arena.play("descend");
    EXPECT_EQ(arena.perception().depth, 2);
    EXPECT_TRUE(arena.nearest_entity("friend").is(MonsterMood::following));
}

TEST(UnidentifiedItems, ShowOnlyTheirAppearanceUntilUsed) {
    TestArena arena{"@V.V......", extra_definitions};
    EXPECT_EQ(arena.count("blank"), 2);
    arena.play("e");
    EXPECT_THAT(arena.log(), Not(HasSubstr("vial")));
    EXPECT_EQ(carried_count(arena, "blank"), 1);
    arena.play("throw blank at 8 0");
    EXPECT_THAT(arena.log(), HasSubstr("Now you know it: vial"));
    EXPECT_EQ(arena.count("vial"), 1);
}

TEST(DisguisedMonsters, ProduceTheSameUpdateAsTheEntityTheyImitate) {
    EXPECT_TRUE(TestArena("@..M", extra_definitions).run().update() ==
                TestArena("@..!", extra_definitions).run().update());
}

TEST(DisguisedMonsters, ShowTheHealthOfTheEntityTheyImitate) {
    const std::string mod = std::string{extra_definitions} + "[patch.entity.poser]\nmind.poses_as = 'barrel'";
    EXPECT_TRUE(TestArena("@..M", mod).perception() == TestArena("@..0", mod).perception());
}

TEST(MapReveal, KeepsDisguisesAndDoesNotRevealMonsters) {
    TestArena arena{"@..........d#M#!",
                    "[patch.class.lamplighter]\nkit = ['lantern', 'chalk_map']\n[entity.poser]\nextends = "
                    "'dummy'\nglyph = 'M'\nmind.poses_as = 'oil_flask'"};
    arena.play("use chalk", "go 10 0");
    EXPECT_EQ(arena.count("oil_flask"), 2);
    EXPECT_THAT(arena.log(), HasSubstr("You catch sight of the dummy"));
}

TEST(Lantern, IsNotConsumedByTheBurnCommand) {
    TestArena arena{"@.",
                    "[[patch.entity.lantern.on.append]]\nwhen = 'stoke'\ndo = [{ effect = 'heal', amount = 1 }]"};
    arena.play("burn lantern", "e");
    EXPECT_TRUE(arena.perception().lantern.held);
}

TEST(Chasms, DoNotDestroyAGoalItem) {
    TestArena arena{"@.::", "[patch.entity.tonic]\ngoal = {}\nitem.fragile = false"};
    arena.play("throw tonic at 3 0");
    EXPECT_EQ(arena.nearest_entity("tonic").cell, (Cell{1, 0}));
}

TEST(Lunges, FailIfThePlayerCannotMove) {
    TestArena arena{"@.d", "[patch.class.lamplighter]\nkit = ['lantern', 'foil', 'rooted']"};
    arena.play("e");
    EXPECT_EQ(arena.creature_info("dummy").health, 99);
    TestArena not_rooted{"@.d", "[patch.class.lamplighter]\nkit = ['lantern', 'foil']"};
    not_rooted.play("e");
    EXPECT_LT(not_rooted.creature_info("dummy").health, 99);
}

TEST(BecomeEffect, TransformsOneItemOfAStackAndWorksOnDeath) {
    TestArena arena{"@d", R"(
[patch.entity.dart]
item.lasting = true
on = [{ when = "use", do = [{ effect = "become", entity = "bell", to = "this" }] }]
[patch.entity.dummy]
health.max = 1
stats.evasion = -99
on = [{ when = "death", do = [{ effect = "become", entity = "barrel" }] }]
)"};
    arena.play("use dart", "e");
    EXPECT_EQ(arena.perception().inventory.at(2).count, 2);
    EXPECT_EQ(carried_count(arena, "bell"), 1);
    EXPECT_EQ(arena.count("barrel"), 1);
}

TEST(QuickSlots, AreAssignedAutomaticallyAndKeepTheirNumbers) {
    TestArena arena{"@....."};
    arena.play("assign tonic 4", "1 e", "1 e", "1 e");
    EXPECT_EQ(carried_count(arena, "dart"), 0);
    EXPECT_EQ(arena.perception().inventory.at(2).quick_slot, 4);
}

TEST(GasClouds, NeverShareACell) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        // With an even seed, both gas clouds drift. With an odd seed, the left cloud spreads while the right one
        // drifts.
        const std::string wisps = "[entity.wisp]\nname = 'wisp'\nglyph = 'W'\ncloud = { drift = 100 }\n"
                                  "[entity.puff]\nextends = 'wisp'\nglyph = 'P'\ncloud = { spread = 1 }";
        TestArena arena{seed % 2 == 0 ? "@=W.W#" : "@=P.W#", wisps, seed};
        arena.play("wait");
        std::set<Cell> cells;
        for (const KnownEntity& entity : arena.perception().entities) {
            EXPECT_TRUE(cells.insert(entity.cell).second) << seed;
        }
        EXPECT_GE(cells.size(), 2U);
    }
}

} // namespace
} // namespace game::test

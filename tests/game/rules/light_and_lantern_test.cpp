// Tests for field of view, light, the lantern and its lenses, and the rules that depend on light.

#include "game/model/shadowcast.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(FieldOfView, IsSymmetric) {
    Random random{7};
    for (int trial = 0; trial < 6; ++trial) {
        Grid<std::uint8_t> walls{{13, 11}};
        for (const Cell cell : walls.cells()) {
            walls[cell] = random.chance(8 + 5 * trial) ? 1 : 0;
        }
        std::set<std::pair<Cell, Cell>> visible_pairs;
        for (const Cell from : walls.cells()) {
            for (const Cell to : visible_cells(walls, from, 99)) {
                visible_pairs.emplace(from, to);
            }
        }
        EXPECT_LT(visible_pairs.size(), 143U * 143);
        for (const auto& [from, to] : visible_pairs) {
            ASSERT_TRUE(visible_pairs.contains({to, from}));
        }
    }
}

TEST(FieldOfView, IncludesDistantLitCellsButOnlyAdjacentDarkCells) {
    TestArena arena{"@.....................*z/...d...................."};
    arena.play("shutter");
    EXPECT_EQ(arena.count("sleeper") - arena.count("dummy"), 1);
    EXPECT_TRUE(arena.perception().map[(Cell{1, 0})].in_view);
    EXPECT_FALSE(arena.perception().map[(Cell{2, 0})].in_view);
}

TEST(Light, IsBlockedByPillarsAndSmokeButNotByGlass) {
    const TestArena arena{"...../@.I.d/.=z.."};
    EXPECT_EQ(arena.count("dummy"), 0);
    EXPECT_EQ(TestArena{"@.=.d"}.count("dummy"), 1);
    EXPECT_EQ(TestArena{"@.;.d"}.count("dummy"), 0);
}

TEST(Lantern, BurnsOilOnlyWhileOpenAndMoreWhenFlared) {
    TestArena arena{"@."};
    const int initial_oil = arena.perception().lantern.oil;
    arena.play("wait", "shutter", "wait", "wait", "flare", "wait");
    EXPECT_EQ(arena.perception().turn, 4);
    EXPECT_EQ(arena.perception().lantern.oil, initial_oil - 1 - 5);
}

TEST(Lantern, BurnsOilWhenOpenedAndClosedWithinOneTurn) {
    TestArena arena{"@."};
    const int initial_oil = arena.perception().lantern.oil;
    arena.play("shutter", "shutter", "shutter", "wait");
    EXPECT_EQ(arena.perception().lantern.oil, initial_oil - 1);
}

TEST(Lantern, RunsOutOfOilAndCanBeRefilled) {
    TestArena arena{"@!", "[patch.entity.lantern]\nlantern = { oil = 2 }"};
    arena.play("e", "wait", "shutter");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::no_oil);
    arena.play("use oil", "shutter");
    EXPECT_EQ(arena.perception().lantern.oil, 150);
    EXPECT_TRUE(arena.perception().is_player_lit());
}

TEST(Lantern, LightsTheCellWhereItIsLeftAndIsFetchedBeforeDescending) {
    TestArena arena{"@........>"};
    arena.play("set down");
    arena.repeat("e", 9);
    EXPECT_FALSE(arena.perception().is_player_lit());
    EXPECT_TRUE(arena.perception().map[Cell{}].lit());
    const int turn_on_stairs = arena.perception().turn;
    arena.play("descend");
    // The player walks nine cells back to the lantern, and nine cells to the stairs again.
    EXPECT_GE(arena.perception().turn - turn_on_stairs, 18);
    EXPECT_EQ(arena.perception().depth, 2);
    EXPECT_TRUE(arena.perception().lantern.held);
}

constexpr std::string_view kit_with_lenses =
    "[patch.class.lamplighter]\nkit = ['lantern', 'bullseye_lens', 'frost_lens', 'ruby_lens']";

TEST(Lenses, CombineTheirEffectsUpToTheNumberOfSockets) {
    TestArena arena{"d.@..z.....", kit_with_lenses};
    arena.play("use bullseye", "use frost", "use ruby");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::no_socket);
    EXPECT_EQ(arena.count("dummy"), 0);
    EXPECT_FALSE(arena.perception().is_player_lit());
    const Rgb distant_light = arena.perception().map[(Cell{10, 0})].light;
    EXPECT_GT(distant_light.b, distant_light.r);
    EXPECT_THAT(arena.log(), HasSubstr("The sleeper is chilled"));
}

TEST(Lenses, RubyHidesTheLightFromBeasts) {
    TestArena arena{"@..z", kit_with_lenses};
    EXPECT_FALSE(arena.creature_info("sleeper").player_odds.ambush);
    arena.play("shutter", "use ruby", "shutter", "wait");
    EXPECT_TRUE(arena.creature_info("sleeper").player_odds.ambush);

    // The ruby lens hides the lantern's light only from beasts. The dummy monster is not a beast, so it still sees
    // the player.
    TestArena not_a_beast{"@..d", kit_with_lenses};
    not_a_beast.play("shutter", "use ruby", "shutter", "wait");
    EXPECT_TRUE(not_a_beast.creature_info("dummy").sees_you);
    EXPECT_FALSE(arena.creature_info("sleeper").sees_you);
}

TEST(Health, RegeneratesOnlyInLight) {
    TestArena arena{"@.",
                    "[patch.entity.tonic]\non = [{ when = 'use', do = [{ effect = 'damage', amount = 5 }] }]"};
    arena.play("shutter", "use tonic");
    arena.repeat("wait", 20);
    EXPECT_EQ(arena.health(), arena.max_health() - 5);
    arena.play("shutter", "rest");
    EXPECT_EQ(arena.health(), arena.max_health());
}

TEST(Gloom, AppearsAfterTwoWarningsInAGameWithNoRisingDark) {
    TestArena arena{"@.......", "[patch.rules.main]\ndark_stages = []\ngloom_turns = 60\ngloom_in_light = 0"};
    arena.play("shutter");
    arena.repeat("wait", 59);
    EXPECT_THAT(arena.log(),
                testing::AllOf(HasSubstr("thickens"), HasSubstr("very near"), Not(HasSubstr("has come"))));
    arena.play("wait", "shutter");
    EXPECT_EQ(arena.count("gloom"), 1);
}

TEST(Beacon, NeverOffersABoonOfWeightZero) {
    const auto offer_count = [](int weight) {
        // With every other boon of weight 0, the beacon has only this one to offer.
        std::string definitions =
            "[entity.favour]\nname = 'favour'\nboon = {}\nspawn = { weight = " + std::to_string(weight) + " }\n";
        for (const Ref<Prototype> kind : base_catalog().all<Prototype>().refs()) {
            if (base_catalog()[kind].find<Boon>()) {
                definitions += "[patch.entity." + base_catalog()[kind].key + "]\nspawn = { weight = 0 }\n";
            }
        }
        TestArena arena{"@Y", definitions};
        arena.play("e");
        return arena.perception().menu.value_or(OfferedMenu{}).options.size();
    };
    EXPECT_EQ(offer_count(1), 1U);
    EXPECT_EQ(offer_count(0), 0U);
}

TEST(Beacon, CostsOilAndOffersThreeBoons) {
    TestArena arena{"@Y"};
    const int initial_oil = arena.perception().lantern.oil;
    arena.play("e", "wait");
    EXPECT_EQ(arena.run().update().refusal, CommandRefusalReason::choose_first);
    EXPECT_EQ(arena.perception().lantern.oil, initial_oil - 80);
    ASSERT_EQ(arena.perception().menu.value().options.size(), 3U);
    const Ref<Prototype> boon = arena.perception().menu.value().options[1].entity.kind;
    arena.play("choose 2", "shutter", "e");
    EXPECT_TRUE(arena.perception().menu.value().options.back().leaves);
    EXPECT_THAT(arena.perception().info.statuses_and_boons, Contains(StatusOrBoon{boon}));
    EXPECT_TRUE(arena.perception().is_player_lit());
}

TEST(Beacon, GivesMonstersNoExtraActionWhileTheBoonIsChosen) {
    TestArena arena{"Y@..r"};
    arena.play("w", "choose 1");
    const auto& entities = arena.perception().entities;
    const auto rat = std::ranges::find_if(entities, &KnownEntity::is_monster);
    ASSERT_NE(rat, entities.end());
    EXPECT_EQ(distance(rat->cell, arena.perception().player.cell), 3);
}

TEST(GateLamp, WinsTheRunOnlyIfThePlayerHoldsTheLantern) {
    TestArena arena{"@$"};
    arena.play("set down", "e");
    EXPECT_EQ(arena.perception().status, RunStatus::playing);
    arena.play("get", "e");
    EXPECT_EQ(arena.perception().status, RunStatus::won);
}

} // namespace
} // namespace game::test

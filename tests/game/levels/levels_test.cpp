#include "game/levels/levels.hpp"
#include "game/model/distances.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/survey.hpp"

namespace game::test {
namespace {

TEST(Levels, HoldWhatTheyMustWithinHarmlessReach) {
    for (std::uint64_t seed = 1; seed <= 130; ++seed) {
        const int depth = 1 + static_cast<int>(seed % 13);
        EXPECT_EQ(fault_in(base(), levels::generate(base(), seed, depth), depth), "")
            << "seed " << seed << ", depth " << depth;
    }
}

TEST(Levels, AreFaultedForAWayThatIsCutOff) {
    levels::Blueprint plan = levels::generate(base(), 1, 1);
    for (const Cell way : compass) {
        plan.terrain[plan.arrival + way] = base().all<Terrain>().find("shards");
    }
    EXPECT_EQ(fault_in(base(), plan, 1), "there is no way down");
}

TEST(Caves, HaveAnArrivalInThemWithoutTheStep) {
    const Catalog catalog = modded("[patch.region.cellars]\nsteps = [{ step = 'caves' }, { step = 'join' }]");
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const levels::Blueprint plan = levels::generate(catalog, seed, 1);
        EXPECT_TRUE(std::ranges::any_of(sides, [&](Cell side) {
            return !catalog[plan.terrain[plan.arrival + side]].solid;
        })) << seed;
    }
}

TEST(Distances, AreTheCheapestAtAnyWidth) {
    Random random{1};
    for (const int width : {1, 7, 61, 62, 63, 64, 65, 127, 130}) {
        Grid<int> costs{{width, 4}};
        std::ranges::generate(costs, [&] {
            return random.chance(15) ? Distances::barred : random.in({1, Distances::dearest});
        });
        const Distances found{costs.size(), Cell{width / 2, 1}, [&](Cell cell) { return costs[cell]; }};
        for (const Cell cell : costs.cells()) {
            const int best =
                found[cell + std::ranges::min(compass, {}, [&](Cell way) { return found[cell + way]; })];
            const bool is_cut_off = costs[cell] == Distances::barred || best == Distances::unreached;
            ASSERT_EQ(found[cell], (cell == Cell{width / 2, 1} ? 0
                                    : is_cut_off               ? Distances::unreached
                                                               : best + costs[cell]))
                << width;
        }
    }
}

TEST(Cellars, HaveLoops) {
    // A loop is rock that is not joined to the rim, and pillars are not rock.
    const Catalog& catalog = base();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const levels::Blueprint plan = levels::generate(catalog, seed, 1);
        const Ref<Terrain> rock = plan.terrain[Cell{}];
        const Distances rim{plan.terrain.size(), Cell{},
                            [&](Cell cell) { return plan.terrain[cell] == rock ? 1 : Distances::barred; }};
        int islands = 0;
        for (const Cell cell : plan.terrain.cells()) {
            islands += plan.terrain[cell] == rock && !rim.reaches(cell) ? 1 : 0;
        }
        EXPECT_GT(islands, 0) << "seed " << seed;
    }
}

TEST(Vaults, AreTurnedEveryWayAndEnteredOnlyByTheirDoor) {
    const Catalog catalog = modded(R"(
[table.prize]
entities = { gate_lamp = 0, moth = 0, bell = 1 }
[vault.closet]
map = '''
#+###
#..T#
#####
'''
tables = { T = "prize" }
tags = ["test"]
[patch.region.cellars]
steps = [{ step = "rooms", count = 2 }, { step = "vaults", count = 3, tag = "test" }, { step = "rooms" }, { step = "loops" }]
)");
    std::set<Cell> ways_to_the_door;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const levels::Blueprint plan = levels::generate(catalog, seed, 1);
        const Ref<Prototype> bell = catalog.all<Prototype>().find("bell");
        ASSERT_EQ(std::ranges::count(plan.placements, bell, &levels::Placement::kind), 1) << seed;
        const Cell prize = std::ranges::find(plan.placements, bell, &levels::Placement::kind)->cell;
        const auto flood = [&](bool through_doors) {
            return Distances{plan.terrain.size(), prize, [&](Cell cell) {
                                 const Terrain& terrain = catalog[plan.terrain[cell]];
                                 return terrain.solid || (terrain.opaque && !through_doors) ? Distances::barred : 1;
                             }};
        };
        EXPECT_TRUE(flood(true).reaches(plan.arrival)) << seed;
        const Distances inside = flood(false);
        int cells = 0;
        for (const Cell cell : Area::around(prize, 3)) {
            cells += inside.reaches(cell) ? 1 : 0;
            if (distance_squared(cell, prize) == 5 &&
                plan.terrain.at(cell) == catalog.all<Terrain>().find("door")) {
                ways_to_the_door.insert(cell - prize);
            }
        }
        EXPECT_EQ(cells, 3) << seed;
    }
    EXPECT_EQ(ways_to_the_door.size(), 8U);
}

TEST(Cellars, DependOnlyOnSeedAndDepth) {
    EXPECT_TRUE(levels::generate(base(), 5, 2).terrain == levels::generate(base(), 5, 2).terrain);
    EXPECT_FALSE(levels::generate(base(), 5, 2).terrain == levels::generate(base(), 6, 2).terrain);
    EXPECT_FALSE(levels::generate(base(), 5, 2).terrain == levels::generate(base(), 5, 1).terrain);
}

} // namespace
} // namespace game::test

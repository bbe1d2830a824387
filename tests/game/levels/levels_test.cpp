#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"
#include "tests/support/level_validation.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(Levels, HoldWhatTheyMustWithinHarmlessReach) {
    for (std::uint64_t seed = 1; seed <= 130; ++seed) {
        const int depth = 1 + static_cast<int>(seed % 13);
        EXPECT_EQ(find_level_problem(base_catalog(), levels::generate_level(base_catalog(), seed, depth), depth),
                  "")
            << "seed " << seed << ", depth " << depth;
    }
}

TEST(Levels, AreFaultedForAWayThatIsCutOff) {
    levels::LevelBlueprint plan = levels::generate_level(base_catalog(), 1, 1);
    for (const Cell way : compass_directions) {
        plan.terrain[plan.arrival + way] = base_catalog().all<Terrain>().find("shards");
    }
    EXPECT_EQ(find_level_problem(base_catalog(), plan, 1), "there is no way down");
}

TEST(Caves, HaveAnArrivalInThemWithoutTheStep) {
    const Catalog catalog =
        modded_catalog("[patch.region.cellars]\nsteps = [{ step = 'caves' }, { step = 'join' }]");
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const levels::LevelBlueprint plan = levels::generate_level(catalog, seed, 1);
        EXPECT_TRUE(std::ranges::any_of(cardinal_directions, [&](Cell side) {
            return !catalog[plan.terrain[plan.arrival + side]].solid;
        })) << seed;
    }
}

TEST(Distances, AreTheCheapestAtAnyWidth) {
    Random random{1};
    for (const int width : {1, 7, 61, 62, 63, 64, 65, 127, 130}) {
        Grid<int> costs{{width, 4}};
        std::ranges::generate(costs, [&] {
            return random.chance(15) ? DistanceMap::impassable : random.in_range({1, DistanceMap::max_cost});
        });
        const DistanceMap found{costs.size(), Cell{width / 2, 1}, [&](Cell cell) { return costs[cell]; }};
        for (const Cell cell : costs.cells()) {
            const int best =
                found[cell + std::ranges::min(compass_directions, {}, [&](Cell way) { return found[cell + way]; })];
            const bool is_cut_off = costs[cell] == DistanceMap::impassable || best == DistanceMap::unreached;
            ASSERT_EQ(found[cell], (cell == Cell{width / 2, 1} ? 0
                                    : is_cut_off               ? DistanceMap::unreached
                                                               : best + costs[cell]))
                << width;
        }
    }
}

TEST(Cellars, HaveLoops) {
    // A loop is rock that is not joined to the rim, and pillars are not rock.
    const Catalog& catalog = base_catalog();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const levels::LevelBlueprint plan = levels::generate_level(catalog, seed, 1);
        const Ref<Terrain> rock = plan.terrain[Cell{}];
        const DistanceMap rim{plan.terrain.size(), Cell{},
                              [&](Cell cell) { return plan.terrain[cell] == rock ? 1 : DistanceMap::impassable; }};
        int islands = 0;
        for (const Cell cell : plan.terrain.cells()) {
            islands += plan.terrain[cell] == rock && !rim.reaches(cell) ? 1 : 0;
        }
        EXPECT_GT(islands, 0) << "seed " << seed;
    }
}

TEST(Vaults, AreTurnedEveryWayAndEnteredOnlyByTheirDoor) {
    const Catalog catalog = modded_catalog(R"(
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
        const levels::LevelBlueprint plan = levels::generate_level(catalog, seed, 1);
        const Ref<Prototype> bell = catalog.all<Prototype>().find("bell");
        ASSERT_EQ(std::ranges::count(plan.placements, bell, &levels::EntityPlacement::kind), 1) << seed;
        const Cell prize = std::ranges::find(plan.placements, bell, &levels::EntityPlacement::kind)->cell;
        const auto flood = [&](bool through_doors) {
            return DistanceMap{plan.terrain.size(), prize, [&](Cell cell) {
                                   const Terrain& terrain = catalog[plan.terrain[cell]];
                                   return terrain.solid || (terrain.opaque && !through_doors)
                                              ? DistanceMap::impassable
                                              : 1;
                               }};
        };
        EXPECT_TRUE(flood(true).reaches(plan.arrival)) << seed;
        const DistanceMap inside = flood(false);
        int cells = 0;
        for (const Cell cell : CellRect::around(prize, 3)) {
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
    EXPECT_TRUE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                levels::generate_level(base_catalog(), 5, 2).terrain);
    EXPECT_FALSE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                 levels::generate_level(base_catalog(), 6, 2).terrain);
    EXPECT_FALSE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                 levels::generate_level(base_catalog(), 5, 1).terrain);
}

} // namespace
} // namespace game::test

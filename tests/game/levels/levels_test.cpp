#include "game/levels/levels.hpp"
#include "game/model/distances.hpp"
#include "tests/support/arena.hpp"

namespace game::test {
namespace {

TEST(Cellars, AreConnectedAndHoldWhatTheyMust) {
    const Catalog& catalog = base();
    for (std::uint64_t seed = 1; seed <= 75; ++seed) {
        const int depth = 1 + static_cast<int>(seed % 3);
        SCOPED_TRACE(testing::Message{} << "seed " << seed << ", depth " << depth);
        const levels::Blueprint plan = levels::generate(catalog, seed, depth);
        std::map<std::string_view, int> counts;
        Grid<bool> open{plan.terrain.size()};
        for (const Cell cell : open.cells()) {
            open[cell] = !catalog[plan.terrain[cell]].solid;
            ++counts[bare(catalog.id(plan.terrain[cell]))];
        }
        for (const auto& [kind, cell, asleep] : plan.placements) {
            ++counts[bare(catalog.id(kind))];
            EXPECT_TRUE(open[cell]);
            open[cell] = !catalog[kind].blocks_feet() || catalog[kind].mind;
            EXPECT_TRUE(!catalog[kind].mind || distance(cell, plan.arrival) > 1);
        }
        const Distances distances{open.size(), plan.arrival,
                                  [&](Cell cell) { return open[cell] ? 1 : Distances::barred; }};
        for (const Cell cell : open.cells()) {
            ASSERT_EQ(distances.reaches(cell), static_cast<bool>(open[cell])) << cell.x << "," << cell.y;
        }
        EXPECT_EQ(counts["stairs"], depth < 3 ? 1 : 0);
        EXPECT_EQ(counts["gate_lamp"], depth < 3 ? 0 : 1);
        EXPECT_EQ(counts["beacon"], 1);
        for (const char* feature : {"door", "water", "grass", "sconce", "oil_flask"}) {
            EXPECT_GT(counts[feature], 0) << feature;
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
[patch.entity.bell]
spawn = { remove = true }
[patch.region.cellars.steps]
prepend = [{ step = "rooms", count = 2 }, { step = "vaults", count = 3 }]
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

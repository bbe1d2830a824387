// Tests for the level generator, and for the distance maps that it uses.

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"
#include "tests/support/level_validation.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

TEST(GeneratedLevels, HaveASafePathToEveryRequiredFeature) {
    const Catalog& catalog = base_catalog();
    for (const Place place : places_of_descent(catalog)) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            EXPECT_EQ(find_level_problem(catalog, generate_level_at(catalog, seed, place), place.depth), "")
                << catalog.id(place.region) << ", seed " << seed << ", depth " << place.depth;
        }
    }
}

TEST(Rosters, KeepTheirShareOfCreaturesForAWholeRunAndDifferBySeed) {
    const Catalog catalog = modded_catalog(R"(
[entity.pest]
abstract = true
extends = "rat"
spawn = { depths = [1, 3], weight = 999 }
[entity.a]
extends = "pest"
[entity.b]
extends = "pest"
[entity.c]
extends = "pest"
[roster.pests]
entities = ["a", "b", "c"]
keep = 2
)");
    std::set<std::set<std::string>> draws;
    for (std::uint64_t seed = 1; seed <= 15; ++seed) {
        std::set<std::string> met;
        for (int depth = 1; depth <= 3; ++depth) {
            for (const levels::EntityPlacement& placed : levels::generate_level(catalog, seed, depth).placements) {
                if (catalog.id(placed.kind).starts_with("test:")) {
                    met.insert(catalog.id(placed.kind));
                }
            }
        }
        EXPECT_EQ(met.size(), 2U) << seed;
        draws.insert(met);
    }
    EXPECT_EQ(draws.size(), 3U);
}

TEST(LevelValidation, DetectsUnreachableStairs) {
    levels::LevelBlueprint blueprint = levels::generate_level(base_catalog(), 1, 1);
    for (const Cell direction : compass_directions) {
        blueprint.terrain[blueprint.arrival + direction] = base_catalog().all<Terrain>().find("shards");
    }
    EXPECT_EQ(find_level_problem(base_catalog(), blueprint, 1), "there is no way down");
}

TEST(Caves, StartThePlayerBesideOpenGroundWithoutAnArrivalStep) {
    const Catalog catalog =
        modded_catalog("[patch.region.cellars]\nsteps = [{ step = 'caves' }, { step = 'join' }]");
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const levels::LevelBlueprint blueprint = levels::generate_level(catalog, seed, 1);
        EXPECT_TRUE(std::ranges::any_of(cardinal_directions, [&](Cell side) {
            return !catalog[blueprint.terrain[blueprint.arrival + side]].solid;
        })) << seed;
    }
}

TEST(DistanceMaps, FindTheLowestCostAtAnyGridWidth) {
    Random random{1};
    for (const int width : {1, 7, 61, 62, 63, 64, 65, 127, 130}) {
        Grid<int> costs{{width, 4}};
        std::ranges::generate(costs, [&] {
            return random.chance(15) ? DistanceMap::impassable : random.in_range({1, DistanceMap::max_cost});
        });
        const DistanceMap distances{costs.size(), Cell{width / 2, 1}, [&](Cell cell) { return costs[cell]; }};
        for (const Cell cell : costs.cells()) {
            const int best_neighbour =
                distances[cell + std::ranges::min(compass_directions, {},
                                                  [&](Cell direction) { return distances[cell + direction]; })];
            const bool is_unreachable =
                costs[cell] == DistanceMap::impassable || best_neighbour == DistanceMap::unreached;
            ASSERT_EQ(distances[cell], (cell == Cell{width / 2, 1} ? 0
                                        : is_unreachable           ? DistanceMap::unreached
                                                                   : best_neighbour + costs[cell]))
                << width;
        }
    }
}

TEST(Cellars, HaveLoops) {
    // A level has a loop if some rock is not connected to the rock at the edge of the map, because the player can
    // walk around that rock. Pillars are a different terrain, so they do not count.
    const Catalog& catalog = base_catalog();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const levels::LevelBlueprint blueprint = levels::generate_level(catalog, seed, 1);
        const Ref<Terrain> rock = blueprint.terrain[Cell{}];
        const DistanceMap outer_rock{blueprint.terrain.size(), Cell{}, [&](Cell cell) {
                                         return blueprint.terrain[cell] == rock ? 1 : DistanceMap::impassable;
                                     }};
        int island_cells = 0;
        for (const Cell cell : blueprint.terrain.cells()) {
            island_cells += blueprint.terrain[cell] == rock && !outer_rock.reaches(cell) ? 1 : 0;
        }
        EXPECT_GT(island_cells, 0) << "seed " << seed;
    }
}

TEST(Vaults, AppearInAllEightOrientationsAndAreEnteredOnlyByTheirDoor) {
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
    std::set<Cell> door_offsets;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const levels::LevelBlueprint blueprint = levels::generate_level(catalog, seed, 1);
        const Ref<Prototype> bell = catalog.all<Prototype>().find("bell");
        ASSERT_EQ(std::ranges::count(blueprint.placements, bell, &levels::EntityPlacement::kind), 1) << seed;
        const Cell prize = std::ranges::find(blueprint.placements, bell, &levels::EntityPlacement::kind)->cell;
        const auto flood_from_prize = [&](bool through_doors) {
            return DistanceMap{blueprint.terrain.size(), prize, [&](Cell cell) {
                                   const Terrain& terrain = catalog[blueprint.terrain[cell]];
                                   return terrain.solid || (terrain.opaque && !through_doors)
                                              ? DistanceMap::impassable
                                              : 1;
                               }};
        };
        EXPECT_TRUE(flood_from_prize(true).reaches(blueprint.arrival)) << seed;
        const DistanceMap inside = flood_from_prize(false);
        int cells = 0;
        for (const Cell cell : CellRect::around(prize, 3)) {
            cells += inside.reaches(cell) ? 1 : 0;
            if (distance_squared(cell, prize) == 5 &&
                blueprint.terrain.at(cell) == catalog.all<Terrain>().find("door")) {
                door_offsets.insert(cell - prize);
            }
        }
        EXPECT_EQ(cells, 3) << seed;
    }
    EXPECT_EQ(door_offsets.size(), 8U);
}

TEST(GeneratedLevels, DependOnlyOnSeedAndDepth) {
    EXPECT_TRUE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                levels::generate_level(base_catalog(), 5, 2).terrain);
    EXPECT_FALSE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                 levels::generate_level(base_catalog(), 6, 2).terrain);
    EXPECT_FALSE(levels::generate_level(base_catalog(), 5, 2).terrain ==
                 levels::generate_level(base_catalog(), 5, 1).terrain);
}

} // namespace
} // namespace game::test

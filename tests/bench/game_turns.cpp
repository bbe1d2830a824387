// Times field of view, distance maps, whole turns and level generation. The first three are compared with the
// libtcod library on the same maps, if it is installed.

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"
#include "game/model/shadowcast.hpp"
#include "game/run/run.hpp"
#include "tests/bench/ecs_benchmark.hpp"
#include "tests/bench/game_benchmarks.hpp"

#include <fmt/format.h>

#include <fstream>

#ifdef WITH_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

namespace bench {
namespace {

using game::Cell;
using game::Grid;

/// The benchmark uses one generated level from each depth. The last depth is left out, because it is hand-made.
constexpr int map_count = 12;
constexpr int rounds = 9;

/// A level reduced to the data that field of view and pathfinding need.
struct BenchmarkMap {
    Grid<std::uint8_t> opaque;
    /// The cost of entering each cell: 1, or 0 if the cell is impassable.
    Grid<std::uint8_t> cost;
    /// Twenty random cells from which field of view and distances are computed.
    std::vector<Cell> origins;
};

BenchmarkMap generate_map(const game::Catalog& catalog, int depth) {
    const game::levels::LevelBlueprint blueprint = game::levels::generate_level(catalog, 1, depth);
    BenchmarkMap map{
        Grid<std::uint8_t>{blueprint.terrain.size()}, Grid<std::uint8_t>{blueprint.terrain.size()}, {}};
    for (const Cell cell : blueprint.terrain.cells()) {
        const game::Terrain& terrain = catalog[blueprint.terrain[cell]];
        map.opaque[cell] = terrain.opaque ? 1 : 0;
        map.cost[cell] = terrain.solid || terrain.chasm ? 0 : 1;
    }
    const game::DistanceMap distances{map.cost.size(), blueprint.arrival,
                                      [&](Cell cell) { return map.cost[cell]; }};
    for (const Cell cell : map.cost.cells()) {
        if (distances.reaches(cell) && map.opaque[cell] == 0) {
            map.origins.push_back(cell);
        }
    }
    game::Random{1}.shuffle(map.origins);
    map.origins.resize(20);
    return map;
}

/// The mean time of one call of an algorithm, and the mean number of cells that the call reached.
struct AlgorithmTiming {
    double seconds = 0;
    double cells = 0;

    void add(const BenchmarkMap& map, auto work, auto count) {
        BestTimeStopwatch stopwatch{1};
        for (int round = 0; round < rounds; ++round) {
            stopwatch.time_once([&] { std::ranges::for_each(map.origins, work); });
        }
        seconds += stopwatch.best_seconds / static_cast<double>(map.origins.size() * map_count);
        for (const Cell cell : map.cost.cells()) {
            cells += map.cost[cell] != 0 && count(cell) ? 1.0 / map_count : 0;
        }
    }
};

struct LibraryTimings {
    AlgorithmTiming sight;
    AlgorithmTiming distances;
};

void time_ours(const BenchmarkMap& map, LibraryTimings& timings) {
    const Cell size = map.cost.size();
    Grid<std::uint8_t> seen{size};
    timings.sight.add(
        map,
        [&](Cell origin) {
            seen.fill(0);
            game::shadowcast(map.opaque, origin, size.x + size.y, [&](Cell cell) { seen[cell] = 1; });
        },
        [&](Cell cell) { return seen[cell] != 0; });
    std::optional<game::DistanceMap> distances;
    timings.distances.add(
        map, [&](Cell from) { distances.emplace(size, from, [&](Cell cell) { return map.cost[cell]; }); },
        [&](Cell cell) { return distances->reaches(cell); });
}

void time_libtcod([[maybe_unused]] const BenchmarkMap& map, [[maybe_unused]] LibraryTimings& timings) {
#ifdef WITH_LIBTCOD
    TCOD_Map* theirs = TCOD_map_new(map.cost.size().x, map.cost.size().y);
    for (const Cell cell : map.cost.cells()) {
        TCOD_map_set_properties(theirs, cell.x, cell.y, map.opaque[cell] == 0, map.cost[cell] != 0);
    }
    timings.sight.add(
        map,
        [&](Cell origin) { TCOD_map_compute_fov(theirs, origin.x, origin.y, 0, true, FOV_SYMMETRIC_SHADOWCAST); },
        [&](Cell cell) { return TCOD_map_is_in_fov(theirs, cell.x, cell.y); });
    TCOD_dijkstra_t distances = TCOD_dijkstra_new(theirs, 1.0F);
    timings.distances.add(
        map, [&](Cell from) { TCOD_dijkstra_compute(distances, from.x, from.y); },
        [&](Cell cell) { return TCOD_dijkstra_get_distance(distances, cell.x, cell.y) >= 0; });
    TCOD_dijkstra_delete(distances);
    TCOD_map_delete(theirs);
#endif
}

/// Returns the mean seconds per turn, over 200 turns on each benchmark map. The player walks around with the
/// lantern open and cannot die. The monsters are rats that start awake, and 19 wall lamps add more light sources.
double time_turn_with_monsters(int monsters) {
    constexpr int turns = 200;
    const game::content::LoadedContent base = load_mods({});
    std::ofstream file{scratch_folder() / "crowd.toml"};
    file << "[mod]\nid = 'crowd'\n[patch.entity.lamplighter]\nhealth.max = 99999\n[patch.entity.rat]\nhealth.max = "
            "99999\n";
    for (int depth = 1; depth <= map_count; ++depth) {
        const BenchmarkMap map = generate_map(base.catalog, depth);
        Grid<char> glyphs{map.cost.size(), '#'};
        std::vector<Cell> floor;
        const game::DistanceMap distances{map.cost.size(), map.origins.front(),
                                          [&](Cell cell) { return map.cost[cell]; }};
        for (const Cell cell : glyphs.cells()) {
            glyphs[cell] = map.cost[cell] != 0     ? (map.opaque[cell] != 0 ? '+' : '.')
                           : map.opaque[cell] != 0 ? '#'
                                                   : '=';
            if (glyphs[cell] == '.' && distances.reaches(cell)) {
                floor.push_back(cell);
            }
        }
        game::Random{2}.shuffle(floor);
        const std::string entity_glyphs =
            "@" + std::string(19, '*') + std::string(static_cast<std::size_t>(monsters), 'r');
        for (std::size_t n = 0; n < entity_glyphs.size(); ++n) {
            glyphs[floor.at(n)] = entity_glyphs[n];
        }
        file << fmt::format("[level.map_{}]\nlegend = {{ r = 'rat', '*' = 'sconce' }}\nmap = '''", depth);
        for (const Cell cell : glyphs.cells()) {
            file << (cell.x == 0 ? "\n" : "") << glyphs[cell];
        }
        file << "\n'''\n";
    }
    file.close();
    const game::Catalog catalog = load_mods({(scratch_folder() / "crowd.toml").string()}).catalog;
    double seconds = 0;
    for (int depth = 1; depth <= map_count; ++depth) {
        BestTimeStopwatch stopwatch{1};
        for (int round = 0; round < 3; ++round) {
            game::Run run{catalog,
                          {.seed = 1, .level = catalog.all<game::DrawnLevel>().find(fmt::format("map_{}", depth))}};
            game::Random random{3};
            stopwatch.time_once([&] {
                for (Cell direction = game::east; run.perception().turn < turns;) {
                    direction = run.submit(game::command::Move{direction}).refusal
                                    ? random.pick(game::compass_directions)
                                    : direction;
                }
            });
        }
        seconds += stopwatch.best_seconds / (turns * map_count);
    }
    return seconds;
}

} // namespace

void time_turns() {
    const game::Catalog catalog = load_mods({}).catalog;
    LibraryTimings ours;
    LibraryTimings theirs;
    for (int depth = 1; depth <= map_count; ++depth) {
        const BenchmarkMap map = generate_map(catalog, depth);
        time_ours(map, ours);
        time_libtcod(map, theirs);
    }
    if (theirs.sight.seconds == 0) {
        fmt::print("libtcod was not found, so there are no ratios to it; see docs/benchmarks.md\n");
    }
    for (const auto& [name, part] :
         {std::pair{"sight", &LibraryTimings::sight}, {"a distance map", &LibraryTimings::distances}}) {
        fmt::print("{:<15}{:7.2f} us for {:.0f} cells, libtcod {:7.2f} us for {:.0f}: {:.2f} times as fast\n", name,
                   (ours.*part).seconds * 1e6, (ours.*part).cells, (theirs.*part).seconds * 1e6,
                   (theirs.*part).cells, (theirs.*part).seconds / (ours.*part).seconds);
    }
    const double few = time_turn_with_monsters(30);
    const double many = time_turn_with_monsters(300);
    fmt::print("a turn with 30 monsters and 20 lights {:.1f} us: {:.2f} of one of its distance maps\n", few * 1e6,
               few / theirs.distances.seconds);
    fmt::print("a turn with 300 monsters {:.1f} us: {:.1f} times as much\n", many * 1e6, many / few);
}

void time_level_generation() {
    constexpr int seeds = 100;
    const game::Catalog catalog = load_mods({}).catalog;
    for (const game::Ref<game::Region> region : catalog.all<game::Region>().refs()) {
        const game::IntRange depths = catalog[region].depths;
        BestTimeStopwatch stopwatch{1};
        for (int round = 0; round < 3; ++round) {
            stopwatch.time_once([&] {
                for (int seed = 0; seed < seeds; ++seed) {
                    game::levels::generate_level(catalog, static_cast<std::uint64_t>(seed),
                                                 depths.min + seed % (depths.max - depths.min + 1));
                }
            });
        }
        fmt::print("a level of {:<20}{:6.2f} ms\n", catalog[region].name, stopwatch.best_seconds * 1e3 / seeds);
    }
}

} // namespace bench

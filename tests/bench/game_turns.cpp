// Times field of view, distance maps, whole turns and level generation. The first three are compared with the
// libtcod library on the same maps, if it is installed.

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"
#include "game/model/shadowcast.hpp"
#include "game/run/run.hpp"
#include "tests/bench/ecs_benchmark.hpp"
#include "tests/bench/game_benchmarks.hpp"

#include <fmt/format.h>

#include <cmath>
#include <fstream>

#ifdef WITH_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

namespace bench {
namespace {

using game::Cell;
using game::Grid;

#ifdef WITH_LIBTCOD
constexpr bool has_libtcod = true;
#else
constexpr bool has_libtcod = false;
#endif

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

/// The timing of one algorithm over all the maps, and its results, which are used to compare the two libraries.
struct AlgorithmTiming {
    /// The result for a cell that the algorithm did not see or did not reach.
    static constexpr int not_reached = -1;

    /// The mean time of one call.
    double seconds = 0;
    /// The mean number of cells that one call reached.
    double cells = 0;
    /// The result for each origin and each cell of the most recently measured map.
    std::vector<int> results;

    /// Times `work(origin)` for each origin of the map. Then repeats the calls without timing them, to record
    /// `result_at(origin, cell)` for every cell.
    void measure(const BenchmarkMap& map, auto work, auto result_at) {
        BestTimeStopwatch stopwatch{1};
        for (int round = 0; round < rounds; ++round) {
            stopwatch.time_once([&] { std::ranges::for_each(map.origins, work); });
        }
        const auto calls = static_cast<double>(map.origins.size() * map_count);
        seconds += stopwatch.best_seconds / calls;
        results.clear();
        for (const Cell origin : map.origins) {
            work(origin);
            for (const Cell cell : map.cost.cells()) {
                results.push_back(result_at(origin, cell));
            }
        }
        cells += static_cast<double>(count_reached()) / calls;
    }

    [[nodiscard]] std::ptrdiff_t count_reached() const {
        return std::ssize(results) - std::ranges::count(results, not_reached);
    }
};

/// Throws if our algorithm and libtcod's gave different results, because their times are then not comparable.
void require_same_results(std::string_view algorithm, int depth, const AlgorithmTiming& ours,
                          const AlgorithmTiming& theirs) {
    if (ours.results != theirs.results) {
        throw std::runtime_error{fmt::format(
            "our {} differs from libtcod's on the map of depth {}, so the times are not comparable: from all "
            "origins, ours reached {} cells and libtcod's reached {}{}",
            algorithm, depth, ours.count_reached(), theirs.count_reached(),
            ours.count_reached() == theirs.count_reached() ? ", but the cells or their distances differ" : "")};
    }
}

/// Returns true if the line between two cell centres exactly touches the edge of an opaque cell.
bool grazes_a_wall(const BenchmarkMap& map, Cell from, Cell to) {
    const Cell offset = to - from;
    const Cell step_x{offset.x < 0 ? -1 : 1, 0};
    const Cell step_y{0, offset.y < 0 ? -1 : 1};
    const bool is_steep = std::abs(offset.y) > std::abs(offset.x);
    const Cell forward = is_steep ? step_y : step_x;
    const Cell sideways = is_steep ? step_x : step_y;
    const int rows = std::abs(is_steep ? offset.y : offset.x);
    const int columns = std::abs(is_steep ? offset.x : offset.y);
    bool touches = false;
    for (int row = 1; row < rows; ++row) {
        // Look only at the rows of the map in which the line of sight passes exactly between two neighbouring
        // cells.
        if (2 * (row * columns % rows) == rows) {
            const Cell cell = from + forward * row + sideways * (row * columns / rows);
            touches = touches || map.opaque[cell] != 0 || map.opaque[cell + sideways] != 0;
        }
    }
    return touches;
}

/// Returns the field-of-view result to compare for one cell. The libraries decide differently where a line of sight
/// exactly touches a wall. No option changes that, so those few cells count as not seen.
int sight_result(const BenchmarkMap& map, Cell origin, Cell cell, bool is_seen) {
    return is_seen && !grazes_a_wall(map, origin, cell) ? 1 : AlgorithmTiming::not_reached;
}

struct FovAndPathTimings {
    AlgorithmTiming sight;
    AlgorithmTiming distances;
};

void time_ours(const BenchmarkMap& map, FovAndPathTimings& timings) {
    const Cell size = map.cost.size();
    // Both fields of view leave out opaque cells, because the libraries use different rules for them: libtcod can
    // include a wall that is only partly visible, while ours requires the centre of the wall to be visible.
    Grid<std::uint8_t> seen{size};
    timings.sight.measure(
        map,
        [&](Cell origin) {
            seen.fill(0);
            game::shadowcast(map.opaque, origin, size.x + size.y,
                             [&](Cell cell) { seen[cell] = map.opaque[cell] == 0 ? 1 : 0; });
        },
        [&](Cell origin, Cell cell) { return sight_result(map, origin, cell, seen[cell] != 0); });
    std::optional<game::DistanceMap> distances;
    timings.distances.measure(
        map, [&](Cell from) { distances.emplace(size, from, [&](Cell cell) { return map.cost[cell]; }); },
        [&](Cell /*origin*/, Cell cell) {
            return distances->reaches(cell) ? (*distances)[cell] : AlgorithmTiming::not_reached;
        });
}

void time_libtcod([[maybe_unused]] const BenchmarkMap& map, [[maybe_unused]] FovAndPathTimings& timings) {
#ifdef WITH_LIBTCOD
    TCOD_Map* theirs = TCOD_map_new(map.cost.size().x, map.cost.size().y);
    for (const Cell cell : map.cost.cells()) {
        TCOD_map_set_properties(theirs, cell.x, cell.y, map.opaque[cell] == 0, map.cost[cell] != 0);
    }
    timings.sight.measure(
        map,
        [&](Cell origin) {
            TCOD_map_compute_fov(theirs, origin.x, origin.y, 0, /*light_walls=*/false, FOV_SYMMETRIC_SHADOWCAST);
        },
        [&](Cell origin, Cell cell) {
            return sight_result(map, origin, cell, TCOD_map_is_in_fov(theirs, cell.x, cell.y));
        });
    TCOD_dijkstra_t distances = TCOD_dijkstra_new(theirs, 1.0F);
    timings.distances.measure(
        map, [&](Cell from) { TCOD_dijkstra_compute(distances, from.x, from.y); },
        [&](Cell /*origin*/, Cell cell) {
            const float distance = TCOD_dijkstra_get_distance(distances, cell.x, cell.y);
            return distance >= 0 ? static_cast<int>(std::lround(distance)) : AlgorithmTiming::not_reached;
        });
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
            game::Run run{
                catalog,
                {.seed = 1, .level = catalog.all<game::HandMadeLevel>().find(fmt::format("map_{}", depth))}};
            game::Random random{3};
            stopwatch.time_once([&] {
                for (Cell direction = game::compass::east; run.perception().turn < turns;) {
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
    FovAndPathTimings ours;
    FovAndPathTimings theirs;
    for (int depth = 1; depth <= map_count; ++depth) {
        const BenchmarkMap map = generate_map(catalog, depth);
        time_ours(map, ours);
        time_libtcod(map, theirs);
        if (has_libtcod) {
            require_same_results("field of view", depth, ours.sight, theirs.sight);
            require_same_results("distance map", depth, ours.distances, theirs.distances);
        }
    }
    if (!has_libtcod) {
        fmt::print("libtcod was not found, so there are no ratios to it; see docs/benchmarks.md\n");
    }
    for (const auto& [name, part] :
         {std::pair{"sight", &FovAndPathTimings::sight}, {"a distance map", &FovAndPathTimings::distances}}) {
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
                    const game::Place place{region, depths.min + seed % (depths.max - depths.min + 1)};
                    const auto run_seed = static_cast<std::uint64_t>(seed);
                    game::levels::generate_level(catalog, run_seed, place,
                                                 game::evaluator_without_run(run_seed, place));
                }
            });
        }
        fmt::print("a level of {:<24}{:6.2f} ms\n", catalog[region].name, stopwatch.best_seconds * 1e3 / seeds);
    }
}

} // namespace bench

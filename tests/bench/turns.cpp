// What sight, a distance map, a turn and a level cost; the first three beside libtcod, on the same maps.

#include "game/levels/level_generator.hpp"
#include "game/model/distance_map.hpp"
#include "game/model/shadowcast.hpp"
#include "game/run/run.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/game.hpp"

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

/// One generated level from each depth, but for the last, which is drawn.
constexpr int map_count = 12;
constexpr int rounds = 9;

struct Map {
    Grid<std::uint8_t> opaque;
    /// One to enter, or none if it cannot be.
    Grid<std::uint8_t> cost;
    /// Twenty cells to look and measure from.
    std::vector<Cell> origins;
};

Map map_of(const game::Catalog& catalog, int depth) {
    const game::levels::LevelBlueprint plan = game::levels::generate_level(catalog, 1, depth);
    Map map{Grid<std::uint8_t>{plan.terrain.size()}, Grid<std::uint8_t>{plan.terrain.size()}, {}};
    for (const Cell cell : plan.terrain.cells()) {
        const game::Terrain& terrain = catalog[plan.terrain[cell]];
        map.opaque[cell] = terrain.opaque ? 1 : 0;
        map.cost[cell] = terrain.solid || terrain.chasm ? 0 : 1;
    }
    const game::DistanceMap ways{map.cost.size(), plan.arrival, [&](Cell cell) { return map.cost[cell]; }};
    for (const Cell cell : map.cost.cells()) {
        if (ways.reaches(cell) && map.opaque[cell] == 0) {
            map.origins.push_back(cell);
        }
    }
    game::Random{1}.shuffle(map.origins);
    map.origins.resize(20);
    return map;
}

/// Seconds for one, and the cells that it came to, by which the two sides are seen to do the same work.
struct Effort {
    double seconds = 0;
    double cells = 0;

    void add(const Map& map, auto work, auto count) {
        Stopwatch watch{1};
        for (int round = 0; round < rounds; ++round) {
            watch.once([&] { std::ranges::for_each(map.origins, work); });
        }
        seconds += watch.best / static_cast<double>(map.origins.size() * map_count);
        for (const Cell cell : map.cost.cells()) {
            cells += map.cost[cell] != 0 && count(cell) ? 1.0 / map_count : 0;
        }
    }
};

struct Side {
    Effort sight;
    Effort distances;
};

void try_ours(const Map& map, Side& side) {
    const Cell size = map.cost.size();
    Grid<std::uint8_t> seen{size};
    side.sight.add(
        map,
        [&](Cell eye) {
            seen.fill(0);
            game::shadowcast(map.opaque, eye, size.x + size.y, [&](Cell cell) { seen[cell] = 1; });
        },
        [&](Cell cell) { return seen[cell] != 0; });
    std::optional<game::DistanceMap> ways;
    side.distances.add(
        map, [&](Cell from) { ways.emplace(size, from, [&](Cell cell) { return map.cost[cell]; }); },
        [&](Cell cell) { return ways->reaches(cell); });
}

void try_libtcod([[maybe_unused]] const Map& map, [[maybe_unused]] Side& side) {
#ifdef WITH_LIBTCOD
    TCOD_Map* theirs = TCOD_map_new(map.cost.size().x, map.cost.size().y);
    for (const Cell cell : map.cost.cells()) {
        TCOD_map_set_properties(theirs, cell.x, cell.y, map.opaque[cell] == 0, map.cost[cell] != 0);
    }
    side.sight.add(
        map, [&](Cell eye) { TCOD_map_compute_fov(theirs, eye.x, eye.y, 0, true, FOV_SYMMETRIC_SHADOWCAST); },
        [&](Cell cell) { return TCOD_map_is_in_fov(theirs, cell.x, cell.y); });
    TCOD_dijkstra_t ways = TCOD_dijkstra_new(theirs, 1.0F);
    side.distances.add(
        map, [&](Cell from) { TCOD_dijkstra_compute(ways, from.x, from.y); },
        [&](Cell cell) { return TCOD_dijkstra_get_distance(ways, cell.x, cell.y) >= 0; });
    TCOD_dijkstra_delete(ways);
    TCOD_map_delete(theirs);
#endif
}

/// The mean of 200 turns on each of those maps, in which the player walks about with the lantern open and cannot
/// die. The monsters are rats, all awake at the start, and the lights are sconces.
double turn_with(int monsters) {
    constexpr int turns = 200;
    const game::content::LoadedContent base = load({});
    std::ofstream file{scratch() / "crowd.toml"};
    file << "[mod]\nid = 'crowd'\n[patch.entity.lamplighter]\nhealth.max = 99999\n[patch.entity.rat]\nhealth.max = "
            "99999\n";
    for (int depth = 1; depth <= map_count; ++depth) {
        const Map map = map_of(base.catalog, depth);
        Grid<char> glyphs{map.cost.size(), '#'};
        std::vector<Cell> floor;
        const game::DistanceMap ways{map.cost.size(), map.origins.front(),
                                     [&](Cell cell) { return map.cost[cell]; }};
        for (const Cell cell : glyphs.cells()) {
            glyphs[cell] = map.cost[cell] != 0     ? (map.opaque[cell] != 0 ? '+' : '.')
                           : map.opaque[cell] != 0 ? '#'
                                                   : '=';
            if (glyphs[cell] == '.' && ways.reaches(cell)) {
                floor.push_back(cell);
            }
        }
        game::Random{2}.shuffle(floor);
        const std::string cast = "@" + std::string(19, '*') + std::string(static_cast<std::size_t>(monsters), 'r');
        for (std::size_t n = 0; n < cast.size(); ++n) {
            glyphs[floor.at(n)] = cast[n];
        }
        file << fmt::format("[level.map_{}]\nlegend = {{ r = 'rat', '*' = 'sconce' }}\nmap = '''", depth);
        for (const Cell cell : glyphs.cells()) {
            file << (cell.x == 0 ? "\n" : "") << glyphs[cell];
        }
        file << "\n'''\n";
    }
    file.close();
    const game::Catalog catalog = load({(scratch() / "crowd.toml").string()}).catalog;
    double seconds = 0;
    for (int depth = 1; depth <= map_count; ++depth) {
        Stopwatch watch{1};
        for (int round = 0; round < 3; ++round) {
            game::Run run{catalog,
                          {.seed = 1, .level = catalog.all<game::DrawnLevel>().find(fmt::format("map_{}", depth))}};
            game::Random feet{3};
            watch.once([&] {
                for (Cell way = game::east; run.perception().turn < turns;) {
                    way = run.submit(game::command::Move{way}).refusal ? feet.pick(game::compass_directions) : way;
                }
            });
        }
        seconds += watch.best / (turns * map_count);
    }
    return seconds;
}

} // namespace

void turns() {
    const game::Catalog catalog = load({}).catalog;
    Side ours;
    Side theirs;
    for (int depth = 1; depth <= map_count; ++depth) {
        const Map map = map_of(catalog, depth);
        try_ours(map, ours);
        try_libtcod(map, theirs);
    }
    if (theirs.sight.seconds == 0) {
        fmt::print("libtcod was not found, so there are no ratios to it; see docs/benchmarks.md\n");
    }
    for (const auto& [name, part] : {std::pair{"sight", &Side::sight}, {"a distance map", &Side::distances}}) {
        fmt::print("{:<15}{:7.2f} us for {:.0f} cells, libtcod {:7.2f} us for {:.0f}: {:.2f} times as fast\n", name,
                   (ours.*part).seconds * 1e6, (ours.*part).cells, (theirs.*part).seconds * 1e6,
                   (theirs.*part).cells, (theirs.*part).seconds / (ours.*part).seconds);
    }
    const double few = turn_with(30);
    const double many = turn_with(300);
    fmt::print("a turn with 30 monsters and 20 lights {:.1f} us: {:.2f} of one of its distance maps\n", few * 1e6,
               few / theirs.distances.seconds);
    fmt::print("a turn with 300 monsters {:.1f} us: {:.1f} times as much\n", many * 1e6, many / few);
}

void levels() {
    constexpr int seeds = 100;
    const game::Catalog catalog = load({}).catalog;
    for (const game::Ref<game::Region> region : catalog.all<game::Region>().refs()) {
        const game::IntRange span = catalog[region].depths;
        Stopwatch watch{1};
        for (int round = 0; round < 3; ++round) {
            watch.once([&] {
                for (int seed = 0; seed < seeds; ++seed) {
                    game::levels::generate_level(catalog, static_cast<std::uint64_t>(seed),
                                                 span.min + seed % (span.max - span.min + 1));
                }
            });
        }
        fmt::print("a level of {:<20}{:6.2f} ms\n", catalog[region].name, watch.best * 1e3 / seeds);
    }
}

} // namespace bench

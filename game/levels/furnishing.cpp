#include "game/levels/site.hpp"

namespace game::levels {
namespace {

using step::Where;

/// Monsters start at least this many moves from the arrival.
constexpr int breathing_room = 8;

bool is_bare(const Site& site, Cell cell) {
    return site.is_open(cell) && site.plan.terrain[cell] == site.region.floor && !site.taken[cell];
}

/// Whether every way through the cell has a way round: its open neighbours form one unbroken arc,
/// and it crowds no doorway, nothing else that blocks, and not the arrival.
bool can_block(const Site& site, Cell cell) {
    int arcs = 0;
    for (const Cell way : compass) {
        const Cell beside = cell + way;
        if (std::ranges::find(site.doorways, beside) != site.doorways.end() || site.blocked.at(beside) ||
            beside == site.plan.arrival) {
            return false;
        }
        arcs += site.is_open(beside) && !site.is_open(cell + turned(way, 1)) ? 1 : 0;
    }
    return arcs <= 1;
}

/// Puts either or both in the cell, unless that would cut off a way.
bool put(Site& site, Cell cell, Ref<Prototype> kind, Ref<Terrain> terrain = {}) {
    const bool blocks = (kind && bars_the_way(site.catalog[kind])) || (terrain && !site.catalog[terrain].is_firm());
    if (!site.is_open(cell) || site.taken[cell] || (blocks && !can_block(site, cell))) {
        return false;
    }
    if (terrain) {
        site.plan.terrain[cell] = terrain;
    }
    if (kind) {
        site.plan.placements.push_back(site.settle(kind, cell));
    }
    site.taken[cell] = true;
    return true;
}

std::vector<Cell> room_cells(Site& site) {
    std::vector<Cell> cells;
    for (const Site::Room& room : site.rooms) {
        cells.insert(cells.end(), room.cells.begin(), room.cells.end());
    }
    site.random.shuffle(cells);
    return cells;
}

/// The cells of all rooms: those of the best room first, each from its middle outwards.
template <class Merit>
std::vector<Cell> by_room(const Site& site, Merit merit) {
    std::vector<std::pair<int, const Site::Room*>> rooms;
    std::ranges::transform(site.rooms, std::back_inserter(rooms), [&](const Site::Room& room) {
        return std::pair{-static_cast<int>(merit(room)), &room};
    });
    std::ranges::sort(rooms);
    std::vector<Cell> cells;
    for (const auto& [rank, room] : rooms) {
        const auto first = cells.insert(cells.end(), room->cells.begin(), room->cells.end());
        std::ranges::sort(first, cells.end(), {}, [middle = room->area.centre()](Cell cell) {
            return std::pair{distance_squared(cell, middle), cell};
        });
    }
    return cells;
}

/// Cells that suit, best first.
std::vector<Cell> candidates(Site& site, Where where) {
    if (where == Where::far) {
        const Distances distances = site.distances_from(site.plan.arrival);
        return by_room(site, [&](const Site::Room& room) {
            int furthest = 0;
            for (const Cell cell : room.cells) {
                furthest = distances.reaches(cell) ? std::max(furthest, distances[cell]) : furthest;
            }
            return furthest;
        });
    }
    if (where == Where::hall) {
        return by_room(
            site, [&](const Site::Room& room) { return site.taken[room.area.centre()] ? 0 : room.cells.size(); });
    }
    std::vector<Cell> cells = room_cells(site);
    std::erase_if(cells, [&](Cell cell) {
        const auto rock = [&](Cell way) { return site.is_rock(cell + way); };
        const bool suits = where == Where::open
                               ? std::ranges::all_of(compass, [&](Cell way) { return site.is_open(cell + way); })
                           : where == Where::by_wall    ? std::ranges::any_of(sides, rock)
                           : where == Where::under_wall ? rock(north) && rock(north + east) && rock(north + west)
                                                        : true;
        return !suits || site.catalog[site.plan.terrain[cell]].wet;
    });
    return cells;
}

Ref<Prototype> draw_lot(Site& site, const step::Place& step) {
    return step.table ? draw_from(site.catalog.all<Lottery>(), step.table, site.random) : step.entity;
}

/// Two rows that mirror each other, a cell in from the room's long walls.
void build_colonnades(Site& site, const step::Place& step) {
    std::vector<Site::Room> rooms = site.rooms;
    std::erase_if(rooms, [](const Site::Room& room) {
        const Cell size = room.area.size;
        return size.x < 6 || size.y < 5 || std::ssize(room.cells) != size.x * size.y;
    });
    site.random.shuffle(rooms);
    rooms.resize(std::min(rooms.size(), static_cast<std::size_t>(site.random.in(step.count))));
    for (const Site::Room& room : rooms) {
        const auto [corner, size] = room.area;
        for (int inset = 1; 2 * inset + 2 < size.x; inset += 3) {
            for (const int x : {inset, size.x - 1 - inset}) {
                put(site, corner + Cell{x, 1}, draw_lot(site, step), step.terrain);
                put(site, corner + Cell{x, size.y - 2}, draw_lot(site, step), step.terrain);
            }
        }
    }
}

/// From the table; or with none, one of the entities that may spawn at this depth and are `wanted`.
template <class Wanted>
Ref<Prototype> draw_lot(Site& site, Ref<Lottery> table, Wanted wanted) {
    if (table) {
        return draw_from(site.catalog.all<Lottery>(), table, site.random);
    }
    Draw<Ref<Prototype>> draw{site.random};
    for (const Ref<Prototype> kind : site.catalog.all<Prototype>().refs()) {
        if (const Prototype& thing = site.catalog[kind];
            thing.spawn && thing.spawn->depths.contains(site.depth) && wanted(thing)) {
            draw.offer(kind, thing.spawn->weight);
        }
    }
    return draw.drawn();
}

bool can_afford_group(Site& site) {
    return site.spend(site.area() + std::ssize(site.catalog.all<Prototype>().refs()));
}

/// Puts a group on and around the first of the cells that is free and suits.
void put_group(Site& site, Ref<Prototype> kind, const std::vector<Cell>& cells, auto suits) {
    constexpr int spread = 3;
    const auto is_fit = [&](Cell cell) {
        return site.can_change(cell) && !site.taken[cell] && !site.blocked[cell] && suits(cell);
    };
    const auto first = std::ranges::find_if(cells, is_fit);
    if (!kind || first == cells.end()) {
        return;
    }
    int left = site.random.in(site.catalog[kind].spawn.value_or(Spawning{}).group);
    const auto cost = [&](Cell cell) {
        return site.catalog[site.plan.terrain[cell]].solid ? Distances::barred : 1;
    };
    const Distances around{site.plan.terrain.size(), {&*first, 1}, cost, [&](Cell cell, int away) {
                               if (is_fit(cell) && (!bars_the_way(site.catalog[kind]) || can_block(site, cell))) {
                                   site.plan.placements.push_back(site.settle(kind, cell));
                                   --left;
                               }
                               return left == 0 || away > spread;
                           }};
}

} // namespace

void take(Site& site, const step::Patches& step) {
    const std::vector<Cell> seeds = room_cells(site);
    for (int patches = seeds.empty() ? 0 : site.random.in(step.count); patches > 0; --patches) {
        std::vector<Cell> rim{site.random.pick(seeds)};
        for (int left = site.random.in(step.size);
             left > 0 && !rim.empty() && site.spend(std::ssize(site.doorways) + 8);) {
            // Older cells of the rim go first more often, which keeps the patch round.
            const auto next = rim.begin() + site.random.below((static_cast<int>(rim.size()) + 1) / 2);
            const Cell cell = *next;
            rim.erase(next);
            if (is_bare(site, cell) && std::ranges::find(site.doorways, cell) == site.doorways.end() &&
                (!step.entity || distance(cell, site.plan.arrival) >= breathing_room) &&
                put(site, cell, step.entity, step.terrain)) {
                site.taken[cell] = static_cast<bool>(step.entity);
                --left;
                for (const Cell side : sides) {
                    rim.push_back(cell + side);
                }
            }
        }
    }
}

void take(Site& site, const step::Place& step) {
    if (step.where == Where::colonnade) {
        build_colonnades(site, step);
        return;
    }
    const int wanted = site.random.in(step.count);
    std::vector<Cell> placed;
    for (const Cell cell : candidates(site, step.where)) {
        const auto crowds = [&](Cell other) { return distance(cell, other) < step.apart; };
        if (std::ssize(placed) == wanted || !site.spend(std::ssize(placed) + std::ssize(site.doorways))) {
            break;
        }
        if (std::ranges::none_of(placed, crowds) && put(site, cell, draw_lot(site, step), step.terrain)) {
            placed.push_back(cell);
        }
    }
}

void take(Site& site, const step::Creatures& step) {
    const Catalog& catalog = site.catalog;
    const Distances distances = site.distances_from(site.plan.arrival);
    const std::vector<Cell> dry = candidates(site, Where::anywhere);
    std::vector<Cell> all;
    for (const Cell cell : site.plan.terrain.cells()) {
        all.push_back(cell);
    }
    site.random.shuffle(all);
    constexpr int most = 999;
    for (int groups =
             std::min(most, site.random.in(step.count) + step.per_depth * (site.depth - site.region.depths.min));
         groups > 0 && can_afford_group(site); --groups) {
        const Ref<Prototype> kind =
            draw_lot(site, step.table, [](const Prototype& thing) { return !thing.find<Item>(); });
        const auto& mind = kind ? catalog[kind].mind : std::nullopt;
        const std::span<const Ref<Terrain>> home =
            mind ? std::span{mind->keeps_to} : std::span<const Ref<Terrain>>{};
        put_group(site, kind, home.empty() ? dry : all, [&](Cell cell) {
            return distances[cell] >= breathing_room &&
                   distance(cell, site.plan.arrival) > breathing_room / 2 + 1 &&
                   (home.empty() ? site.is_open(cell) : std::ranges::count(home, site.plan.terrain[cell]) > 0);
        });
    }
}

void take(Site& site, const step::Items& step) {
    const std::vector<Cell> cells = candidates(site, Where::anywhere);
    const auto wanted = [&](const Prototype& thing) {
        return thing.find<Item>() && (!step.tag || thing.is(step.tag.word));
    };
    for (int left = site.random.in(step.count); left > 0 && can_afford_group(site); --left) {
        put_group(site, draw_lot(site, step.table, wanted), cells, [&](Cell cell) { return site.is_open(cell); });
    }
}

} // namespace game::levels

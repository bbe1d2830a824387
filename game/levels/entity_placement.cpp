// The generator steps that fill a level with terrain patches, features, creatures and items.

#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

using step::PlacementRule;

/// Monsters are placed at least this many moves from the player's starting cell.
constexpr int min_spawn_distance = 8;

bool is_bare_floor(const LevelDraft& draft, Cell cell) {
    return draft.is_open(cell) && draft.blueprint.terrain[cell] == draft.region.floor && !draft.occupied[cell];
}

/// True if an obstacle can be placed in the cell without cutting off any path. The cell's open neighbors must form
/// one unbroken arc, and no neighbor may be a doorway, another obstacle or the player's starting cell.
bool can_block(const LevelDraft& draft, Cell cell) {
    int arcs = 0;
    for (const Cell direction : compass_directions) {
        const Cell neighbor = cell + direction;
        if (std::ranges::find(draft.doorways, neighbor) != draft.doorways.end() || draft.blocked.at(neighbor) ||
            neighbor == draft.blueprint.arrival) {
            return false;
        }
        arcs += draft.is_open(neighbor) && !draft.is_open(cell + rotated(direction, 1)) ? 1 : 0;
    }
    return arcs <= 1;
}

/// True unless the entity is large, and the other cells that it would cover are not all open and unused. A large
/// obstacle also needs open ground all around it, so that it cuts off no path.
bool has_room_for(const LevelDraft& draft, Ref<Prototype> kind, Cell corner) {
    if (!kind || draft.catalog[kind].size() == 1) {
        return true;
    }
    for (const Cell cell :
         CellRect::square(corner, draft.catalog[kind].size()).grown(is_obstacle(draft.catalog[kind]) ? 1 : 0)) {
        if (!draft.is_open(cell) || draft.occupied[cell]) {
            return false;
        }
    }
    return true;
}

/// Places an entity, a terrain or both in the cell. Returns false if the cell is not free, or if the placement
/// could cut off a path.
bool try_place(LevelDraft& draft, Cell cell, Ref<Prototype> kind, Ref<Terrain> terrain = {}) {
    const bool blocks =
        (kind && is_obstacle(draft.catalog[kind])) || (terrain && !draft.catalog[terrain].is_safe_floor());
    if (!draft.is_open(cell) || draft.occupied[cell] || !has_room_for(draft, kind, cell) ||
        (blocks && !can_block(draft, cell))) {
        return false;
    }
    if (terrain) {
        draft.blueprint.terrain[cell] = terrain;
    }
    if (kind) {
        draft.blueprint.placements.push_back(draft.make_placement(kind, cell));
    }
    draft.occupied[cell] = true;
    return true;
}

std::vector<Cell> shuffled_room_cells(LevelDraft& draft) {
    std::vector<Cell> cells;
    for (const LevelDraft::Room& room : draft.rooms) {
        cells.insert(cells.end(), room.cells.begin(), room.cells.end());
    }
    draft.random.shuffle(cells);
    return cells;
}

/// Returns the cells of all rooms, starting with the room that has the highest `score`. Each room's cells are
/// ordered from its center outward.
template <class Score>
std::vector<Cell> cells_by_room_score(const LevelDraft& draft, Score score) {
    std::vector<std::pair<int, const LevelDraft::Room*>> rooms;
    std::ranges::transform(draft.rooms, std::back_inserter(rooms), [&](const LevelDraft::Room& room) {
        return std::pair{-static_cast<int>(score(room)), &room};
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

/// Returns the room cells that are candidates for the placement rule, in the order in which to try them.
std::vector<Cell> find_candidate_cells(LevelDraft& draft, PlacementRule where) {
    if (where == PlacementRule::far) {
        const DistanceMap distances = draft.distances_from(draft.blueprint.arrival);
        return cells_by_room_score(draft, [&](const LevelDraft::Room& room) {
            int furthest = 0;
            for (const Cell cell : room.cells) {
                furthest = distances.reaches(cell) ? std::max(furthest, distances[cell]) : furthest;
            }
            return furthest;
        });
    }
    if (where == PlacementRule::hall) {
        return cells_by_room_score(draft, [&](const LevelDraft::Room& room) {
            return draft.occupied.at(room.area.centre()) ? 0 : room.cells.size();
        });
    }
    std::vector<Cell> cells = shuffled_room_cells(draft);
    std::erase_if(cells, [&](Cell cell) {
        const auto rock = [&](Cell direction) { return draft.is_rock(cell + direction); };
        const bool is_suitable =
            where == PlacementRule::open
                ? std::ranges::all_of(compass_directions,
                                      [&](Cell direction) { return draft.is_open(cell + direction); })
            : where == PlacementRule::by_wall    ? std::ranges::any_of(cardinal_directions, rock)
            : where == PlacementRule::under_wall ? rock(compass::north) && rock(compass::north + compass::east) &&
                                                       rock(compass::north + compass::west)
                                                 : true;
        return !is_suitable || draft.catalog[draft.blueprint.terrain[cell]].wet;
    });
    return cells;
}

Ref<Prototype> pick_entity_kind(LevelDraft& draft, const step::PlaceFeature& step) {
    return step.table ? draft.picker().from_table(step.table) : step.entity;
}

/// Places two symmetric rows of features, such as pillars, in randomly chosen large rectangular rooms. The rows are
/// one cell away from the top and bottom walls.
void build_colonnades(LevelDraft& draft, const step::PlaceFeature& step) {
    std::vector<LevelDraft::Room> rooms = draft.rooms;
    std::erase_if(rooms, [](const LevelDraft::Room& room) {
        const Cell size = room.area.size;
        return size.x < 6 || size.y < 5 || std::ssize(room.cells) != size.x * size.y;
    });
    draft.random.shuffle(rooms);
    rooms.resize(std::min(rooms.size(), static_cast<std::size_t>(draft.roll(step.count))));
    for (const LevelDraft::Room& room : rooms) {
        const auto [corner, size] = room.area;
        for (int inset = 1; 2 * inset + 2 < size.x; inset += 3) {
            for (const int x : {inset, size.x - 1 - inset}) {
                try_place(draft, corner + Cell{x, 1}, pick_entity_kind(draft, step), step.terrain);
                try_place(draft, corner + Cell{x, size.y - 2}, pick_entity_kind(draft, step), step.terrain);
            }
        }
    }
}

/// Picks a random entity kind from the spawn table. Without a table, makes a weighted choice among the kinds that
/// can spawn at this depth and satisfy `is_eligible`.
template <class Predicate>
Ref<Prototype> pick_entity_kind(LevelDraft& draft, Ref<SpawnTable> table, Predicate is_eligible) {
    return table ? draft.picker().from_table(table) : draft.picker().by_spawn_weight([&](Ref<Prototype> kind) {
        return !draft.catalog[kind].is_intangible() && is_eligible(draft.catalog[kind]);
    });
}

/// Charges the placement of one group of entities to the generator's work budget (a limit that stops generation
/// from running too long). Returns false if the budget is used up.
bool spend_group_budget(LevelDraft& draft) {
    return draft.spend_budget(draft.area() + std::ssize(draft.catalog.all<Prototype>().refs()));
}

/// Places a group of entities of one kind on and around the first cell in `cells` that is free and satisfies
/// `is_suitable`. Returns that cell, if there is one.

std::optional<Cell> place_group(LevelDraft& draft, Ref<Prototype> kind, const std::vector<Cell>& cells,
                                auto is_suitable) {
    constexpr int spread = 3;
    const auto is_usable = [&](Cell cell) {
        return draft.can_change(cell) && !draft.occupied[cell] && !draft.blocked[cell] && is_suitable(cell) &&
               has_room_for(draft, kind, cell);
    };
    const auto first = std::ranges::find_if(cells, is_usable);
    if (!kind || first == cells.end()) {
        return std::nullopt;
    }
    int remaining = draft.random.in_range(draft.catalog[kind].spawn.value_or(SpawnSettings{}).group);
    const auto cost = [&](Cell cell) {
        return draft.catalog[draft.blueprint.terrain[cell]].solid ? DistanceMap::impassable : 1;
    };
    const DistanceMap around{
        draft.blueprint.terrain.size(), {&*first, 1}, cost, [&](Cell cell, int steps_from_first) {
            if (is_usable(cell) && (!is_obstacle(draft.catalog[kind]) || can_block(draft, cell))) {
                draft.blueprint.placements.push_back(draft.make_placement(kind, cell));
                --remaining;
            }
            return remaining == 0 || steps_from_first > spread;
        }};
    return *first;
}

} // namespace

void apply_step(LevelDraft& draft, const step::PlaceFloorPatches& step) {
    const std::vector<Cell> seeds = shuffled_room_cells(draft);
    for (int patches = seeds.empty() ? 0 : draft.roll(step.count); patches > 0; --patches) {
        std::vector<Cell> frontier{draft.random.pick(seeds)};
        for (int remaining = draft.random.in_range(step.size);
             remaining > 0 && !frontier.empty() && draft.spend_budget(std::ssize(draft.doorways) + 8);) {
            // Choose the next cell from the older half of the candidates at the patch's edge. This keeps the patch
            // round.
            const auto next = frontier.begin() + draft.random.below((static_cast<int>(frontier.size()) + 1) / 2);
            const Cell cell = *next;
            frontier.erase(next);
            if (is_bare_floor(draft, cell) && std::ranges::find(draft.doorways, cell) == draft.doorways.end() &&
                (!step.entity || distance(cell, draft.blueprint.arrival) >= min_spawn_distance) &&
                try_place(draft, cell, step.entity, step.terrain)) {
                draft.occupied[cell] = static_cast<bool>(step.entity);
                --remaining;
                for (const Cell side : cardinal_directions) {
                    frontier.push_back(cell + side);
                }
            }
        }
    }
}

void apply_step(LevelDraft& draft, const step::PlaceFeature& step) {
    if (step.where == PlacementRule::colonnade) {
        build_colonnades(draft, step);
        return;
    }
    const int requested = draft.roll(step.count);
    std::vector<Cell> placed;
    for (const Cell cell : find_candidate_cells(draft, step.where)) {
        const auto is_too_close = [&](Cell other) { return distance(cell, other) < step.apart; };
        if (std::ssize(placed) == requested ||
            !draft.spend_budget(std::ssize(placed) + std::ssize(draft.doorways))) {
            break;
        }
        if (std::ranges::none_of(placed, is_too_close) &&
            try_place(draft, cell, pick_entity_kind(draft, step), step.terrain)) {
            placed.push_back(cell);
        }
    }
}

void apply_step(LevelDraft& draft, const step::PlaceCreatures& step) {
    const Catalog& catalog = draft.catalog;
    const DistanceMap distances = draft.distances_from(draft.blueprint.arrival);
    const std::vector<Cell> dry_cells = find_candidate_cells(draft, PlacementRule::anywhere);
    std::vector<Cell> all_cells;
    for (const Cell cell : draft.blueprint.terrain.cells()) {
        all_cells.push_back(cell);
    }
    draft.random.shuffle(all_cells);
    const auto habitat_of = [&](Ref<Prototype> kind) {
        return kind && catalog[kind].mind ? std::span{catalog[kind].mind->keeps_to}
                                          : std::span<const Ref<Terrain>>{};
    };
    const auto place_creatures = [&](Ref<Prototype> kind, const std::vector<Cell>& cells) {
        const std::span habitat = habitat_of(kind);
        return place_group(draft, kind, cells, [&](Cell cell) {
            return distances[cell] >= min_spawn_distance &&
                   distance(cell, draft.blueprint.arrival) > min_spawn_distance / 2 + 1 &&
                   (habitat.empty() ? draft.is_open(cell)
                                    : std::ranges::count(habitat, draft.blueprint.terrain[cell]) > 0);
        });
    };
    constexpr int max_groups = 999;
    for (int groups = std::min(max_groups,
                               draft.roll(step.count) + step.per_depth * (draft.depth - draft.region.depths.min));
         groups > 0 && spend_group_budget(draft); --groups) {
        const Ref<Prototype> kind =
            pick_entity_kind(draft, step.table, [](const Prototype& prototype) { return !prototype.find<Item>(); });
        const std::optional<Cell> leader = place_creatures(kind, habitat_of(kind).empty() ? dry_cells : all_cells);
        if (const Ref<SpawnTable> escort =
                leader && catalog[kind].spawn ? catalog[kind].spawn->escort : Ref<SpawnTable>{}) {
            const DistanceMap steps{draft.blueprint.terrain.size(), *leader,
                                    [&](Cell cell) {
                                        return catalog[draft.blueprint.terrain[cell]].solid
                                                   ? DistanceMap::impassable
                                                   : 1;
                                    },
                                    2};
            std::vector<Cell> beside;
            for (const Cell cell : CellRect::around(*leader, 2)) {
                if (draft.blueprint.terrain.contains(cell) && steps[cell] <= 2) {
                    beside.push_back(cell);
                }
            }
            place_creatures(draft.picker().from_table(escort), beside);
        }
    }
}

void place_dark_source(LevelDraft& draft) {
    constexpr int wanted_distance = 18;
    const Ref<Prototype> kind = draft.catalog.rules().dark_source;
    const auto is_source = [&](const EntityPlacement& placed) {
        return draft.catalog[placed.kind].find<DarkSource>().has_value();
    };
    if (!kind || std::ranges::any_of(draft.blueprint.placements, is_source)) {
        return;
    }
    std::vector<Cell> cells;
    for (const Cell cell : draft.blueprint.terrain.cells()) {
        if (draft.is_open(cell) && !draft.occupied[cell]) {
            cells.push_back(cell);
        }
    }
    draft.random.shuffle(cells);
    const auto best = std::ranges::max_element(cells, {}, [&](Cell cell) {
        return std::min(distance(cell, draft.blueprint.arrival), wanted_distance) +
               (is_bare_floor(draft, cell) ? 5 : 0);
    });
    draft.blueprint.placements.push_back(
        draft.make_placement(kind, best != cells.end() ? *best : draft.blueprint.arrival));
}

void apply_step(LevelDraft& draft, const step::PlaceItems& step) {
    const std::vector<Cell> cells = find_candidate_cells(draft, PlacementRule::anywhere);
    const auto is_eligible = [&](const Prototype& prototype) {
        return prototype.find<Item>() && (!step.tag || prototype.is(step.tag.word));
    };
    for (int remaining = draft.roll(step.count); remaining > 0 && spend_group_budget(draft); --remaining) {
        place_group(draft, pick_entity_kind(draft, step.table, is_eligible), cells,
                    [&](Cell cell) { return draft.is_open(cell); });
    }
}

} // namespace game::levels

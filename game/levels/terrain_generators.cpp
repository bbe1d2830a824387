// The generator steps for caves, halls, islands and lakes. Each step leaves existing vaults unchanged.
#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

/// Returns a connected patch of up to `size` cells, grown outward from the cell `seed`. Cells at the patch's edge
/// that were found earlier are added first, which keeps the patch round.
std::vector<Cell> grow_blob(LevelDraft& draft, Cell seed, int size, auto is_allowed) {
    Grid<bool> seen{draft.blueprint.terrain.size()};
    std::vector<Cell> blob;
    for (std::vector<Cell> frontier{seed};
         !frontier.empty() && std::ssize(blob) < size && draft.spend_budget(std::ssize(frontier));) {
        const auto next = frontier.begin() + draft.random.below((2 * static_cast<int>(frontier.size()) + 2) / 3);
        const Cell cell = *next;
        frontier.erase(next);
        if (draft.can_change(cell) && !seen[cell] && is_allowed(cell)) {
            seen[cell] = true;
            blob.push_back(cell);
            std::ranges::transform(cardinal_directions, std::back_inserter(frontier),
                                   [&](Cell side) { return cell + side; });
        }
    }
    return blob;
}

Cell random_cell(LevelDraft& draft, int margin) {
    const auto within = [&](int length) {
        return draft.random.in_range({std::min(margin, length / 2), std::max(length - 1 - margin, length / 2)});
    };
    return {within(draft.blueprint.terrain.size().x), within(draft.blueprint.terrain.size().y)};
}

/// One pass of the cellular automaton for caves: a cell becomes rock if at least 5 cells of its 3x3 neighborhood
/// are rock, and otherwise becomes open.
Grid<std::uint8_t> smooth_cave_cells(const Grid<std::uint8_t>& rock) {
    Grid<std::uint8_t> next{rock.size(), 1};
    for (const Cell cell : rock.cells().grown(-1)) {
        int count = rock[cell];
        for (const Cell direction : compass_directions) {
            count += rock[cell + direction];
        }
        next[cell] = count >= 5 ? 1 : 0;
    }
    return next;
}

/// Divides a level into halls with thin walls between them, by binary space partitioning.
class HallGenerator {
public:
    HallGenerator(LevelDraft& draft, const step::DigHalls& step) : draft_{draft}, step_{step} {}

    /// Splits the area with a wall, usually across its longer side, and divides both parts recursively. An area
    /// that is small enough becomes one hall.
    void divide(CellRect area) {
        const Cell along =
            area.size.x * 3 > area.size.y * 4 || area.size.y <= step_.size.max ? compass::south : compass::east;
        const Cell across{along.y, along.x};
        const auto extent = [&](Cell axis) { return area.size.x * axis.x + area.size.y * axis.y; };
        const int min_size = step_.size.min;
        if (extent(across) <= 2 * min_size || (extent(across) <= step_.size.max && draft_.random.chance(70))) {
            build_hall(area);
            return;
        }
        const int cut = draft_.random.in_range({min_size, extent(across) - min_size - 1});
        divide({area.corner, along * extent(along) + across * cut});
        divide({area.corner + across * (cut + 1), area.size - across * (cut + 1)});
        add_wall_openings(area.corner + across * cut, along, extent(along));
    }

private:
    void build_hall(CellRect area) {
        if (!draft_.rooms.empty() && draft_.random.chance(step_.rock)) {
            return;
        }
        const int chamfer = draft_.random.below(3);
        LevelDraft::Room room{area, {}};
        for (const Cell cell : area) {
            const Cell near = cell - area.corner;
            const Cell far = area.size - near - Cell{1, 1};
            if (draft_.can_change(cell) && std::min(near.x, far.x) + std::min(near.y, far.y) >= chamfer) {
                draft_.blueprint.terrain[cell] = draft_.region.floor;
                room.cells.push_back(cell);
            }
        }
        if (!room.cells.empty()) {
            draft_.rooms.push_back(std::move(room));
        }
    }

    /// Tries to cut a passage, and sometimes a window, in each segment of a wall between halls.
    void add_wall_openings(Cell start, Cell along, int length) {
        constexpr int segment_length = 11;
        const Cell across{along.y, along.x};
        const auto cut_opening = [&](int first, int width, Ref<Terrain> terrain) {
            for (int n = first; n < std::min(first + width, length); ++n) {
                if (const Cell cell = start + along * n;
                    draft_.can_dig(cell) && draft_.is_open(cell + across) && draft_.is_open(cell - across)) {
                    draft_.blueprint.terrain[cell] = terrain;
                }
            }
        };
        for (int first = 0; first < length; first += segment_length) {
            const auto random_offset = [&] {
                return first + draft_.random.below(std::min(segment_length, length - first));
            };
            const int door = random_offset();
            cut_opening(door, draft_.random.in_range({1, 3}), draft_.region.floor);
            if (const int window = random_offset(); step_.window && draft_.random.chance(step_.windows)) {
                cut_opening(window - 2, draft_.random.in_range({3, 7}), step_.window);
            }
        }
    }

    LevelDraft& draft_;
    const step::DigHalls& step_;
};

/// Builds an L-shaped bridge between two cells, replacing only `sea` terrain.
void build_bridge(LevelDraft& draft, Cell from, Cell to, Ref<Terrain> sea, Ref<Terrain> bridge) {
    const bool across_first = draft.random.chance(50);
    for (Cell cell = from; cell != to;) {
        const Cell direction = to - cell;
        cell = cell + (direction.y == 0 || (direction.x != 0 && across_first) ? Cell{direction.x > 0 ? 1 : -1, 0}
                                                                              : Cell{0, direction.y > 0 ? 1 : -1});
        if (draft.can_change(cell) && draft.blueprint.terrain[cell] == sea) {
            draft.blueprint.terrain[cell] = bridge;
        }
    }
}

/// Creates the islands, and returns the cell from which each island was grown.
std::vector<Cell> create_islands(LevelDraft& draft, const step::MakeIslands& step) {
    Grid<Ref<Terrain>>& terrain = draft.blueprint.terrain;
    std::vector<Cell> centers;
    const auto is_clear_of_islands = [&](Cell cell) {
        return std::ranges::none_of(compass_directions, [&](Cell direction) {
            return draft.occupied.at(cell + direction) || draft.occupied.at(cell + direction * 2);
        });
    };
    // While islands are created, `draft.occupied` marks only island cells, so that each new island keeps its
    // distance from the earlier ones. The original grid is restored afterward.
    const Grid<bool> saved_occupied = std::exchange(draft.occupied, Grid<bool>{terrain.size()});
    for (int target_count = draft.roll(step.count), tries = 20 * target_count;
         std::ssize(centers) < target_count && tries > 0; --tries) {
        // Draw the island's size in its own statement, because compilers evaluate function arguments in different
        // orders and a seed must give the same level on all of them.
        const int size = draft.random.in_range(step.size);
        const std::vector<Cell> island = grow_blob(draft, random_cell(draft, 3), size, is_clear_of_islands);
        if (std::ssize(island) < step.size.min) {
            continue;
        }
        for (const Cell cell : island) {
            terrain[cell] = draft.region.floor;
            draft.occupied[cell] = true;
        }
        centers.push_back(island.front());
        draft.rooms.push_back({CellRect::around(island.front(), 3), island});
    }
    draft.occupied = saved_occupied;
    return centers;
}

/// Connects all islands with bridges. The nearest unconnected island is always connected next (Prim's algorithm),
/// which keeps the bridges short. `centers` is reordered into the order of connection.
void bridge_islands(LevelDraft& draft, const step::MakeIslands& step, std::vector<Cell>& centers) {
    for (auto next = centers.begin() + (centers.empty() ? 0 : 1); next != centers.end(); ++next) {
        const auto nearest_to = [&](Cell center) {
            return std::ranges::min(std::span{centers.begin(), next}, {},
                                    [&](Cell each) { return distance_squared(center, each); });
        };
        std::iter_swap(next, std::ranges::min_element(next, centers.end(), {}, [&](Cell center) {
                           return distance_squared(center, nearest_to(center));
                       }));
        build_bridge(draft, *next, nearest_to(*next), step.sea, step.bridge);
    }
}

/// Builds extra bridges from some islands to their second or third nearest island, which creates loops.
void build_shortcuts(LevelDraft& draft, const step::MakeIslands& step, const std::vector<Cell>& centers) {
    for (const Cell center : centers) {
        std::vector<Cell> others = centers;
        std::ranges::stable_sort(others, {}, [&](Cell each) { return distance_squared(center, each); });
        if (draft.random.chance(45)) {
            build_bridge(draft, center, others[draft.random.in_range({2, 3})], step.sea, step.shortcut);
        }
    }
}

} // namespace

void apply_step(LevelDraft& draft, const step::DigCaves& step) {
    const CellRect inside = draft.blueprint.terrain.cells().grown(-1);
    Grid<std::uint8_t> rock{draft.blueprint.terrain.size(), 1};
    for (const Cell cell : inside) {
        rock[cell] = draft.in_vault[cell] || draft.random.chance(step.rock) ? 1 : 0;
    }
    for (int pass = 0; pass < step.passes; ++pass) {
        rock = smooth_cave_cells(rock);
    }
    for (const Cell cell : inside) {
        if (rock[cell] == 0 && draft.can_dig(cell)) {
            draft.blueprint.terrain[cell] = draft.region.floor;
        }
    }
    draft.find_rooms();
}

void apply_step(LevelDraft& draft, const step::DigHalls& step) {
    HallGenerator{draft, step}.divide(draft.blueprint.terrain.cells().grown(-1));
}

void apply_step(LevelDraft& draft, const step::MakeIslands& step) {
    Grid<Ref<Terrain>>& terrain = draft.blueprint.terrain;
    for (const Cell cell : terrain.cells().grown(-1)) {
        const bool at_edge = !terrain.cells().grown(-2).contains(cell);
        terrain[cell] = draft.can_dig(cell) && !(at_edge && draft.random.chance(50)) ? step.sea : terrain[cell];
    }
    std::vector<Cell> centers = create_islands(draft, step);
    bridge_islands(draft, step, centers);
    if (step.shortcut && centers.size() > 3) {
        build_shortcuts(draft, step, centers);
    }
}

void apply_step(LevelDraft& draft, const step::MakeLakes& step) {
    for (int remaining = draft.roll(step.count); remaining > 0; --remaining) {
        const auto is_free = [&](Cell cell) { return draft.can_change(cell) && !draft.occupied[cell]; };
        const Cell lake_center = random_cell(draft, 5);
        for (const Cell cell : grow_blob(draft, lake_center, draft.random.in_range(step.size), [&](Cell each) {
                 return is_free(each) && std::ranges::all_of(compass_directions, [&](Cell direction) {
                            return is_free(each + direction);
                        });
             })) {
            for (const Cell neighbor : CellRect::around(cell, step.shore ? 1 : 0)) {
                draft.blueprint.terrain[neighbor] =
                    neighbor == cell || draft.blueprint.terrain[neighbor] == step.terrain ? step.terrain
                                                                                          : step.shore;
            }
        }
    }
}

} // namespace game::levels

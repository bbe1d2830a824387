// Generates rooms and corridors. Each new room is attached to an existing one, so the level is always connected and
// stays compact. The rooms form a tree, and the `DigShortcutLoops` step then adds corridors that create loops.

#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

/// Creates a room that fills a rectangle. A large room may instead have rounded corners, all four corners cut out,
/// or one corner cut out.
LevelDraft::Room make_room_shape(Random& random, CellRect area) {
    const int shortest = std::min(area.size.x, area.size.y);
    const int style = shortest >= 5 ? random.below(6) : 0;
    const int cut_corner = random.below(4);
    LevelDraft::Room room{area, {}};
    for (const Cell cell : area) {
        const Cell near = cell - area.corner;
        const Cell far = area.size - near - Cell{1, 1};
        const Cell inset{std::min(near.x, far.x), std::min(near.y, far.y)};
        const int corner = (near.x < far.x ? 0 : 1) + (near.y < far.y ? 0 : 2);
        const bool cut =
            (style == 1 && inset.x + inset.y < shortest / 3) ||
            (style == 2 && inset.x < area.size.x / 4 && inset.y < area.size.y / 4) ||
            (style == 3 && corner == cut_corner && inset.x < area.size.x / 3 && inset.y < area.size.y / 3);
        if (!cut) {
            room.cells.push_back(cell);
        }
    }
    return room;
}

bool can_dig_corridor(const LevelDraft& draft, const CorridorPlan& corridor) {
    for (int step = 1; step <= corridor.length; ++step) {
        const Cell cell = corridor.from + corridor.direction * step;
        if (!draft.blueprint.terrain.cells().grown(-1).contains(cell) || !draft.can_dig(cell) ||
            !draft.is_rock(cell + rotated(corridor.direction, 2)) ||
            !draft.is_rock(cell + rotated(corridor.direction, -2))) {
            return false;
        }
    }
    return true;
}

/// True if the area and a one-cell border around it are all rock that may be dug.
bool is_untouched_rock(const LevelDraft& draft, CellRect area) {
    for (const Cell cell : area.grown(1)) {
        if (!draft.can_dig(cell)) {
            return false;
        }
    }
    return true;
}

void dig_room(LevelDraft& draft, LevelDraft::Room room) {
    for (const Cell cell : room.cells) {
        draft.blueprint.terrain[cell] = draft.region.floor;
    }
    draft.rooms.push_back(std::move(room));
}

void dig_first_room(LevelDraft& draft, Cell size) {
    const CellRect inside = draft.blueprint.terrain.cells().grown(-1);
    size = {std::min(size.x, inside.size.x), std::min(size.y, inside.size.y)};
    const auto random_area = [&] {
        return CellRect{inside.corner + Cell{draft.random.in_range({0, inside.size.x - size.x}),
                                             draft.random.in_range({0, inside.size.y - size.y})},
                        size};
    };
    CellRect area = random_area();
    for (int attempt = 1; !is_untouched_rock(draft, area); ++attempt) {
        if (constexpr int max_attempts = 200; attempt == max_attempts) {
            return;
        }
        area = random_area();
    }
    dig_room(draft, make_room_shape(draft.random, area));
    draft.blueprint.arrival = area.centre();
    draft.occupied[draft.blueprint.arrival] = true;
}

void try_add_room(LevelDraft& draft, Cell size, int long_corridor_chance) {
    Random& random = draft.random;
    const CorridorPlan corridor = pick_corridor(draft, long_corridor_chance);
    const auto inset = [&](int along, int side) {
        return along > 0 ? 0 : along < 0 ? side - 1 : random.below(side);
    };
    const CellRect area{corridor.cell_after_end() -
                            Cell{inset(corridor.direction.x, size.x), inset(corridor.direction.y, size.y)},
                        size};
    if (!can_attach_area(draft, corridor, area)) {
        return;
    }
    if (LevelDraft::Room room = make_room_shape(random, area);
        std::ranges::find(room.cells, corridor.cell_after_end()) != room.cells.end()) {
        dig_corridor(draft, corridor);
        dig_room(draft, std::move(room));
    }
}

/// True if the existing path between the corridor's two ends takes at least `detour` more moves than the corridor's
/// length.
bool has_long_detour(const LevelDraft& draft, const CorridorPlan& corridor, int detour) {
    const DistanceMap distances{draft.blueprint.terrain.size(),
                                {&corridor.from, 1},
                                [&](Cell cell) { return draft.is_open(cell) ? 1 : DistanceMap::impassable; },
                                [&](Cell cell, int moves) {
                                    return cell == corridor.cell_after_end() || moves >= detour + corridor.length;
                                }};
    return distances[corridor.cell_after_end()] >= detour + corridor.length;
}

} // namespace

CorridorPlan pick_corridor(LevelDraft& draft, int long_corridor_chance) {
    const Cell direction = draft.random.pick(cardinal_directions);
    Cell from = draft.random.pick(draft.random.pick(draft.rooms).cells);
    while (!draft.is_rock(from + direction)) {
        from = from + direction;
    }
    return {from, direction, draft.random.chance(long_corridor_chance) ? draft.random.in_range({3, 7}) : 1};
}

bool can_attach_area(const LevelDraft& draft, const CorridorPlan& corridor, CellRect area) {
    return draft.is_open(corridor.from) && !draft.in_vault[corridor.from] && can_dig_corridor(draft, corridor) &&
           is_untouched_rock(draft, area);
}

void dig_corridor(LevelDraft& draft, const CorridorPlan& corridor) {
    for (int step = 1; step <= corridor.length; ++step) {
        draft.blueprint.terrain[corridor.from + corridor.direction * step] = draft.region.floor;
    }
    draft.doorways.push_back(corridor.from + corridor.direction);
    if (corridor.length > 3) {
        draft.doorways.push_back(corridor.cell_after_end() - corridor.direction);
    }
}

void apply_step(LevelDraft& draft, const step::DigRooms& step) {
    const auto random_size = [&] {
        return Cell{draft.random.in_range(step.width), draft.random.in_range(step.height)};
    };
    const std::size_t target_count = draft.rooms.size() + static_cast<std::size_t>(draft.roll(step.count));
    if (draft.rooms.empty()) {
        dig_first_room(draft, random_size());
    }
    for (std::size_t tries = 0;
         tries < target_count * 150 && !draft.rooms.empty() && draft.rooms.size() < target_count &&
         draft.spend_budget(step.width.max + 4 * step.height.max);
         ++tries) {
        try_add_room(draft, random_size(), step.corridors);
    }
}

void apply_step(LevelDraft& draft, const step::DigShortcutLoops& step) {
    constexpr int max_length = 6;
    const auto is_free = [&](Cell cell) { return draft.is_open(cell) && !draft.in_vault[cell]; };
    std::vector<CorridorPlan> possible_loops;
    for (const Cell from : draft.blueprint.terrain.cells()) {
        for (const Cell direction : {compass::east, compass::south}) {
            for (CorridorPlan corridor{from, direction, 1};
                 corridor.length <= max_length && is_free(from) && can_dig_corridor(draft, corridor);
                 ++corridor.length) {
                if (is_free(corridor.cell_after_end())) {
                    possible_loops.push_back(corridor);
                }
            }
        }
    }
    draft.random.shuffle(possible_loops);

    // A shortcut is dug only if it saves at least `detour` moves. If no corridor saves that many, halve `detour`
    // and try again.
    int loop_count = 0;
    for (int detour = step.detour; loop_count == 0 && detour > 4; detour /= 2) {
        for (const CorridorPlan& corridor : possible_loops) {
            if (loop_count < step.count && can_dig_corridor(draft, corridor) &&
                draft.spend_budget(std::int64_t{8} * draft.area()) && has_long_detour(draft, corridor, detour)) {
                dig_corridor(draft, corridor);
                ++loop_count;
            }
        }
    }
}

void apply_step(LevelDraft& draft, const step::PlaceDoors& step) {
    for (const Cell cell : draft.doorways) {
        const bool framed = (draft.is_rock(cell + compass::north) && draft.is_rock(cell + compass::south)) ||
                            (draft.is_rock(cell + compass::east) && draft.is_rock(cell + compass::west));
        if (framed && !draft.occupied[cell] && !draft.catalog[step.terrain].solid &&
            draft.random.chance(step.chance)) {
            draft.blueprint.terrain[cell] = step.terrain;
            draft.occupied[cell] = true;
        }
    }
}

} // namespace game::levels

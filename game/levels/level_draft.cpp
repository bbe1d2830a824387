#include "game/levels/level_draft.hpp"

namespace game::levels {

bool is_obstacle(const Prototype& prototype) {
    return !prototype.find<Actor>() &&
           (prototype.blocks_movement() ||
            (prototype.hazard &&
             (prototype.hazard->hidden || !prototype.find<GasCloud>() || prototype.hazard->condition.is_always())));
}

EntityPlacement LevelDraft::make_placement(Ref<Prototype> kind, Cell cell) {
    const Prototype& prototype = catalog[kind];
    for (const Cell covered : CellRect::square(cell, prototype.size())) {
        if (occupied.contains(covered)) {
            occupied[covered] = true;
            blocked[covered] = is_obstacle(prototype);
        }
    }
    return {kind, cell, prototype.mind && random.chance(prototype.mind->sleeps)};
}

void LevelDraft::find_rooms(const Grid<bool>& skipped) {
    constexpr Cell block{10, 8};
    constexpr std::size_t min_room_cells = 10;
    const Cell size = blueprint.terrain.size();
    for (const Cell block_index : CellRect{{}, {size.x / block.x + 1, size.y / block.y + 1}}) {
        Room room{{{block_index.x * block.x, block_index.y * block.y}, block}, {}};
        for (const Cell cell : room.area) {
            if (is_open(cell) && !in_vault[cell] && !skipped.at(cell)) {
                room.cells.push_back(cell);
            }
        }
        if (room.cells.size() >= min_room_cells) {
            rooms.push_back(std::move(room));
        }
    }
}

} // namespace game::levels

#include "game/levels/site.hpp"

namespace game::levels {

bool bars_the_way(const Prototype& thing) {
    return !thing.find<Actor>() &&
           (thing.blocks_feet() || (thing.hazard && (thing.hazard->hidden || !thing.find<Cloud>() ||
                                                     thing.hazard->condition.is_always())));
}

Placement Site::settle(Ref<Prototype> kind, Cell cell) {
    const Prototype& thing = catalog[kind];
    taken[cell] = true;
    blocked[cell] = bars_the_way(thing);
    return {kind, cell, thing.mind && random.chance(thing.mind->sleeps)};
}

void Site::find_rooms() {
    constexpr Cell block{10, 8};
    constexpr std::size_t fewest = 10;
    const Cell size = plan.terrain.size();
    for (const Cell place : Area{{}, {size.x / block.x + 1, size.y / block.y + 1}}) {
        Room room{{{place.x * block.x, place.y * block.y}, block}, {}};
        for (const Cell cell : room.area) {
            if (is_open(cell) && !sealed[cell]) {
                room.cells.push_back(cell);
            }
        }
        if (room.cells.size() >= fewest) {
            rooms.push_back(std::move(room));
        }
    }
}

} // namespace game::levels

// Rooms grow by accretion: each new one opens off one that is there, so the level is connected from
// the first and stays compact. That makes a tree, which the loops then close.

#include "game/levels/site.hpp"

namespace game::levels {
namespace {

/// A rectangle, a large one often with its corners rounded, all cut away, or one cut away.
Site::Room shape_room(Random& random, Area area) {
    const int shortest = std::min(area.size.x, area.size.y);
    const int style = shortest >= 5 ? random.below(6) : 0;
    const int bitten = random.below(4);
    Site::Room room{area, {}};
    for (const Cell cell : area) {
        const Cell near = cell - area.corner;
        const Cell far = area.size - near - Cell{1, 1};
        const Cell inset{std::min(near.x, far.x), std::min(near.y, far.y)};
        const int corner = (near.x < far.x ? 0 : 1) + (near.y < far.y ? 0 : 2);
        const bool cut = (style == 1 && inset.x + inset.y < shortest / 3) ||
                         (style == 2 && inset.x < area.size.x / 4 && inset.y < area.size.y / 4) ||
                         (style == 3 && corner == bitten && inset.x < area.size.x / 3 && inset.y < area.size.y / 3);
        if (!cut) {
            room.cells.push_back(cell);
        }
    }
    return room;
}

/// Whether the area is untouched rock, with a wall's thickness around it, inside the level's rim.
bool is_untouched(const Site& site, Area area) {
    for (const Cell cell : area.grown(1)) {
        if (!site.plan.terrain.contains(cell) || !site.is_rock(cell)) {
            return false;
        }
    }
    return true;
}

/// Whether a straight passage of this many cells after `from` has rock on both sides all the way.
bool can_tunnel(const Site& site, Cell from, Cell direction, int length) {
    for (int step = 1; step <= length; ++step) {
        const Cell cell = from + direction * step;
        if (!site.plan.terrain.cells().grown(-1).contains(cell) || !site.is_rock(cell) ||
            !site.is_rock(cell + turned(direction, 2)) || !site.is_rock(cell + turned(direction, -2))) {
            return false;
        }
    }
    return true;
}

void tunnel(Site& site, Cell from, Cell direction, int length) {
    for (int step = 1; step <= length; ++step) {
        site.plan.terrain[from + direction * step] = site.region.floor;
    }
    site.doorways.push_back(from + direction);
    if (length > 3) {
        site.doorways.push_back(from + direction * length);
    }
}

void dig(Site& site, Site::Room room) {
    for (const Cell cell : room.cells) {
        site.plan.terrain[cell] = site.region.floor;
    }
    site.rooms.push_back(std::move(room));
}

void dig_first_room(Site& site, Cell size) {
    const Area inside = site.plan.terrain.cells().grown(-1);
    size = {std::min(size.x, inside.size.x), std::min(size.y, inside.size.y)};
    const Cell corner{site.random.in({0, inside.size.x - size.x}), site.random.in({0, inside.size.y - size.y})};
    const Area area{inside.corner + corner, size};
    dig(site, shape_room(site.random, area));
    site.plan.arrival = area.centre();
    site.taken[site.plan.arrival] = true;
}

void try_room(Site& site, Cell size, int corridors) {
    Random& random = site.random;
    const Cell direction = random.pick(sides);
    Cell from = random.pick(random.pick(site.rooms).cells);
    while (!site.is_rock(from + direction)) {
        from = from + direction;
    }
    const int length = random.chance(corridors) ? random.in({3, 7}) : 1;
    const Cell entrance = from + direction * (length + 1);
    const auto inset = [&](int way, int side) { return way > 0 ? 0 : way < 0 ? side - 1 : random.below(side); };
    const Area area{entrance - Cell{inset(direction.x, size.x), inset(direction.y, size.y)}, size};
    if (!can_tunnel(site, from, direction, length) || !is_untouched(site, area)) {
        return;
    }
    if (Site::Room room = shape_room(random, area); std::ranges::find(room.cells, entrance) != room.cells.end()) {
        tunnel(site, from, direction, length);
        dig(site, std::move(room));
    }
}

} // namespace

void take(Site& site, const step::Rooms& step) {
    const auto any_size = [&] { return Cell{site.random.in(step.width), site.random.in(step.height)}; };
    const std::size_t wanted = site.rooms.size() + static_cast<std::size_t>(site.random.in(step.count));
    if (site.rooms.empty()) {
        dig_first_room(site, any_size());
    }
    for (std::size_t tries = 0; tries < wanted * 150 && site.rooms.size() < wanted; ++tries) {
        try_room(site, any_size(), step.corridors);
    }
}

void take(Site& site, const step::Loops& step) {
    struct Breach {
        Cell from;
        Cell direction;
        int length;
    };
    constexpr int longest = 6;
    std::vector<Breach> breaches;
    for (const Cell from : site.plan.terrain.cells()) {
        for (const Cell direction : {east, south}) {
            for (int length = 1;
                 length <= longest && site.is_open(from) && can_tunnel(site, from, direction, length); ++length) {
                if (site.is_open(from + direction * (length + 1))) {
                    breaches.push_back({from, direction, length});
                }
            }
        }
    }
    site.random.shuffle(breaches);

    // A level with no long way round anywhere makes do with a shorter one.
    int made = 0;
    for (int detour = step.detour; made == 0 && detour > 4; detour /= 2) {
        for (const auto& [from, direction, length] : breaches) {
            if (made < step.count && can_tunnel(site, from, direction, length) &&
                site.distances_from(from)[from + direction * (length + 1)] >= detour + length) {
                tunnel(site, from, direction, length);
                ++made;
            }
        }
    }
}

void take(Site& site, const step::Doors& step) {
    for (const Cell cell : site.doorways) {
        const bool framed = (site.is_rock(cell + north) && site.is_rock(cell + south)) ||
                            (site.is_rock(cell + east) && site.is_rock(cell + west));
        if (framed && !site.taken[cell] && !site.catalog[step.terrain].solid && site.random.chance(step.chance)) {
            site.plan.terrain[cell] = step.terrain;
            site.taken[cell] = true;
        }
    }
}

} // namespace game::levels

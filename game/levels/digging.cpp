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

bool can_tunnel(const Site& site, const Way& way) {
    for (int step = 1; step <= way.length; ++step) {
        const Cell cell = way.from + way.direction * step;
        if (!site.plan.terrain.cells().grown(-1).contains(cell) || !site.can_dig(cell) ||
            !site.is_rock(cell + turned(way.direction, 2)) || !site.is_rock(cell + turned(way.direction, -2))) {
            return false;
        }
    }
    return true;
}

bool is_untouched(const Site& site, Area area) {
    for (const Cell cell : area.grown(1)) {
        if (!site.can_dig(cell)) {
            return false;
        }
    }
    return true;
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
    const auto anywhere = [&] {
        return Area{inside.corner + Cell{site.random.in({0, inside.size.x - size.x}),
                                         site.random.in({0, inside.size.y - size.y})},
                    size};
    };
    Area area = anywhere();
    for (int tries = 1; !is_untouched(site, area); ++tries) {
        if (constexpr int most = 200; tries == most) {
            return;
        }
        area = anywhere();
    }
    dig(site, shape_room(site.random, area));
    site.plan.arrival = area.centre();
    site.taken[site.plan.arrival] = true;
}

void try_room(Site& site, Cell size, int corridors) {
    Random& random = site.random;
    const Way way = pick_way(site, corridors);
    const auto inset = [&](int along, int side) {
        return along > 0 ? 0 : along < 0 ? side - 1 : random.below(side);
    };
    const Area area{way.beyond() - Cell{inset(way.direction.x, size.x), inset(way.direction.y, size.y)}, size};
    if (!has_room(site, way, area)) {
        return;
    }
    if (Site::Room room = shape_room(random, area);
        std::ranges::find(room.cells, way.beyond()) != room.cells.end()) {
        tunnel(site, way);
        dig(site, std::move(room));
    }
}

bool is_long_way_round(const Site& site, const Way& way, int detour) {
    const Distances round{
        site.plan.terrain.size(),
        {&way.from, 1},
        [&](Cell cell) { return site.is_open(cell) ? 1 : Distances::barred; },
        [&](Cell cell, int moves) { return cell == way.beyond() || moves >= detour + way.length; }};
    return round[way.beyond()] >= detour + way.length;
}

} // namespace

Way pick_way(Site& site, int corridors) {
    const Cell direction = site.random.pick(sides);
    Cell from = site.random.pick(site.random.pick(site.rooms).cells);
    while (!site.is_rock(from + direction)) {
        from = from + direction;
    }
    return {from, direction, site.random.chance(corridors) ? site.random.in({3, 7}) : 1};
}

bool has_room(const Site& site, const Way& way, Area area) {
    return site.is_open(way.from) && !site.sealed[way.from] && can_tunnel(site, way) && is_untouched(site, area);
}

void tunnel(Site& site, const Way& way) {
    for (int step = 1; step <= way.length; ++step) {
        site.plan.terrain[way.from + way.direction * step] = site.region.floor;
    }
    site.doorways.push_back(way.from + way.direction);
    if (way.length > 3) {
        site.doorways.push_back(way.beyond() - way.direction);
    }
}

void take(Site& site, const step::Rooms& step) {
    const auto any_size = [&] { return Cell{site.random.in(step.width), site.random.in(step.height)}; };
    const std::size_t wanted = site.rooms.size() + static_cast<std::size_t>(site.random.in(step.count));
    if (site.rooms.empty()) {
        dig_first_room(site, any_size());
    }
    for (std::size_t tries = 0; tries < wanted * 150 && !site.rooms.empty() && site.rooms.size() < wanted &&
                                site.spend(step.width.max + 4 * step.height.max);
         ++tries) {
        try_room(site, any_size(), step.corridors);
    }
}

void take(Site& site, const step::Loops& step) {
    constexpr int longest = 6;
    const auto is_free = [&](Cell cell) { return site.is_open(cell) && !site.sealed[cell]; };
    std::vector<Way> breaches;
    for (const Cell from : site.plan.terrain.cells()) {
        for (const Cell direction : {east, south}) {
            for (Way way{from, direction, 1}; way.length <= longest && is_free(from) && can_tunnel(site, way);
                 ++way.length) {
                if (is_free(way.beyond())) {
                    breaches.push_back(way);
                }
            }
        }
    }
    site.random.shuffle(breaches);

    // A level with no long way round anywhere makes do with a shorter one.
    int made = 0;
    for (int detour = step.detour; made == 0 && detour > 4; detour /= 2) {
        for (const Way& way : breaches) {
            if (made < step.count && can_tunnel(site, way) && site.spend(std::int64_t{8} * site.area()) &&
                is_long_way_round(site, way, detour)) {
                tunnel(site, way);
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

#include "game/levels/site.hpp"

namespace game::levels {
namespace {

/// One of the eight ways in which a drawing can be turned and mirrored.
Drawing reoriented(const Drawing& drawing, int number) {
    const bool swapped = number % 2 == 1;
    const Cell size = drawing.size();
    Drawing turned{swapped ? Cell{size.y, size.x} : size};
    for (const Cell cell : drawing.cells()) {
        const Cell flipped{number / 2 % 2 == 1 ? size.x - 1 - cell.x : cell.x,
                           number / 4 == 1 ? size.y - 1 - cell.y : cell.y};
        turned[swapped ? Cell{flipped.y, flipped.x} : flipped] = drawing[cell];
    }
    return turned;
}

void build(Site& site, Ref<Vault> ref, const Drawing& map, int turning, Cell corner) {
    const Catalog& catalog = site.catalog;
    const Vault& vault = catalog[ref];
    // A mirror leans the other way once it has been flipped once.
    const bool flipped = turning / 2 % 2 != turning / 4;
    for (const Cell within : map.cells()) {
        const Cell cell = corner + within;
        Ref<Terrain> ground = catalog.ground_of(vault, map[within]);
        ground = ground && flipped && catalog[ground].mirror && catalog[ground].worked_to
                     ? catalog[ground].worked_to
                     : ground;
        site.plan.terrain[cell] = map[within] == Vault::wall ? site.region.wall
                                  : ground                   ? ground
                                                             : site.region.floor;
        site.taken[cell] = site.sealed[cell] = true;
        if (const Ref<Prototype> kind = occupant_of(catalog, vault, map[within], site.random)) {
            site.plan.placements.push_back(site.settle(kind, cell));
        }
    }
    site.plan.chambers.push_back({ref, corner, map.size()});
}

constexpr int turnings = 8;
constexpr int tries = 40;

/// Anywhere that leaves room to tunnel round it, with a doorstep outside each way in.
void stamp_vault(Site& site, Ref<Vault> ref) {
    constexpr int margin = 2;
    Vault vault = site.catalog[ref];
    for (int attempt = 0; attempt < turnings && site.spend(std::int64_t{tries} * site.area()); ++attempt) {
        // The last attempt is as it was drawn, which may be the only way that it fits.
        const int rolled = site.random.below(turnings);
        const int turning = attempt + 1 < turnings ? rolled : 0;
        vault.map = reoriented(site.catalog[ref].map, turning);
        const Cell slack = site.plan.terrain.size() - vault.map.size() - Cell{2 * margin, 2 * margin};
        for (int n = 0; n < tries && slack.x >= 0 && slack.y >= 0; ++n) {
            const Area area{Cell{margin + site.random.in({0, slack.x}), margin + site.random.in({0, slack.y})},
                            vault.map.size()};
            const auto crowds = [&](const Chamber& other) {
                const Cell gap = area.corner - other.corner;
                return gap.x > -area.size.x - margin && gap.x < other.size.x + margin &&
                       gap.y > -area.size.y - margin && gap.y < other.size.y + margin;
            };
            if (std::ranges::any_of(site.plan.chambers, crowds)) {
                continue;
            }
            build(site, ref, vault.map, turning, area.corner);
            for (const Cell way_in : ways_into(site.catalog, vault)) {
                const Cell doorstep = area.corner + way_in + way_out(vault.map, way_in);
                site.plan.terrain[doorstep] = site.region.floor;
                site.taken[doorstep] = true;
                site.doorways.push_back(doorstep);
            }
            return;
        }
    }
}

/// Gives up quietly where there is no room.
void attach_vault(Site& site, Ref<Vault> ref) {
    constexpr int corridors = 30;
    Vault vault = site.catalog[ref];
    for (int attempt = 0;
         attempt < turnings && site.spend(std::int64_t{tries} * vault.map.size().x * vault.map.size().y);
         ++attempt) {
        const int turning = site.random.below(turnings);
        vault.map = reoriented(site.catalog[ref].map, turning);
        const std::vector<Cell> ways_in = ways_into(site.catalog, vault);
        for (int n = 0; n < tries; ++n) {
            const Way way = pick_way(site, corridors);
            const Cell way_in = site.random.pick(ways_in);
            const Area area{way.beyond() - way_in, vault.map.size()};
            if (!vault.map.contains(way_in - way.direction) && has_room(site, way, area)) {
                tunnel(site, way);
                // The vault has a door of its own, or is meant to have none.
                site.taken[way.beyond() - way.direction] = true;
                build(site, ref, vault.map, turning, area.corner);
                return;
            }
        }
    }
}

} // namespace

void take(Site& site, const step::Vaults& step) {
    std::vector<Ref<Vault>> drawn;
    for (int left = site.random.in(step.count);
         left > 0 && site.spend(std::ssize(site.catalog.all<Vault>().refs())); --left) {
        Draw<Ref<Vault>> draw{site.random};
        for (const Ref<Vault> ref : site.catalog.all<Vault>().refs()) {
            const Vault& vault = site.catalog[ref];
            if (vault.depths.contains(site.depth) && std::ranges::count(drawn, ref) == 0 &&
                (step.tag.empty() || std::ranges::count(vault.tags, step.tag) > 0)) {
                draw.offer(ref, vault.weight);
            }
        }
        if (const Ref<Vault> ref = drawn.emplace_back(draw.drawn())) {
            site.rooms.empty() ? stamp_vault(site, ref) : attach_vault(site, ref);
        }
    }
}

} // namespace game::levels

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

void build(Site& site, const Vault& vault, Cell corner) {
    const Catalog& catalog = site.catalog;
    for (const Cell within : vault.map.cells()) {
        const Cell cell = corner + within;
        const char32_t glyph = vault.map[within];
        const Ref<Terrain> ground = catalog.ground_of(vault, glyph);
        site.plan.terrain[cell] = glyph == Vault::wall ? site.region.wall : ground ? ground : site.region.floor;
        site.taken[cell] = site.sealed[cell] = true;
        if (const Ref<Prototype> kind = occupant_of(catalog, vault, glyph, site.random)) {
            const Prototype& thing = catalog[kind];
            site.plan.placements.push_back({kind, cell, thing.mind && site.random.chance(thing.mind->sleeps)});
            site.blocked[cell] = thing.blocks_feet() && !thing.find<Actor>();
        }
    }
}

/// Gives up quietly where there is no room.
void try_vault(Site& site, const Vault& drawn) {
    constexpr int turnings = 8;
    constexpr int tries = 40;
    constexpr int corridors = 30;
    Vault vault = drawn;
    for (int turning = 0;
         turning < turnings && site.spend(std::int64_t{tries} * drawn.map.size().x * drawn.map.size().y +
                                          std::ssize(site.catalog.all<Vault>().refs()));
         ++turning) {
        vault.map = reoriented(drawn.map, site.random.below(turnings));
        std::vector<Cell> ways_in;
        for (const Cell cell : vault.map.cells()) {
            if (site.catalog.is_way_in(vault, cell)) {
                ways_in.push_back(cell);
            }
        }
        for (int n = 0; n < tries; ++n) {
            const Way way = pick_way(site, corridors);
            const Cell way_in = site.random.pick(ways_in);
            const Area area{way.beyond() - way_in, vault.map.size()};
            if (!vault.map.contains(way_in - way.direction) && has_room(site, way, area)) {
                tunnel(site, way);
                // The vault has a door of its own, or is meant to have none.
                site.taken[way.beyond() - way.direction] = true;
                build(site, vault, area.corner);
                return;
            }
        }
    }
}

} // namespace

void take(Site& site, const step::Vaults& step) {
    std::vector<Ref<Vault>> drawn;
    for (int left = site.rooms.empty() ? 0 : site.random.in(step.count); left > 0; --left) {
        Draw<Ref<Vault>> draw{site.random};
        for (const Ref<Vault> ref : site.catalog.all<Vault>().refs()) {
            const Vault& vault = site.catalog[ref];
            if (vault.depths.contains(site.depth) && std::ranges::count(drawn, ref) == 0 &&
                (step.tag.empty() || std::ranges::count(vault.tags, step.tag) > 0)) {
                draw.offer(ref, vault.weight);
            }
        }
        if (const Ref<Vault> ref = drawn.emplace_back(draw.drawn())) {
            try_vault(site, site.catalog[ref]);
        }
    }
}

} // namespace game::levels

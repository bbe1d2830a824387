// From a drawing to a blueprint, for levels, scenarios and vaults alike.

#include "game/levels/site.hpp"

namespace game::levels {

std::vector<Cell> ways_into(const Catalog& catalog, const Vault& vault) {
    std::vector<Cell> ways_in;
    for (const Cell cell : vault.map.cells()) {
        if (!vault.map.cells().grown(-1).contains(cell) && catalog.is_way_in(vault, cell)) {
            ways_in.push_back(cell);
        }
    }
    return ways_in;
}

Cell way_out(const Drawing& drawing, Cell cell) {
    return *std::ranges::find_if(sides, [&](Cell side) { return !drawing.contains(cell + side); });
}

Ref<Prototype> occupant_of(const Catalog& catalog, const DrawnLevel& level, char32_t glyph, Random& random) {
    return level.legend.contains(glyph)   ? level.legend.at(glyph)
           : level.tables.contains(glyph) ? draw_from(catalog.all<Lottery>(), level.tables.at(glyph), random)
                                          : Ref<Prototype>{};
}

Blueprint plan_of(const Catalog& catalog, const DrawnLevel& level, Random& random) {
    const Ref<Terrain> own = catalog.ground_of(level, Constants::floor);
    const Ref<Terrain> floor = own ? own : catalog.rules().terrain.at(Constants::floor);
    Blueprint plan{Grid<Ref<Terrain>>{level.map.size(), floor}, {}, {}, floor};
    for (const Cell cell : level.map.cells()) {
        const char32_t glyph = level.map[cell];
        if (glyph == DrawnLevel::arrival) {
            plan.arrival = cell;
        }
        if (const Ref<Prototype> kind = occupant_of(catalog, level, glyph, random)) {
            plan.placements.push_back({kind, cell});
        }
        if (const Ref<Terrain> ground = catalog.ground_of(level, glyph)) {
            plan.terrain[cell] = ground;
        }
    }
    return plan;
}

void take(Site& site, const step::Drawn& step) {
    site.plan = plan_of(site.catalog, site.catalog[step.level], site.random);
    site.taken = site.blocked = site.sealed = Grid<bool>{site.plan.terrain.size()};
    site.taken[site.plan.arrival] = true;
    site.doorways.clear();
    site.rooms.clear();
    for (Placement& placed : site.plan.placements) {
        placed = site.settle(placed.kind, placed.cell);
    }
    site.find_rooms();
}

} // namespace game::levels

#include "game/levels/levels.hpp"

#include "game/levels/site.hpp"

namespace game::levels {

Blueprint generate(const Catalog& catalog, std::uint64_t seed, int depth) {
    const Region& region = catalog[catalog.region_at(depth)];
    Site site{catalog, region, depth, Random{seed, static_cast<std::uint64_t>(depth)}};
    for (const Step& step : region.steps) {
        constexpr int passes = 32;
        if (step.depths.contains(depth) && site.spend(std::int64_t{passes} * site.area())) {
            std::visit([&](const auto& what) { take(site, what); }, step.what);
        }
    }
    // A region that digs nothing still gives the player somewhere to stand.
    if (!site.is_open(site.plan.arrival)) {
        site.plan.terrain[site.plan.arrival] = region.floor;
    }
    return std::move(site.plan);
}

Ref<Prototype> occupant_of(const Catalog& catalog, const DrawnLevel& level, char32_t glyph, Random& random) {
    return level.legend.contains(glyph)   ? level.legend.at(glyph)
           : level.tables.contains(glyph) ? draw_from(catalog.all<Lottery>(), level.tables.at(glyph), random)
                                          : Ref<Prototype>{};
}

Blueprint first_level(const Catalog& catalog, const Start& start) {
    if (!start.scenario && !start.level) {
        return generate(catalog, start.seed, 1);
    }
    const DrawnLevel& level = start.scenario ? catalog[start.scenario] : catalog[start.level];
    Random random{start.seed, 1};
    Blueprint plan{Grid<Ref<Terrain>>{level.map.size(), catalog.rules().legend.at(Constants::floor)}, {}, {}};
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

} // namespace game::levels

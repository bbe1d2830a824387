#include "game/levels/levels.hpp"

#include "game/levels/site.hpp"

namespace game::levels {

Blueprint generate(const Catalog& catalog, std::uint64_t seed, int depth) {
    const Region& region = catalog[catalog.region_at(depth)];
    Site site{catalog, region, depth, Random{seed, static_cast<std::uint64_t>(depth)}};
    for (const Step& step : region.steps) {
        if (step.depths.contains(depth)) {
            std::visit([&](const auto& what) { take(site, what); }, step.what);
        }
    }
    // A region that digs nothing still gives the player somewhere to stand.
    if (!site.is_open(site.plan.arrival)) {
        site.plan.terrain[site.plan.arrival] = region.floor;
    }
    return std::move(site.plan);
}

Blueprint draw(const Catalog& catalog, const DrawnLevel& level) {
    const Legend<Ref<Terrain>>& usual = catalog.rules().legend;
    Blueprint plan{Grid<Ref<Terrain>>{level.map.size(), usual.at(Constants::floor)}, {}, {}};
    for (const Cell cell : level.map.cells()) {
        const char32_t glyph = level.map[cell];
        if (glyph == DrawnLevel::arrival) {
            plan.arrival = cell;
        }
        if (level.legend.contains(glyph)) {
            plan.placements.push_back({level.legend.at(glyph), cell});
        }
        if (level.terrain.contains(glyph)) {
            plan.terrain[cell] = level.terrain.at(glyph);
        } else if (usual.contains(glyph) && !level.legend.contains(glyph)) {
            plan.terrain[cell] = usual.at(glyph);
        }
    }
    return plan;
}

} // namespace game::levels

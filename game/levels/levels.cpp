#include "game/levels/site.hpp"

namespace game::levels {
namespace {

/// The vault with a walk round it, and the player at its door.
DrawnLevel approach_to(const Catalog& catalog, const Vault& vault) {
    constexpr char32_t doorstep = DrawnLevel::arrival;
    DrawnLevel level = vault;
    level.map = Drawing{vault.map.size() + Cell{2, 2}, Constants::floor};
    for (const Cell cell : vault.map.cells()) {
        level.map[cell + Cell{1, 1}] = vault.map[cell];
    }
    for (const Cell cell : vault.map.cells()) {
        if (catalog.is_way_in(vault, cell)) {
            level.map[cell + Cell{1, 1} + way_out(vault.map, cell)] = doorstep;
            break;
        }
    }
    if (vault.key) {
        level.legend[doorstep] = vault.key;
    }
    return level;
}

} // namespace

Blueprint generate(const Catalog& catalog, std::uint64_t seed, int depth) {
    const Region& region = catalog[catalog.region_at(depth)];
    Site site{catalog, region, depth, Random{seed, static_cast<std::uint64_t>(depth)}};
    for (const Step& step : region.steps) {
        constexpr int passes = 32;
        if (step.depths.contains(depth) && site.spend(std::int64_t{passes} * site.area())) {
            std::visit([&](const auto& what) { take(site, what); }, step.what);
        }
    }
    for (const Chamber& chamber : site.plan.chambers) {
        if (const Ref<Prototype> key = catalog[chamber.vault].key) {
            take(site, step::Place{.entity = key, .table = {}, .terrain = {}});
        }
    }
    if (!site.is_open(site.plan.arrival)) {
        take(site, step::Arrival{});
    }
    // A region that digs nothing still gives the player somewhere to stand.
    if (!site.is_open(site.plan.arrival)) {
        site.plan.terrain[site.plan.arrival] = region.floor;
    }
    site.plan.generated = true;
    return std::move(site.plan);
}

Ref<Prototype> occupant_of(const Catalog& catalog, const DrawnLevel& level, char32_t glyph, Random& random) {
    return level.legend.contains(glyph)   ? level.legend.at(glyph)
           : level.tables.contains(glyph) ? draw_from(catalog.all<Lottery>(), level.tables.at(glyph), random)
                                          : Ref<Prototype>{};
}

Blueprint plan_of(const Catalog& catalog, const DrawnLevel& level, Random& random) {
    const Ref<Terrain> own = catalog.ground_of(level, Constants::floor);
    const Ref<Terrain> floor = own ? own : catalog.rules().legend.at(Constants::floor);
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

Blueprint first_level(const Catalog& catalog, const Start& start) {
    Random random{start.seed, 1};
    if (!start.scenario) {
        return start.level ? plan_of(catalog, catalog[start.level], random) : generate(catalog, start.seed, 1);
    }
    const Scenario& scenario = catalog[start.scenario];
    Blueprint plan = scenario.vault ? plan_of(catalog, approach_to(catalog, catalog[scenario.vault]), random)
                                    : plan_of(catalog, scenario, random);
    for (Placement& placed : plan.placements) {
        placed.asleep = scenario.asleep && catalog[placed.kind].mind;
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

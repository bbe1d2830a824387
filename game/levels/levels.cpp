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
    if (const std::vector<Cell> ways_in = ways_into(catalog, vault); !ways_in.empty()) {
        level.map[ways_in.front() + Cell{1, 1} + way_out(vault.map, ways_in.front())] = doorstep;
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

} // namespace game::levels

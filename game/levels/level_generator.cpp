#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

/// The vault with a walk round it, and the player at its door.
DrawnLevel make_vault_test_level(const Catalog& catalog, const Vault& vault) {
    constexpr char32_t doorstep = DrawnLevel::arrival;
    DrawnLevel level = vault;
    level.map = CharGrid{vault.map.size() + Cell{2, 2}, GameRules::floor};
    for (const Cell cell : vault.map.cells()) {
        level.map[cell + Cell{1, 1}] = vault.map[cell];
    }
    if (const std::vector<Cell> entrances = find_vault_entrances(catalog, vault); !entrances.empty()) {
        level.map[entrances.front() + Cell{1, 1} + outward_direction(vault.map, entrances.front())] = doorstep;
    }
    if (vault.key) {
        level.legend[doorstep] = vault.key;
    }
    return level;
}

} // namespace

LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, int depth) {
    const Region& region = catalog[catalog.region_at(depth)];
    LevelDraft site{catalog, region, depth, Random{seed, static_cast<std::uint64_t>(depth)}};
    for (const GeneratorStep& step : region.steps) {
        constexpr int passes = 32;
        if (step.depths.contains(depth) && site.spend_budget(std::int64_t{passes} * site.area())) {
            std::visit([&](const auto& what) { apply_step(site, what); }, step.action);
        }
    }
    for (const PlacedVault& chamber : site.blueprint.chambers) {
        if (const Ref<Prototype> key = catalog[chamber.vault].key) {
            apply_step(site, step::PlaceFeature{.entity = key, .table = {}, .terrain = {}});
        }
    }
    if (!site.is_open(site.blueprint.arrival)) {
        apply_step(site, step::MoveArrival{});
    }
    // A region that digs nothing still gives the player somewhere to stand.
    if (!site.is_open(site.blueprint.arrival)) {
        site.blueprint.terrain[site.blueprint.arrival] = region.floor;
    }
    site.blueprint.generated = true;
    return std::move(site.blueprint);
}

LevelBlueprint make_first_level(const Catalog& catalog, const StartOptions& start) {
    Random random{start.seed, 1};
    if (!start.scenario) {
        return start.level ? make_blueprint(catalog, catalog[start.level], random)
                           : generate_level(catalog, start.seed, 1);
    }
    const TestScenario& scenario = catalog[start.scenario];
    LevelBlueprint blueprint =
        scenario.vault ? make_blueprint(catalog, make_vault_test_level(catalog, catalog[scenario.vault]), random)
                       : make_blueprint(catalog, scenario, random);
    for (EntityPlacement& placed : blueprint.placements) {
        placed.asleep = scenario.asleep && catalog[placed.kind].mind;
    }
    return blueprint;
}

} // namespace game::levels

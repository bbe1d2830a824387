#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

/// A side region mixes its id into the seed, so that it does not repeat the level of the main line at the same
/// depth.
Random generator_for(const Catalog& catalog, std::uint64_t seed, Place place) {
    for (const char letter : catalog[place.region].side ? std::string_view{catalog.id(place.region)} : "") {
        seed = Random{seed, static_cast<unsigned char>(letter)}.next();
    }
    return {seed, static_cast<std::uint64_t>(place.depth)};
}

/// Builds a level for testing a vault: the vault with a one-cell border of floor, and the player outside its first
/// entrance. If the vault has a key, the key is placed in the player's cell.
HandMadeLevel make_vault_test_level(const Catalog& catalog, const Vault& vault) {
    constexpr char32_t doorstep = HandMadeLevel::arrival;
    HandMadeLevel level = vault;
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

void reorient(LevelBlueprint& blueprint, const Catalog& catalog, Orientation orientation) {
    const Cell size = blueprint.terrain.size();
    for (const Cell cell : blueprint.terrain.cells()) {
        blueprint.terrain[cell] = orientation.terrain(catalog, blueprint.terrain[cell]);
    }
    blueprint.terrain = orientation.grid(blueprint.terrain);
    blueprint.arrival = orientation.position(blueprint.arrival, size);
    for (EntityPlacement& placed : blueprint.placements) {
        placed.cell = orientation.position(placed.cell, size);
    }
    // The generator creates a vault's entities row by row, so a rotation changes the order in which they act.
    std::ranges::stable_sort(blueprint.placements, {}, [](const EntityPlacement& placed) {
        return std::pair{placed.cell.y, placed.cell.x};
    });
}

} // namespace

LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, int depth) {
    const Place place = catalog.place_at(depth);
    return generate_level(catalog, seed, place, evaluator_without_run(seed, place));
}

LevelBlueprint generate_level(const Catalog& catalog, std::uint64_t seed, Place place,
                              const FormulaEvaluator& evaluator) {
    const Region& region = catalog[place.region];
    LevelDraft draft{catalog,     region,
                     place.depth, generator_for(catalog, seed, place),
                     evaluator,   left_out_by_rosters(catalog, seed)};
    for (const LevelGeneratorStep& step : region.steps) {
        constexpr int passes = 32;
        if (step.depths.contains(place.depth) && draft.picker().evaluate(step.condition) != 0 &&
            draft.spend_budget(std::int64_t{passes} * draft.area())) {
            std::visit([&](const auto& action) { apply_step(draft, action); }, step.action);
        }
    }
    for (const PlacedVault& placed_vault : draft.blueprint.vaults) {
        if (const Ref<Prototype> key = catalog[placed_vault.vault].key) {
            apply_step(draft, step::PlaceFeature{.entity = key, .table = {}, .terrain = {}});
        }
    }
    if (!draft.is_open(draft.blueprint.arrival)) {
        apply_step(draft, step::MoveStartFarFromStairs{});
    }
    // Even if the region's steps dug no floor, the player needs a cell to stand on.
    if (!draft.is_open(draft.blueprint.arrival)) {
        draft.blueprint.terrain[draft.blueprint.arrival] = region.floor;
    }
    place_dark_source(draft);
    draft.blueprint.generated = true;
    return std::move(draft.blueprint);
}

LevelBlueprint make_first_level(const Catalog& catalog, const RunStartOptions& start, Place place,
                                const FormulaEvaluator& evaluator) {
    Random random{start.seed, 1};
    const SpawnPicker picker{catalog, place.depth, random, evaluator};
    if (!start.scenario) {
        return start.level ? make_blueprint(catalog[start.level], picker)
                           : generate_level(catalog, start.seed, place, evaluator);
    }
    const TestScenario& scenario = catalog[start.scenario];
    LevelBlueprint blueprint = scenario.vault
                                   ? make_blueprint(make_vault_test_level(catalog, catalog[scenario.vault]), picker)
                                   : make_blueprint(scenario, picker);
    for (EntityPlacement& placed : blueprint.placements) {
        placed.asleep = scenario.asleep && catalog[placed.kind].mind;
    }
    reorient(blueprint, catalog, start.orientation);
    return blueprint;
}

} // namespace game::levels

#include "game/rules/entities/repair_levels.hpp"

namespace game::rules {

namespace {

/// Returns false if the level is too large, or if the player's memory of it has another size.
bool repair_level(LevelTerrain& level, PlayerMemory& memory, const Catalog& catalog) {
    constexpr int max_side = 256;
    Grid<Ref<Terrain>>& terrain = level.terrain;
    if (std::max(terrain.size().x, terrain.size().y) > max_side || memory.terrain.size() != terrain.size()) {
        return false;
    }
    level.floor = level.floor ? level.floor : catalog.rules().terrain.at(GameRules::floor);
    std::ranges::replace(terrain, Ref<Terrain>{}, level.floor);
    std::erase_if(level.unvisited_vaults, [](const PlacedVault& placed) { return !placed.vault; });

    const auto is_unknown_counter = [](const CounterValue& each) { return !each.counter; };
    std::erase_if(memory.entities, [&](const KnownEntity& known) {
        return !known.kind || !terrain.contains(known.cell) || known.info;
    });
    for (KnownEntity& known : memory.entities) {
        std::erase_if(known.counters, is_unknown_counter);
        std::erase_if(known.statuses, [](const StatusOrBoon& status) { return !status.kind; });
        for (StatusOrBoon& status : known.statuses) {
            std::erase_if(status.counters, is_unknown_counter);
        }
        known.corner_offset = known.covers(known.cell) ? known.corner_offset : Cell{};
    }
    std::ranges::stable_sort(memory.entities, {}, &KnownEntity::id);
    std::erase_if(memory.unidentified,
                  [](const UnidentifiedItemKind& entry) { return !entry.kind || !entry.look; });
    std::erase_if(memory.heard, [&](Cell cell) { return !terrain.contains(cell); });
    return true;
}

} // namespace

bool repair_levels(ecs::World& world, const Catalog& catalog) {
    auto& run = world.resource<RunState>();
    run.region = catalog.place_at(run.depth, run.region).region;
    const auto is_gone = [&](Place place) {
        return !place.region || catalog.place_at(place.depth, place.region) != place;
    };
    auto& kept = world.resource<KeptLevels>();
    std::erase_if(kept.way_back, is_gone);
    std::vector<KeptLevel> valid;
    for (KeptLevel& level : kept.levels) {
        if (!is_gone(level.place) && level.level.terrain.contains(level.player_cell) &&
            std::ranges::count(valid, level.place, &KeptLevel::place) == 0 &&
            repair_level(level.level, level.memory, catalog)) {
            valid.push_back(std::move(level));
        }
    }
    kept.levels = std::move(valid);
    return repair_level(world.resource<LevelTerrain>(), world.resource<PlayerMemory>(), catalog);
}

} // namespace game::rules

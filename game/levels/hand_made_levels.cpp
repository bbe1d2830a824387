// Converts hand-made character maps into level blueprints. Hand-made levels, test scenarios and vaults all use this
// code.

#include "game/levels/level_draft.hpp"

namespace game::levels {

std::vector<Cell> find_vault_entrances(const Catalog& catalog, const Vault& vault) {
    std::vector<Cell> entrances;
    for (const Cell cell : vault.map.cells()) {
        if (!vault.map.cells().grown(-1).contains(cell) && catalog.is_entrance(vault, cell)) {
            entrances.push_back(cell);
        }
    }
    return entrances;
}

Cell outward_direction(const CharGrid& grid, Cell cell) {
    return *std::ranges::find_if(cardinal_directions, [&](Cell side) { return !grid.contains(cell + side); });
}

Ref<Prototype> pick_entity_for_glyph(const HandMadeLevel& level, char32_t glyph, const SpawnPicker& picker) {
    // A hand-made map needs its guards in every run, so rosters do not apply to its tables.
    const SpawnPicker without_rosters{picker.catalog, picker.depth, picker.random, picker.evaluator};
    return level.legend.contains(glyph)   ? level.legend.at(glyph)
           : level.tables.contains(glyph) ? without_rosters.from_table(level.tables.at(glyph))
                                          : Ref<Prototype>{};
}

LevelBlueprint make_blueprint(const HandMadeLevel& level, const SpawnPicker& picker) {
    const Catalog& catalog = picker.catalog;
    const Ref<Terrain> level_floor = catalog.terrain_for_glyph(level, GameRules::floor);
    const Ref<Terrain> floor = level_floor ? level_floor : catalog.rules().terrain.at(GameRules::floor);
    LevelBlueprint blueprint{Grid<Ref<Terrain>>{level.map.size(), floor}, {}, {}, floor};
    for (const Cell cell : level.map.cells()) {
        const char32_t glyph = level.map[cell];
        if (glyph == HandMadeLevel::arrival) {
            blueprint.arrival = cell;
        }
        if (const Ref<Prototype> kind = pick_entity_for_glyph(level, glyph, picker)) {
            blueprint.placements.push_back({kind, cell});
        }
        if (const Ref<Terrain> ground = catalog.terrain_for_glyph(level, glyph)) {
            blueprint.terrain[cell] = ground;
        }
    }
    return blueprint;
}

void apply_step(LevelDraft& draft, const step::UseDrawnLevel& step) {
    draft.blueprint = make_blueprint(draft.catalog[step.level], draft.picker());
    draft.occupied = draft.blocked = draft.in_vault = Grid<bool>{draft.blueprint.terrain.size()};
    draft.occupied[draft.blueprint.arrival] = true;
    draft.doorways.clear();
    draft.rooms.clear();
    for (EntityPlacement& placed : draft.blueprint.placements) {
        placed = draft.make_placement(placed.kind, placed.cell);
    }
    draft.find_rooms();
}

} // namespace game::levels

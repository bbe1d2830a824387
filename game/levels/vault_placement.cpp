// The generator step that places vaults (hand-made rooms) in a level.

#include "game/levels/level_draft.hpp"

namespace game::levels {
namespace {

void build_vault(LevelDraft& draft, Ref<Vault> ref, const CharGrid& map, Orientation orientation, Cell corner) {
    const Catalog& catalog = draft.catalog;
    const Vault& vault = catalog[ref];
    for (const Cell offset : map.cells()) {
        const Cell cell = corner + offset;
        const Ref<Terrain> ground = orientation.terrain(catalog, catalog.terrain_for_glyph(vault, map[offset]));
        draft.blueprint.terrain[cell] = map[offset] == Vault::wall ? draft.region.wall
                                        : ground                   ? ground
                                                                   : draft.region.floor;
        draft.occupied[cell] = draft.in_vault[cell] = true;
        if (const Ref<Prototype> kind = pick_entity_for_glyph(vault, map[offset], draft.picker())) {
            draft.blueprint.placements.push_back(draft.make_placement(kind, cell));
        }
    }
    draft.blueprint.vaults.push_back({ref, corner, map.size()});
}

constexpr int tries_per_orientation = 40;

/// Places a vault at a random position that leaves space for tunnels around it, and digs a floor cell outside each
/// entrance. Does nothing if no position is found.
void place_vault_anywhere(LevelDraft& draft, Ref<Vault> ref) {
    constexpr int margin = 2;
    Vault vault = draft.catalog[ref];
    for (int attempt = 0;
         attempt < Orientation::count && draft.spend_budget(std::int64_t{tries_per_orientation} * draft.area());
         ++attempt) {
        // The last attempt uses the vault's original orientation, which may be the only one that fits.
        const int rolled = draft.random.below(Orientation::count);
        const Orientation orientation{attempt + 1 < Orientation::count ? rolled : 0};
        vault.map = orientation.grid(draft.catalog[ref].map);
        const Cell slack = draft.blueprint.terrain.size() - vault.map.size() - Cell{2 * margin, 2 * margin};
        for (int n = 0; n < tries_per_orientation && slack.x >= 0 && slack.y >= 0; ++n) {
            const CellRect area{
                Cell{margin + draft.random.in_range({0, slack.x}), margin + draft.random.in_range({0, slack.y})},
                vault.map.size()};
            const auto is_too_close = [&](const PlacedVault& other) {
                const Cell gap = area.corner - other.corner;
                return gap.x > -area.size.x - margin && gap.x < other.size.x + margin &&
                       gap.y > -area.size.y - margin && gap.y < other.size.y + margin;
            };
            if (std::ranges::any_of(draft.blueprint.vaults, is_too_close)) {
                continue;
            }
            build_vault(draft, ref, vault.map, orientation, area.corner);
            for (const Cell entrance : find_vault_entrances(draft.catalog, vault)) {
                const Cell doorstep = area.corner + entrance + outward_direction(vault.map, entrance);
                draft.blueprint.terrain[doorstep] = draft.region.floor;
                draft.occupied[doorstep] = true;
                draft.doorways.push_back(doorstep);
            }
            return;
        }
    }
}

/// Attaches a vault to an existing room with a corridor. Does nothing if no space is found.
void attach_vault(LevelDraft& draft, Ref<Vault> ref) {
    constexpr int long_corridor_chance = 30;
    Vault vault = draft.catalog[ref];
    for (int attempt = 0;
         attempt < Orientation::count &&
         draft.spend_budget(std::int64_t{tries_per_orientation} * vault.map.size().x * vault.map.size().y);
         ++attempt) {
        const Orientation orientation{draft.random.below(Orientation::count)};
        vault.map = orientation.grid(draft.catalog[ref].map);
        const std::vector<Cell> entrances = find_vault_entrances(draft.catalog, vault);
        for (int n = 0; n < tries_per_orientation; ++n) {
            const CorridorPlan corridor = pick_corridor(draft, long_corridor_chance);
            const Cell entrance = draft.random.pick(entrances);
            const CellRect area{corridor.cell_after_end() - entrance, vault.map.size()};
            if (!vault.map.contains(entrance - corridor.direction) && can_attach_area(draft, corridor, area)) {
                dig_corridor(draft, corridor);
                // Reserve the corridor's last cell so that no door is added there. The vault either has its own
                // door or is designed to have none.
                draft.occupied[corridor.cell_after_end() - corridor.direction] = true;
                build_vault(draft, ref, vault.map, orientation, area.corner);
                return;
            }
        }
    }
}

} // namespace

void apply_step(LevelDraft& draft, const step::PlaceVaults& step) {
    std::vector<Ref<Vault>> chosen_vaults;
    for (int remaining = draft.roll(step.count);
         remaining > 0 && draft.spend_budget(std::ssize(draft.catalog.all<Vault>().refs())); --remaining) {
        WeightedRandomPicker<Ref<Vault>> choice{draft.random};
        for (const Ref<Vault> ref : draft.catalog.all<Vault>().refs()) {
            const Vault& vault = draft.catalog[ref];
            if (vault.depths.contains(draft.depth) && std::ranges::count(chosen_vaults, ref) == 0 &&
                (step.tag.empty() || std::ranges::count(vault.tags, step.tag) > 0)) {
                choice.add(ref, draft.picker().evaluate(vault.weight));
            }
        }
        if (const Ref<Vault> ref = chosen_vaults.emplace_back(choice.chosen())) {
            draft.rooms.empty() ? place_vault_anywhere(draft, ref) : attach_vault(draft, ref);
        }
    }
}

} // namespace game::levels

#include "game/model/perception.hpp"

namespace game {

void Perception::sort_entities() {
    std::ranges::sort(entities, {}, [&](const KnownEntity& entity) {
        return std::tuple{!entity.is_monster(), !entity.is_enemy(), distance_squared(player.cell, entity.cell),
                          entity.id};
    });
}

const KnownEntity* Perception::find(KnownEntityId id) const {
    const auto entity = std::ranges::find(entities, id, &KnownEntity::id);
    return entity == entities.end() ? nullptr : &*entity;
}

const CarriedItem* Perception::find_in_inventory(KnownEntityId id) const {
    const auto item = std::ranges::find(inventory, id, &CarriedItem::id);
    return item == inventory.end() ? nullptr : &*item;
}

const KnownEntity* Perception::blocker_at(Cell cell, const Catalog& catalog) const {
    const auto blocks = [&](const KnownEntity& entity) {
        return entity.covers(cell) && catalog[entity.kind].blocks_movement();
    };
    const auto entity = std::ranges::find_if(entities, blocks);
    return entity == entities.end() ? nullptr : &*entity;
}

bool Perception::borders_unknown(Cell cell) const {
    return cell != player.cell && std::ranges::any_of(compass_directions, [&](Cell direction) {
               return map.contains(cell + direction) && !map[cell + direction].terrain;
           });
}

TerrainView Perception::terrain_view(const Catalog& catalog) const {
    const auto is_smoky = [this, &catalog](Cell cell) {
        return std::ranges::any_of(entities, [&](const KnownEntity& entity) {
            return entity.covers(cell) && catalog[entity.kind].blocks_light();
        });
    };
    return {map.size(),
            [this, &catalog](Cell cell) { return map[cell].terrain ? &catalog[map[cell].terrain] : nullptr; },
            is_smoky};
}

std::vector<Cell> Perception::projectile_path_to(Cell cell, int range, const Catalog& catalog) const {
    return projectile_path(player.cell, cell, range, [&](Cell path_cell) {
        const Ref<Terrain> terrain = map.at(path_cell).terrain;
        if (const KnownEntity* blocker = blocker_at(path_cell, catalog)) {
            return blocker->info ? ProjectileCollision::hits : ProjectileCollision::blocked;
        }
        return !map.contains(path_cell) || (terrain && (catalog[terrain].solid || catalog[terrain].opaque))
                   ? ProjectileCollision::blocked
                   : ProjectileCollision::passes;
    });
}

const CarriedItem* Perception::ability_for(InputAction action, const Catalog& catalog) const {
    const auto bound = catalog.rules().abilities.find(action);
    const auto found = bound != catalog.rules().abilities.end()
                           ? std::ranges::find(inventory, bound->second, &CarriedItem::kind)
                           : inventory.end();
    return found != inventory.end() ? &*found : nullptr;
}

std::vector<Cell> Perception::aimed_item_path(const Prototype& item, Cell cell, const Catalog& catalog) const {
    const int range = item.find<Item>().value_or(Item{}).range;
    if (!map.contains(cell)) {
        return {};
    }
    return item.is_aimed_past_obstacles() && cell != player.cell && distance(player.cell, cell) <= range
               ? std::vector{cell}
               : projectile_path_to(cell, range, catalog);
}

bool Perception::is_in_reach(Cell cell, const Catalog& catalog) const {
    if (!map.contains(cell) || distance(player.cell, cell) > attack.reach) {
        return false;
    }
    if (attack.beam || attack.pierce) {
        return std::ranges::count(terrain_view(catalog).attacked_cells(attack, player.cell, cell), cell) > 0;
    }
    const std::vector<Cell> path = projectile_path_to(cell, attack.reach, catalog);
    return !path.empty() && path.back() == cell;
}

} // namespace game

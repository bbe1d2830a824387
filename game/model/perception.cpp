#include "game/model/perception.hpp"

namespace game {

void Perception::sort_entities() {
    std::ranges::sort(entities, {}, [&](const KnownEntity& thing) {
        return std::tuple{!thing.is_monster(), !thing.is_enemy(), distance_squared(player.cell, thing.cell),
                          thing.id};
    });
}

const KnownEntity* Perception::find(KnownId id) const {
    const auto thing = std::ranges::find(entities, id, &KnownEntity::id);
    return thing == entities.end() ? nullptr : &*thing;
}

const CarriedItem* Perception::find_in_inventory(KnownId id) const {
    const auto item = std::ranges::find(inventory, id, &CarriedItem::id);
    return item == inventory.end() ? nullptr : &*item;
}

const KnownEntity* Perception::blocker_at(Cell cell, const Catalog& catalog) const {
    const auto blocks = [&](const KnownEntity& thing) {
        return thing.cell == cell && catalog[thing.kind].blocks_movement();
    };
    const auto thing = std::ranges::find_if(entities, blocks);
    return thing == entities.end() ? nullptr : &*thing;
}

bool Perception::borders_unknown(Cell cell) const {
    return cell != player.cell && std::ranges::any_of(compass_directions, [&](Cell way) {
               return map.contains(cell + way) && !map[cell + way].terrain;
           });
}

TerrainView Perception::terrain_view(const Catalog& catalog) const {
    const auto is_smoky = [this, &catalog](Cell cell) {
        return std::ranges::any_of(entities, [&](const KnownEntity& thing) {
            return thing.cell == cell && catalog[thing.kind].blocks_light();
        });
    };
    return {map.size(),
            [this, &catalog](Cell cell) { return map[cell].terrain ? &catalog[map[cell].terrain] : nullptr; },
            is_smoky};
}

std::vector<Cell> Perception::projectile_path_to(Cell cell, int range, const Catalog& catalog) const {
    return projectile_path(player.cell, cell, range, [&](Cell over) {
        const Ref<Terrain> terrain = map.at(over).terrain;
        if (const KnownEntity* blocker = blocker_at(over, catalog)) {
            return blocker->vitals ? ProjectileCollision::hits : ProjectileCollision::blocked;
        }
        return !map.contains(over) || (terrain && (catalog[terrain].solid || catalog[terrain].opaque))
                   ? ProjectileCollision::blocked
                   : ProjectileCollision::passes;
    });
}

} // namespace game

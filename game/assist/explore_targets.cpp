#include "game/assist/explore_targets.hpp"

#include "game/assist/auto_fight.hpp"

namespace game::assist {
namespace {

bool is_loot(const Catalog& catalog, const KnownEntity& entity) {
    return catalog[entity.kind].find<Item>() && !entity.dropped_by_player;
}

/// True if the item fits in the inventory, or is oil that would be poured straight into the lantern.
bool can_take(const Catalog& catalog, const Perception& perception, Ref<Prototype> kind) {
    const Item item = catalog[kind].find<Item>().value_or(Item{});
    const int oil = item.lasting ? 0 : catalog[kind].poured_oil().value_or(0);
    const LanternState& lantern = perception.lantern;
    return perception.free_slots > 0 ||
           (item.stacks && std::ranges::count(perception.inventory, kind, &CarriedItem::kind) > 0) ||
           (oil > 0 && lantern.held && lantern.oil + oil <= lantern.capacity) || catalog.is_key(kind);
}

/// Returns the key that the player carries for the terrain in a cell, or an empty reference.
Ref<Prototype> carried_key_for(Cell cell, const Catalog& catalog, const Perception& perception) {
    const Ref<Terrain> terrain = perception.map.at(cell).terrain;
    const Ref<Prototype> key = terrain ? catalog[terrain].key : Ref<Prototype>{};
    return key && std::ranges::count(perception.inventory, key, &CarriedItem::kind) > 0 ? key : Ref<Prototype>{};
}

std::optional<NextStep> approach_lock(const Catalog& catalog, const Perception& perception) {
    Ref<Prototype> key;
    const auto path = SafePathfinder{catalog, perception}.path_to_nearest([&](Cell cell) {
        return std::ranges::any_of(compass_directions, [&](Cell direction) {
            return static_cast<bool>(key = carried_key_for(cell + direction, catalog, perception));
        });
    });
    if (!path) {
        return std::nullopt;
    }
    // Auto-explore stops next to the lock and lets the player decide whether to open it, because the locked room
    // may be dangerous.
    return path->empty() ? AutoActionStop{AutoActionStopReason::lock, key}
                         : step_to(catalog, perception, path->front());
}

} // namespace

ExploreTargets::ExploreTargets(const Catalog& catalog, const Perception& perception)
    : perception_{perception}, loot_{perception.map.size()} {
    for (const KnownEntity& entity : perception.entities) {
        if (is_loot(catalog, entity) && !entity.dangerous && can_take(catalog, perception, entity.kind)) {
            loot_[entity.cell] = true;
        }
    }
}

NextStep finish_exploring(const Catalog& catalog, const Perception& perception) {
    if (const std::optional<NextStep> to_lock = approach_lock(catalog, perception)) {
        return *to_lock;
    }
    const std::vector<Cell> risky_path = ExploreTargets{catalog, perception}.path_to_nearest(
        {catalog, perception, SafePathfinder::PathHazardPolicy::bold});
    const auto find = [&](auto matches) {
        const auto entity = std::ranges::find_if(perception.entities, matches);
        return entity != perception.entities.end() ? entity->kind : Ref<Prototype>{};
    };
    if (const Ref<Prototype> gas = find([&](const KnownEntity& entity) {
            return is_ignited_by_flame(catalog[entity.kind]) && std::ranges::count(risky_path, entity.cell) > 0;
        })) {
        return AutoActionStop{AutoActionStopReason::gas, gas};
    }
    if (find([&](const KnownEntity& entity) { return entity.dangerous && catalog[entity.kind].find<Flame>(); })) {
        return AutoActionStop{AutoActionStopReason::no_way};
    }
    if (!risky_path.empty()) {
        return AutoActionStop{AutoActionStopReason::cut_off};
    }
    if (const Ref<Prototype> loot = find([&](const KnownEntity& entity) { return is_loot(catalog, entity); })) {
        return AutoActionStop{can_take(catalog, perception, loot) ? AutoActionStopReason::unreachable
                                                                  : AutoActionStopReason::pack_full,
                              loot};
    }
    const Ref<Prototype> beacon =
        find([&](const KnownEntity& entity) { return catalog[entity.kind].find<Beacon>() && !entity.shining; });
    return AutoActionStop{beacon ? AutoActionStopReason::unlit_beacon : AutoActionStopReason::explored, beacon};
}

} // namespace game::assist

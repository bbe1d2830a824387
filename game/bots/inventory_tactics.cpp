#include "game/bots/inventory_tactics.hpp"

#include "game/bots/light_tactics.hpp"

namespace game::bots {
namespace {

/// True if two items compete for the same equipment slot, or if both are lenses for the lantern.
bool use_same_slot(const Prototype& one, const Prototype& other) {
    return one.find<Lens>() ? other.find<Lens>().has_value() : one.is_equipment() && one.slot() == other.slot();
}

/// Equips the item if it is an upgrade, and otherwise drops it. To replace a lens when the lantern has no free
/// socket, the bot first drops the worst equipped lens.
OptionalCommand equip_or_drop(const BotSituation& situation, const CarriedItem& item) {
    const Catalog& catalog = situation.catalog;
    const LanternState& lantern = situation.now.lantern;
    const Prototype& gear = catalog[item.kind];
    const auto is_rival = [&](const CarriedItem& worn) {
        return worn.equipped && use_same_slot(gear, catalog[worn.kind]);
    };
    const CarriedItem* worst = nullptr;
    for (const CarriedItem& worn : situation.now.inventory) {
        if (is_rival(worn) && (worst == nullptr || assist::estimate_value(catalog, worn.instance()) <
                                                       assist::estimate_value(catalog, worst->instance()))) {
            worst = &worn;
        }
    }
    const bool has_room = gear.find<Lens>() ? lantern.held && lantern.lenses < lantern.sockets
                                            : std::ranges::count_if(situation.now.inventory, is_rival) <
                                                  catalog.rules().slot_size(gear.slot());
    const int gear_value = assist::estimate_value(catalog, item.instance());
    const bool is_upgrade =
        has_room ? gear_value > 0
                 : worst != nullptr && gear_value > assist::estimate_value(catalog, worst->instance());
    // The worst item may be one that cannot be taken off.
    if (!is_upgrade || (!has_room && std::ranges::count(situation.refused_items, worst->id) > 0)) {
        return command::DropItem{item.id};
    }
    return has_room || (!gear.find<Lens>() && catalog.rules().slot_size(gear.slot()) == 1)
               ? Command{command::UseItem{item.id}}
               : command::DropItem{worst->id};
}

} // namespace

int total_oil(const BotSituation& situation) {
    int oil = situation.now.lantern.oil;
    for (const CarriedItem& item : situation.now.inventory) {
        oil +=
            item.count *
            std::max(
                0, assist::estimate_effects(situation.catalog, situation.catalog[item.kind], TriggerType::use).oil);
    }
    return oil;
}

OptionalCommand refuel(const BotSituation& situation) {
    constexpr int low_oil = 20;
    const LanternState& lantern = situation.now.lantern;
    if (!lantern.held || (!situation.is_calm() && lantern.oil > 0)) {
        return std::nullopt;
    }
    return situation.use_best_item([&](const assist::EffectEstimate& estimate) {
        const bool is_only_oil = estimate.self_damage == 0 && estimate.healing == 0 &&
                                 !estimate.gives_buff_or_ally && estimate.target_damage == 0;
        return lantern.oil + estimate.oil <= lantern.capacity && (is_only_oil || lantern.oil < low_oil)
                   ? estimate.oil - 10 * estimate.self_damage
                   : 0;
    });
}

OptionalCommand manage_inventory(const BotSituation& situation) {
    const Catalog& catalog = situation.catalog;
    if (!situation.is_calm()) {
        return std::nullopt;
    }
    const CarriedItem* least_valuable = nullptr;
    for (const CarriedItem& item : situation.now.inventory) {
        const Prototype& kind = catalog[item.kind];
        if (item.equipped || kind.find<Ability>() || std::ranges::count(situation.refused_items, item.id) > 0) {
            continue;
        }
        if (kind.is_equipment() || kind.find<Lens>()) {
            return equip_or_drop(situation, item);
        }
        if (situation.now.free_slots <= 0 && !catalog.is_key(item.kind) &&
            (least_valuable == nullptr || assist::estimate_value(catalog, kind) <
                                              assist::estimate_value(catalog, catalog[least_valuable->kind]))) {
            least_valuable = &item;
        }
    }
    const CarriedItem* upgrade_item =
        situation.find_best_item(TriggerType::use, [](const assist::EffectEstimate& estimate, const Item& item) {
            return int{estimate.gives_lasting_benefit && !item.lasting && item.range == 0 &&
                       estimate.self_damage == 0};
        });
    return upgrade_item != nullptr     ? command::UseItem{upgrade_item->id}
           : least_valuable != nullptr ? OptionalCommand{command::DropItem{least_valuable->id}}
                                       : std::nullopt;
}

std::vector<Cell> find_cells_to_activate(const BotSituation& situation) {
    constexpr int oil_reserve = 40;
    const Catalog& catalog = situation.catalog;
    const Perception& now = situation.now;
    std::vector<Cell> targets;
    for (const KnownEntity& entity : now.entities) {
        const Prototype& kind = catalog[entity.kind];
        const assist::EffectEstimate estimate = kind.is_fixture()
                                                    ? assist::estimate_effects(catalog, kind, TriggerType::use)
                                                    : assist::EffectEstimate{};
        const auto& beacon = kind.find<Beacon>();
        const bool is_beneficial =
            (estimate.oil > 0 || estimate.gives_buff_or_ally || estimate.gives_lasting_benefit) &&
            estimate.oil >= 0 && estimate.self_damage == 0;
        // Lighting a dead lamp sets the rising dark back by more than a short walk costs.
        const bool is_dead_lamp = kind.is_fixture() && kind.is(light_tag::lamp) && !entity.shining &&
                                  !now.dark.sources.empty() && situation.distance_to(entity.cell) <= 5;
        if (beacon ? !entity.shining && now.lantern.oil >= beacon->oil + oil_reserve
                   : (is_beneficial || is_dead_lamp) && !kind.find<LevelGoal>()) {
            targets.push_back(entity.cell);
        }
    }
    for (const Cell cell : now.map.cells()) {
        if (const Ref<Terrain> known = now.map[cell].terrain;
            known && catalog[known].key &&
            std::ranges::count(now.inventory, catalog[known].key, &CarriedItem::kind) > 0) {
            targets.push_back(cell);
        }
    }
    return targets;
}

} // namespace game::bots

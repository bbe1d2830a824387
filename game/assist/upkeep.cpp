#include "game/assist/upkeep.hpp"

namespace game::assist {
namespace {

Slot slot_of(const Prototype& gear) {
    return gear.find<Item>().value_or(Item{}).slot;
}

/// Whether the two would want the same place.
bool vie(const Prototype& one, const Prototype& other) {
    return one.find<Lens>() ? other.find<Lens>().has_value()
                            : slot_of(one) != Slot::none && slot_of(one) == slot_of(other);
}

Choice equip(const Outlook& outlook, const Belonging& item) {
    const Catalog& catalog = outlook.catalog;
    const LanternState& lantern = outlook.now.lantern;
    const Prototype& gear = catalog[item.kind];
    const Belonging* worst = nullptr;
    for (const Belonging& worn : outlook.now.pack) {
        if (worn.equipped && vie(gear, catalog[worn.kind]) &&
            (worst == nullptr || worth_of(catalog, catalog[worn.kind]) < worth_of(catalog, catalog[worst->kind]))) {
            worst = &worn;
        }
    }
    const bool has_room = gear.find<Lens>() ? lantern.held && lantern.lenses < lantern.sockets : worst == nullptr;
    const int worth = worth_of(catalog, gear);
    const bool is_gain = has_room ? worth > 0 : worst != nullptr && worth > worth_of(catalog, catalog[worst->kind]);
    if (!is_gain) {
        return command::Drop{item.id};
    }
    return has_room || !gear.find<Lens>() ? Command{command::Use{item.id}} : command::Drop{worst->id};
}

} // namespace

int oil_in_hand(const Outlook& outlook) {
    int oil = outlook.now.lantern.oil;
    for (const Belonging& item : outlook.now.pack) {
        oil += item.count * std::max(0, promise_of(outlook.catalog, outlook.catalog[item.kind], When::use).oil);
    }
    return oil;
}

Choice refuel(const Outlook& outlook) {
    constexpr int low = 20;
    const LanternState& lantern = outlook.now.lantern;
    if (!lantern.held || (!outlook.is_calm() && lantern.oil > 0)) {
        return std::nullopt;
    }
    return outlook.take([&](const Promise& promise) {
        const bool is_only_oil = promise.costs == 0 && promise.heals == 0 && !promise.aids && promise.harms == 0;
        return lantern.oil + promise.oil <= lantern.capacity && (is_only_oil || lantern.oil < low)
                   ? promise.oil - 10 * promise.costs
                   : 0;
    });
}

Choice tend_pack(const Outlook& outlook) {
    const Catalog& catalog = outlook.catalog;
    if (!outlook.is_calm()) {
        return std::nullopt;
    }
    const Belonging* least = nullptr;
    for (const Belonging& item : outlook.now.pack) {
        const Prototype& kind = catalog[item.kind];
        if (item.equipped || std::ranges::count(outlook.useless, item.id) > 0) {
            continue;
        }
        if (slot_of(kind) != Slot::none || kind.find<Lens>()) {
            return equip(outlook, item);
        }
        if (outlook.now.free_places <= 0 &&
            (least == nullptr || worth_of(catalog, kind) < worth_of(catalog, catalog[least->kind]))) {
            least = &item;
        }
    }
    const Belonging* boon = outlook.best_item(When::use, [](const Promise& promise, const Item& item) {
        return int{promise.enriches && !item.lasting && item.range == 0 && promise.costs == 0};
    });
    return boon != nullptr    ? command::Use{boon->id}
           : least != nullptr ? Choice{command::Drop{least->id}}
                              : std::nullopt;
}

std::vector<Cell> worth_working(const Outlook& outlook) {
    constexpr int reserve = 60;
    const Catalog& catalog = outlook.catalog;
    const Perception& now = outlook.now;
    std::vector<Cell> wanted;
    for (const Thing& thing : now.things) {
        const Prototype& kind = catalog[thing.kind];
        const Promise promise = kind.is_fixture() ? promise_of(catalog, kind, When::use) : Promise{};
        const auto& beacon = kind.find<Beacon>();
        const bool does_good =
            (promise.oil > 0 || promise.aids || promise.enriches) && promise.oil >= 0 && promise.costs == 0;
        if (beacon ? !thing.shining && now.lantern.oil >= beacon->oil + reserve : does_good && !kind.find<Goal>()) {
            wanted.push_back(thing.cell);
        }
    }
    for (const Cell cell : now.map.cells()) {
        if (const Ref<Terrain> known = now.map[cell].terrain;
            known && catalog[known].key && std::ranges::count(now.pack, catalog[known].key, &Belonging::kind) > 0) {
            wanted.push_back(cell);
        }
    }
    return wanted;
}

} // namespace game::assist

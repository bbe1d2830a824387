#include "game/model/perception.hpp"

namespace game {

void Perception::order_things() {
    std::ranges::sort(things, {}, [&](const Thing& thing) {
        return std::tuple{!thing.is_monster(), !thing.is_foe(), distance_squared(you.cell, thing.cell), thing.id};
    });
}

const Thing* Perception::find(ThingId id) const {
    const auto thing = std::ranges::find(things, id, &Thing::id);
    return thing == things.end() ? nullptr : &*thing;
}

const Belonging* Perception::find_in_pack(ThingId id) const {
    const auto item = std::ranges::find(pack, id, &Belonging::id);
    return item == pack.end() ? nullptr : &*item;
}

const Thing* Perception::blocker_at(Cell cell, const Catalog& catalog) const {
    const auto blocks = [&](const Thing& thing) { return thing.cell == cell && catalog[thing.kind].blocks_feet(); };
    const auto thing = std::ranges::find_if(things, blocks);
    return thing == things.end() ? nullptr : &*thing;
}

bool Perception::borders_unknown(Cell cell) const {
    return cell != you.cell && std::ranges::any_of(compass, [&](Cell way) {
               return map.contains(cell + way) && !map[cell + way].terrain;
           });
}

Land Perception::land(const Catalog& catalog) const {
    const auto is_smoky = [this, &catalog](Cell cell) {
        return std::ranges::any_of(
            things, [&](const Thing& thing) { return thing.cell == cell && catalog[thing.kind].blocks_light(); });
    };
    return {map.size(),
            [this, &catalog](Cell cell) { return map[cell].terrain ? &catalog[map[cell].terrain] : nullptr; },
            is_smoky};
}

std::vector<Cell> Perception::flight_to(Cell cell, int range, const Catalog& catalog) const {
    return flight(you.cell, cell, range, [&](Cell over) {
        const Ref<Terrain> terrain = map.at(over).terrain;
        if (const Thing* blocker = blocker_at(over, catalog)) {
            return blocker->vitals ? Passage::catches : Passage::bounces;
        }
        return !map.contains(over) || (terrain && (catalog[terrain].solid || catalog[terrain].opaque))
                   ? Passage::bounces
                   : Passage::open;
    });
}

} // namespace game

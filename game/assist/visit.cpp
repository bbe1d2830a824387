#include "game/assist/visit.hpp"

namespace game::assist {

void Visit::note(const Update& update) {
    constexpr int second_wind = 150;
    const Perception& now = update.perception;
    if (depth != now.depth) {
        *this = {.depth = now.depth, .arrived = now.turn, .exploring = Errand{Errand::Aim::explore, now}};
    }
    // What it gave up on may be all that stands in its way, so now and then it tries again.
    if (besieging && now.turn / second_wind != turn / second_wind) {
        effort.clear();
    }
    turn = now.turn;
    if (is_desperate() && care != Routes::Care::bold) {
        care = Routes::Care::bold;
        exploring.emplace(Errand::Aim::explore, now, Cell{}, care);
        errand.reset();
    }
    std::erase_if(sightings, [&](const auto& sighting) { return distance(now.you.cell, sighting.second) <= 1; });
    for (const Thing& thing : now.things) {
        const auto is_struck = [&](const Event& event) {
            return event.who.you && event.whom.id == thing.id && event.deed == Deed::struck;
        };
        if (std::ranges::any_of(update.events, is_struck)) {
            effort.erase(thing.id);
        }
        if (thing.is_foe()) {
            sightings[thing.id] = thing.cell;
        }
    }
}

bool Visit::is_threat(const Outlook& outlook, const Thing& foe) const {
    const int away = outlook.away(foe.cell);
    const bool is_sought = besieging ? away <= 8 : foe.is(Mood::hunting) && away <= 5;
    return away <= 1 || (outlook.under_attack && foe.is(Mood::hunting) && away <= 12) ||
           (is_sought && !has_given_up_on(foe.id));
}

} // namespace game::assist

#include "game/assist/tactics.hpp"

namespace game::assist {
namespace {

/// The free cell beside the player with the most merit, if any has more than none.
Choice best_step(const Outlook& outlook, auto merit) {
    const Cell here = outlook.now.you.cell;
    const auto rank = [&](Cell way) {
        return outlook.routes().is_safe(here + way) &&
                       outlook.now.blocker_at(here + way, outlook.catalog) == nullptr
                   ? merit(here + way)
                   : 0;
    };
    const Cell way = std::ranges::max(compass, {}, rank);
    return rank(way) > 0 ? Choice{command::Move{way}} : std::nullopt;
}

bool is_aided(const Outlook& outlook) {
    return std::ranges::any_of(outlook.now.vitals.traits, [&](const Trait& trait) {
        return trait.turns > 0 && !outlook.catalog[trait.kind].find<Status>().value_or(Status{}).harmful;
    });
}

} // namespace

Choice dodge(const Outlook& outlook) {
    const Perception& now = outlook.now;
    const Cell here = now.you.cell;
    const auto is_underfoot = [&](const Thing& thing) {
        return distance(thing.cell, here) <= 2 && (thing.dangerous || outlook.catalog[thing.kind].find<Flame>());
    };
    if (now.threatened.empty() && outlook.catalog[now.map[here].terrain].is_firm() &&
        std::ranges::none_of(now.things, is_underfoot)) {
        return std::nullopt;
    }
    const Routes& routes = outlook.routes();
    if (routes.is_safe(here)) {
        return std::nullopt;
    }
    // It keeps the nearest in reach, and as few others as it can.
    const Choice aside = best_step(outlook, [&](Cell cell) {
        const auto beside = std::ranges::count_if(
            outlook.threats, [&](const Thing* threat) { return distance(threat->cell, cell) == 1; });
        return 1000 - 3 * static_cast<int>(beside) -
               (outlook.threats.empty()
                    ? 0
                    : 4 * std::max(distance(cell, outlook.threats.front()->cell), now.attack.reach));
    });
    if (aside || std::ranges::count(now.threatened, here) > 0) {
        return aside;
    }
    const auto way_out = Routes{outlook.catalog, now, Routes::Care::bold}.to_nearest(
        [&](Cell cell) { return routes.is_safe(cell); });
    return way_out && !way_out->empty() ? Choice{command::Move{way_out->front() - here}} : std::nullopt;
}

Choice save_self(const Outlook& outlook) {
    const Vitals& own = outlook.now.vitals;
    const bool wasting = std::ranges::any_of(own.traits, [&](const Trait& trait) {
        return trait.turns > 0 && promise_of(outlook.catalog, outlook.catalog[trait.kind], When::turn).costs > 0;
    });
    if (own.health > std::max(3 * outlook.peril() / 2, wasting ? 6 : 0) || outlook.percent_health() > 50) {
        return std::nullopt;
    }
    const Choice cure =
        outlook.take([&](const Promise& promise) { return promise.heals - promise.costs - outlook.peril() / 3; });
    return cure || outlook.threats.empty()
               ? cure
               : outlook.take([](const Promise& promise) { return int{promise.escapes}; });
}

Choice retreat(const Outlook& outlook) {
    const auto nearest_to = [&](Cell cell) {
        int least = Distances::unreached;
        for (const Thing* threat : outlook.threats) {
            least = std::min(least, distance_squared(cell, threat->cell));
        }
        return least;
    };
    const int room = nearest_to(outlook.now.you.cell);
    return room <= 2 ? std::nullopt : best_step(outlook, [&](Cell cell) { return nearest_to(cell) - room; });
}

Choice use_arsenal(const Outlook& outlook) {
    if (outlook.threats.empty()) {
        return std::nullopt;
    }
    const Thing& foe = *outlook.threats.front();
    const Vitals& vitals = vitals_of(&foe);
    const int away = outlook.away(foe.cell);
    const bool dear = 3 * outlook.price() > outlook.now.vitals.health;
    const auto is_in_line = [&](int range) { return has_line_to(outlook.catalog, outlook.now, foe.cell, range); };

    const auto gain = [&](const Promise& promise, const Item& item) {
        // What recharges is worth using on anything that a blow would not kill.
        const bool is_cheap = item.lasting && promise.harms > 4 && vitals.health > vitals.yours.most;
        const int blow = away <= outlook.now.attack.reach ? mean_harm(vitals.yours) / 100 : 0;
        return foe.is(Mood::hunting) && (dear || is_cheap) ? promise.harms - 2 * promise.costs - blow : 0;
    };
    const auto as_wand = [&](const Promise& promise, const Item& item) {
        const bool reaches =
            item.range > 0 ? away > promise.radius && is_in_line(item.range) : away <= promise.radius;
        return reaches ? gain(promise, item) : 0;
    };
    const auto as_bomb = [&](const Promise& promise, const Item& item) {
        const bool reaches =
            away > promise.radius && item.fragile && is_in_line(outlook.catalog.rules().throw_range);
        return reaches ? gain(promise, item) : 0;
    };
    const auto as_aid = [](const Promise& promise) {
        return int{promise.aids && promise.costs == 0 && promise.oil >= 0 && promise.heals == 0};
    };
    if (const Belonging* wand = outlook.best_item(When::use, as_wand)) {
        return command::Use{wand->id, foe.cell};
    }
    if (const Belonging* bomb = outlook.best_item(When::land, as_bomb)) {
        return command::Throw{bomb->id, foe.cell};
    }
    return dear && away <= 3 && !is_aided(outlook) ? outlook.take(as_aid) : std::nullopt;
}

Choice strike_weakest(const Outlook& outlook) {
    const Thing* best = nullptr;
    const auto urgency = [](const Thing* foe) {
        const Vitals& vitals = vitals_of(foe);
        return (50 + mean_harm(vitals.theirs)) * mean_harm(vitals.yours) / std::max(vitals.health, 1);
    };
    for (const Thing* threat : outlook.threats) {
        if (vitals_of(threat).yours.chance > 0 && outlook.away(threat->cell) <= outlook.now.attack.reach &&
            is_in_reach(outlook.catalog, outlook.now, threat->cell) &&
            (best == nullptr || urgency(threat) > urgency(best))) {
            best = threat;
        }
    }
    return best != nullptr ? Choice{command::Attack{best->cell}} : std::nullopt;
}

Choice harry(const Outlook& outlook, const Thing& foe) {
    const auto missile = std::ranges::find_if(outlook.now.pack, [&](const Belonging& item) {
        const Prototype& kind = outlook.catalog[item.kind];
        return kind.find<Attack>() && kind.find<Item>().value_or(Item{}).stacks;
    });
    return missile != outlook.now.pack.end() &&
                   has_line_to(outlook.catalog, outlook.now, foe.cell, outlook.catalog.rules().throw_range)
               ? Choice{command::Throw{missile->id, foe.cell}}
               : std::nullopt;
}

} // namespace game::assist

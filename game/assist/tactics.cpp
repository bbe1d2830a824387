#include "game/assist/tactics.hpp"

namespace game::assist {
namespace {

/// In hundredths of a point, for each blow that is tried.
int mean_harm(const Odds& odds) {
    return odds.chance * (odds.least + odds.most) / 2;
}

Vitals vitals_of(const Thing* thing) {
    return thing->vitals.value_or(Vitals{});
}

bool has_line_to(const Outlook& outlook, Cell cell, int range) {
    const std::vector<Cell> line = outlook.now.flight_to(cell, range, outlook.catalog);
    return !line.empty() && line.back() == cell;
}

/// The free cell beside the player with the most merit, if any has more than none.
Choice best_step(const Outlook& outlook, const Routes& routes, auto merit) {
    const Cell here = outlook.now.you.cell;
    const auto rank = [&](Cell way) {
        return routes.is_safe(here + way) && outlook.now.blocker_at(here + way, outlook.catalog) == nullptr
                   ? merit(here + way)
                   : 0;
    };
    const Cell way = std::ranges::max(compass, {}, rank);
    return rank(way) > 0 ? Choice{command::Move{way}} : std::nullopt;
}

} // namespace

int Outlook::peril() const {
    constexpr int unseen = 6;
    int most = 0;
    for (const Thing* threat : threats) {
        most += away(threat->cell) <= 1 + catalog[threat->kind].find<Attack>().value_or(Attack{}).reach
                    ? vitals_of(threat).theirs.most
                    : 0;
    }
    return std::max(most, under_attack ? unseen : 0);
}

int Outlook::price() const {
    int rounds = 0;
    int price = 0;
    for (const Thing* threat : threats) {
        const Vitals vitals = vitals_of(threat);
        rounds += 100 * vitals.health / std::max(mean_harm(vitals.yours), 100);
        price += vitals.mood == Mood::hunting ? rounds * mean_harm(vitals.theirs) / 100 : 0;
    }
    return price;
}

const Belonging* Outlook::best_item(When when, const std::function<int(const Promise&, const Item&)>& merit) const {
    const Belonging* best = nullptr;
    int most = 0;
    for (const Belonging& item : now.pack) {
        const Prototype& kind = catalog[item.kind];
        const Item use = kind.find<Item>().value_or(Item{});
        if (kind.answers(when) && use.slot == Slot::none && !item.equipped && (item.ready || when != When::use) &&
            std::ranges::count(useless, item.id) == 0) {
            if (const int value = merit(promise_of(catalog, kind, when), use); value > most) {
                most = value;
                best = &item;
            }
        }
    }
    return best;
}

Choice Outlook::take(const std::function<int(const Promise&)>& merit) const {
    if (const Belonging *item = best_item(When::use, [&](const Promise& promise, const Item& use) {
            return use.range == 0 ? merit(promise) : 0;
        })) {
        return command::Use{item->id};
    }
    const Belonging* fuel =
        best_item(When::stoke, [&](const Promise& promise, const Item&) { return merit(promise); });
    return fuel != nullptr && now.lantern.held ? Choice{command::Burn{fuel->id}} : std::nullopt;
}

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
    const Routes routes{outlook.catalog, now};
    if (routes.is_safe(here)) {
        return std::nullopt;
    }
    // It keeps the nearest in reach, and as few others as it can.
    const Choice aside = best_step(outlook, routes, [&](Cell cell) {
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
    return room <= 2 ? std::nullopt : best_step(outlook, Routes{outlook.catalog, outlook.now}, [&](Cell cell) {
        return nearest_to(cell) - room;
    });
}

Choice use_arsenal(const Outlook& outlook) {
    if (outlook.threats.empty()) {
        return std::nullopt;
    }
    const Thing& foe = *outlook.threats.front();
    const int away = outlook.away(foe.cell);
    const bool dear = 3 * outlook.price() > outlook.now.vitals.health;
    const bool is_aided = std::ranges::any_of(outlook.now.vitals.traits, [&](const Trait& trait) {
        return trait.turns > 0 && !outlook.catalog[trait.kind].find<Status>().value_or(Status{}).harmful;
    });
    // What recharges is worth using on anything that a blow would not kill.
    const auto hurts = [&](const Promise& promise, const Item& item) {
        return foe.is(Mood::hunting) && (dear || (item.lasting && promise.harms > 4 &&
                                                  vitals_of(&foe).health > vitals_of(&foe).yours.most))
                   ? promise.harms - 2 * promise.costs -
                         (away <= outlook.now.attack.reach ? mean_harm(vitals_of(&foe).yours) / 100 : 0)
                   : 0;
    };
    if (const Belonging *wand = outlook.best_item(When::use, [&](const Promise& promise, const Item& item) {
            const bool reaches = item.range > 0
                                     ? away > promise.radius && has_line_to(outlook, foe.cell, item.range)
                                     : away <= promise.radius;
            return reaches ? hurts(promise, item) : 0;
        })) {
        return command::Use{wand->id, foe.cell};
    }
    if (const Belonging *bomb = outlook.best_item(When::land, [&](const Promise& promise, const Item& item) {
            return away > promise.radius && item.fragile &&
                           has_line_to(outlook, foe.cell, outlook.catalog.rules().throw_range)
                       ? hurts(promise, item)
                       : 0;
        })) {
        return command::Throw{bomb->id, foe.cell};
    }
    return dear && !is_aided && away <= 3 ? outlook.take([](const Promise& promise) {
        return int{promise.aids && promise.costs == 0 && promise.oil >= 0 && promise.heals == 0};
    })
                                          : std::nullopt;
}

Choice strike_weakest(const Outlook& outlook) {
    const Thing* best = nullptr;
    const auto urgency = [](const Thing* foe) {
        const Vitals vitals = vitals_of(foe);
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
    return missile != outlook.now.pack.end() && has_line_to(outlook, foe.cell, outlook.catalog.rules().throw_range)
               ? Choice{command::Throw{missile->id, foe.cell}}
               : std::nullopt;
}

} // namespace game::assist

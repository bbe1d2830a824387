#include "game/assist/outlook.hpp"

namespace game::assist {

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
        const Vitals& vitals = vitals_of(threat);
        rounds += 100 * vitals.health / std::max(mean_harm(vitals.yours), 100);
        price += vitals.mood == Mood::hunting ? rounds * mean_harm(vitals.theirs) / 100 : 0;
    }
    return price;
}

bool Outlook::has_free_light() const {
    const Cell here = now.you.cell;
    return std::ranges::any_of(now.things, [&](const Thing& thing) {
        const auto& light = catalog[thing.kind].find<Light>();
        return thing.shining && light && !light->rays && !thing.is_monster() &&
               within(thing.cell, here, light->radius - 1) &&
               (thing.cell == here ||
                std::ranges::count(now.land(catalog).beam(here, thing.cell, light->radius), thing.cell) > 0);
    });
}

const Routes& Outlook::routes() const {
    return routes_ ? *routes_ : routes_.emplace(catalog, now);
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
    const auto unaimed = [&](const Promise& promise, const Item& use) {
        return use.range == 0 ? merit(promise) : 0;
    };
    if (const Belonging* item = best_item(When::use, unaimed)) {
        return command::Use{item->id};
    }
    const Belonging* fuel =
        best_item(When::stoke, [&](const Promise& promise, const Item&) { return merit(promise); });
    return fuel != nullptr && now.lantern.held ? Choice{command::Burn{fuel->id}} : std::nullopt;
}

} // namespace game::assist

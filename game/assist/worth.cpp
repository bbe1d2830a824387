#include "game/assist/worth.hpp"

namespace game::assist {
namespace {

/// What cannot be told from the formula alone is taken to be middling.
int mean_of(const Formula& formula) {
    const Span span = formula.span().value_or(Span{2, 8});
    return (span.min + span.max) / 2;
}

struct Reckoning {
    const Catalog& catalog;
    Promise& promise;
    /// It falls on whoever uses it.
    bool own;

    void harm(int amount) const { (own ? promise.costs : promise.harms) += amount; }

    void operator()(const effect::Damage& damage) const { harm(mean_of(damage.amount)); }
    void operator()(const effect::Ignite& spark) const { harm(spark.needs_fuel ? 0 : 4); }
    void operator()(const effect::Heal& heal) const { promise.heals += own ? mean_of(heal.amount) : 0; }
    void operator()(const effect::Oil& oil) const { promise.oil += mean_of(oil.amount); }
    void operator()(const effect::Teleport& /*teleport*/) const { promise.escapes = promise.escapes || own; }
    void operator()(const effect::Toughen& /*toughen*/) const { promise.enriches = true; }
    void operator()(const effect::Offer& /*offer*/) const { promise.enriches = true; }
    void operator()(const effect::Reveal& /*reveal*/) const { promise.enriches = true; }
    void operator()(const effect::Sway& sway) const { harm(own || sway.mood == Mood::hunting ? 0 : 4); }
    void operator()(const effect::Spawn& spawn) const {
        promise.aids = promise.aids || spawn.mood == Mood::following;
        harm(spawn.entity && spawn.mood != Mood::following &&
                     (catalog[spawn.entity].hazard || catalog[spawn.entity].mind)
                 ? 3
                 : 0);
    }
    void operator()(const effect::Afflict& afflict) const {
        const bool harmful = catalog[afflict.status].find<Status>().value_or(Status{}).harmful;
        harm(harmful ? 3 : 0);
        promise.aids = promise.aids || (own && !harmful);
    }
    void operator()(const auto& /*effect*/) const {}
};

int worth_of(const Stats& stats) {
    return 30 * stats.armor + 25 * stats.damage + 3 * stats.evasion / 2 + stats.accuracy + 2 * stats.speed -
           4 * stats.noise - 4 * stats.glint + stats.ambush / 15 + stats.thrift / 2 + stats.healing / 4 +
           3 * stats.light + 8 * stats.night_sight + 10 * stats.reach - stats.stagger -
           200 * (stats.blind + stats.rooted);
}

} // namespace

Promise promise_of(const Catalog& catalog, const Prototype& thing, When when) {
    Promise promise;
    for (const Trigger& trigger : thing.on) {
        for (const Effect& effect : trigger.when == when ? std::span{trigger.effects} : std::span<const Effect>{}) {
            const bool covers_middle = effect.shape == Shape::disc && effect.condition.is_always();
            const Aim user = thing.is_fixture() ? Aim::other : Aim::self;
            const bool own = effect.to == Aim::player ||
                             (when != When::land && effect.to == user && (effect.radius == 0 || covers_middle));
            std::visit(Reckoning{catalog, promise, own}, effect.what);
            promise.radius = std::max(promise.radius, effect.is_pointed() ? 0 : effect.radius);
        }
    }
    return promise;
}

int worth_of(const Catalog& catalog, const Prototype& item) {
    constexpr int unknown = 25;
    const Item use = item.find<Item>().value_or(Item{});
    const Attack attack = item.find<Attack>().value_or(Attack{});
    const int blow = (attack.damage.span().min + attack.damage.span().max) * attack.accuracy / 10;
    if (use.slot != Slot::none || item.find<Lens>()) {
        const int knacks =
            std::min(attack.reach - 1, 3) * 2 + (attack.sweep || attack.pierce ? 1 : 0) - 2 * attack.oil;
        // A beam leaves its bearer in the dark, which these bots do not know how to live with.
        const int cone = item.find<Lens>().value_or(Lens{}).beam ? 200 : 0;
        return blow * (10 + knacks) / 10 + worth_of(item.find<Stats>().value_or(Stats{})) +
               (item.on.empty() ? 10 : 25) - cone;
    }
    int best = item.find<Guise>() ? unknown : blow / 2;
    for (const When when : {When::use, When::land, When::stoke}) {
        const Promise promise = promise_of(catalog, item, when);
        best =
            std::max(best, 6 * promise.heals + promise.oil + 5 * (promise.harms - promise.costs) +
                               (promise.aids ? 30 : 0) + (promise.escapes ? 50 : 0) + (promise.enriches ? 99 : 0));
    }
    const auto opens = [&](Ref<Terrain> terrain) {
        return catalog[terrain].key && &catalog[catalog[terrain].key] == &item;
    };
    return std::ranges::any_of(catalog.all<Terrain>().refs(), opens) ? unknown : best * (use.lasting ? 2 : 1);
}

} // namespace game::assist

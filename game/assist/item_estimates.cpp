#include "game/assist/item_estimates.hpp"

#include <span>

namespace game::assist {
namespace {

/// Returns the middle of a formula's range. If the range cannot be computed from the formula alone, a moderate
/// range of 2 to 8 is assumed.
int mean_of(const Formula& formula) {
    const IntRange range = formula.range().value_or(IntRange{2, 8});
    return (range.min + range.max) / 2;
}

/// Adds one effect to an `EffectEstimate`. Every effect type has its own overload and there is no default, so the
/// author of a new effect must decide what it is worth.
struct EffectEstimator {
    const Catalog& catalog;
    EffectEstimate& estimate;
    /// True if the effect applies to the creature that uses the item, and not to a target.
    bool affects_user;

    void add_damage(int amount) const { (affects_user ? estimate.self_damage : estimate.target_damage) += amount; }

    void operator()(const effect::Damage& damage) const { add_damage(mean_of(damage.amount)); }
    void operator()(const effect::Ignite& ignite) const { add_damage(ignite.needs_fuel ? 0 : 4); }
    void operator()(const effect::MakeAttack& /*attack*/) const { add_damage(4); }

    void operator()(const effect::Heal& heal) const { estimate.healing += affects_user ? mean_of(heal.amount) : 0; }
    void operator()(const effect::ChangeOil& oil) const { estimate.oil += mean_of(oil.amount); }
    void operator()(const effect::Teleport& /*teleport*/) const {
        estimate.teleports_user = estimate.teleports_user || affects_user;
    }
    void operator()(const effect::RaiseMaxHealth& change) const {
        estimate.gives_lasting_benefit = estimate.gives_lasting_benefit || mean_of(change.amount) > 0;
    }
    void operator()(const effect::OfferBoons& /*offer*/) const { estimate.gives_lasting_benefit = true; }
    void operator()(const effect::RevealMap& /*reveal*/) const { estimate.gives_lasting_benefit = true; }
    void operator()(const effect::SetMood& set_mood) const {
        add_damage(affects_user || set_mood.mood == MonsterMood::hunting ? 0 : 4);
    }
    void operator()(const effect::Spawn& spawn) const {
        estimate.gives_buff_or_ally = estimate.gives_buff_or_ally || spawn.mood == MonsterMood::following;
        add_damage(spawn.entity && spawn.mood != MonsterMood::following &&
                           (catalog[spawn.entity].hazard || catalog[spawn.entity].mind)
                       ? 3
                       : 0);
    }
    void operator()(const effect::ApplyStatus& apply) const {
        const bool harmful = catalog[apply.status].find<StatusEffect>().value_or(StatusEffect{}).harmful;
        add_damage(harmful ? 3 : 0);
        estimate.gives_buff_or_ally = estimate.gives_buff_or_ally || (affects_user && !harmful);
    }

    // The following effects are deliberately estimated as worth nothing.

    // Messages and sounds are only shown or played to the player, and do not change the game state.
    void operator()(const effect::ShowMessage& /*effect*/) const {}
    void operator()(const effect::PlaySound& /*effect*/) const {}

    // These effects can help or hurt, depending on positions, statuses and surroundings. An estimate uses only the
    // definition of the item, so it cannot tell which.
    void operator()(const effect::CureStatus& /*effect*/) const {}
    void operator()(const effect::SwitchLight& /*effect*/) const {}
    void operator()(const effect::CastRay& /*effect*/) const {}
    void operator()(const effect::MoveGloomMeter& /*effect*/) const {}
    void operator()(const effect::Push& /*effect*/) const {}
    void operator()(const effect::SwapPlaces& /*effect*/) const {}
    void operator()(const effect::SetTerrain& /*effect*/) const {}
    void operator()(const effect::MakeNoise& /*effect*/) const {}
    void operator()(const effect::RemoveEntity& /*effect*/) const {}

    // The value of these effects depends on the counter, entity, menu or level that they name, which is not
    // examined here.
    void operator()(const effect::SetOrAddToCounter& /*effect*/) const {}
    void operator()(const effect::Transform& /*effect*/) const {}
    void operator()(const effect::Give& /*effect*/) const {}
    void operator()(const effect::Relocate& /*effect*/) const {}
    void operator()(const effect::Consume& /*effect*/) const {}
    void operator()(const effect::AdjustDamage& /*effect*/) const {}
    void operator()(const effect::Cancel& /*effect*/) const {}
    void operator()(const effect::Redirect& /*effect*/) const {}
    void operator()(const effect::Ask& /*effect*/) const {}
    void operator()(const effect::PickOption& /*effect*/) const {}
    void operator()(const effect::Travel& /*effect*/) const {}

    // These effects are worth nothing to a bot. Bots never try to identify items, and they win by walking to the
    // entity with `LevelGoal` instead of by using an item.
    void operator()(const effect::Identify& /*effect*/) const {}
    void operator()(const effect::WinRun& /*effect*/) const {}
};

/// Passes one effect to the estimator, or fails to compile with a clear message if the effect has no estimate.
template <class EffectType>
void add_to_estimate(const EffectEstimator& estimator, const EffectType& action) {
    if constexpr (requires { estimator(action); }) {
        estimator(action);
    } else {
        static_assert(sizeof(EffectType) == 0,
                      "This effect has no estimate for the bots. Add an operator() for it to EffectEstimator in "
                      "game/assist/item_estimates.cpp; leave the body empty if the effect is worth nothing.");
    }
}

/// Returns a weighted sum of stat modifiers, for comparing equipment.
int estimate_value(const Stats& stats) {
    return 30 * stats.armor + 25 * stats.damage + 3 * stats.evasion / 2 + stats.accuracy + 2 * stats.speed -
           4 * stats.noise - 4 * stats.glint + stats.ambush / 15 + stats.thrift / 2 + stats.healing / 4 +
           3 * stats.light + 8 * stats.night_sight + 10 * stats.reach - stats.stagger -
           200 * (stats.blind + stats.rooted + stats.stunned) + 4 * stats.max_health;
}

} // namespace

EffectEstimate estimate_effects(const Catalog& catalog, const Prototype& prototype, TriggerType when) {
    EffectEstimate estimate;
    for (const Trigger& trigger : prototype.on) {
        for (const Effect& effect : trigger.when == when ? std::span{trigger.effects} : std::span<const Effect>{}) {
            const bool covers_center = effect.shape == EffectAreaShape::disc && effect.condition.is_always();
            const FormulaSubject user = prototype.is_fixture() ? FormulaSubject::other : FormulaSubject::self;
            const bool affects_user =
                effect.to == FormulaSubject::player ||
                (when != TriggerType::land && effect.to == user && (effect.radius == 0 || covers_center));
            const EffectEstimator estimator{catalog, estimate, affects_user};
            std::visit([&](const auto& action) { add_to_estimate(estimator, action); }, effect.action);
            estimate.radius = std::max(estimate.radius, effect.is_directional() ? 0 : effect.radius);
        }
    }
    return estimate;
}

int estimate_value(const Catalog& catalog, const Prototype& item) {
    constexpr int default_value = 25;
    const Item item_info = item.find<Item>().value_or(Item{});
    const Attack attack = item.find<Attack>().value_or(Attack{});
    const int weapon_value = (attack.damage.range().min + attack.damage.range().max) * attack.accuracy / 10;
    if (item.is_equipment() || item.find<Lens>()) {
        const int weapon_bonus =
            std::min(attack.reach - 1, 3) * 2 + (attack.sweep || attack.pierce ? 1 : 0) - 2 * attack.oil;
        // Give a much lower score to a lens that narrows the lantern's light to a beam. Such a lens leaves the
        // player's own cell dark, and the bots have no tactics for that.
        const int beam_penalty = item.find<Lens>().value_or(Lens{}).beam ? 200 : 0;
        return weapon_value * (10 + weapon_bonus) / 10 + estimate_value(item.find<Stats>().value_or(Stats{})) +
               (item.on.empty() ? 10 : 25) - beam_penalty;
    }
    int best = item.find<UnidentifiedItemLook>() ? default_value : weapon_value / 2;
    for (const TriggerType when : {TriggerType::use, TriggerType::land, TriggerType::stoke}) {
        const EffectEstimate estimate = estimate_effects(catalog, item, when);
        best = std::max(best, 6 * estimate.healing + estimate.oil +
                                  5 * (estimate.target_damage - estimate.self_damage) +
                                  (estimate.gives_buff_or_ally ? 30 : 0) + (estimate.teleports_user ? 50 : 0) +
                                  (estimate.gives_lasting_benefit ? 99 : 0));
    }
    const auto is_key_for = [&](Ref<Terrain> terrain) {
        return catalog[terrain].key && &catalog[catalog[terrain].key] == &item;
    };
    return std::ranges::any_of(catalog.all<Terrain>().refs(), is_key_for) ? default_value
                                                                          : best * (item_info.lasting ? 2 : 1);
}

int estimate_value(const Catalog& catalog, const EntityInstance& item) {
    const Prototype own = catalog[item.kind].with_results(item.results);
    int value =
        own.find<Boon>() ? estimate_value(own.find<Stats>().value_or(Stats{})) : estimate_value(catalog, own);
    for (const StatusOrBoon& status : item.statuses) {
        value += estimate_value(catalog[status.kind].with_results(status.results).find<Stats>().value_or(Stats{}));
    }
    // A counter that shows in the name is an improvement that the player has paid for.
    for (const auto [counter, amount] : item.counters) {
        value += catalog[counter].title ? 6 * amount : 0;
    }
    return value;
}

} // namespace game::assist

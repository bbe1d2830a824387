#include "game/rules/combat/blow.hpp"

namespace game::rules {

Blow::Blow(const CombatQuery& combat, const FormulaContext& context, ecs::Entity attacker, ecs::Entity weapon,
           const Attack& attack, ecs::Entity victim, BlowType type)
    : combat_{combat}, context_{context}, attack_{attack} {
    const CreatureQuery& creatures = combat.creatures;
    const Cell to = creatures.cell_toward(victim, creatures.cell_of(attacker));
    const bool thrown = type == BlowType::thrown;
    const bool ambush = combat.is_ambush(attacker, victim);
    // The `ambush` stat does not apply to thrown items.
    const int multiplier =
        ambush ? combat.map.rules().ambush + (thrown ? 0 : creatures.stat(attacker, &Stats::ambush)) : 100;
    scope_ = {
        .when = TriggerType::hit,
        .source = weapon,
        .self = attacker,
        .cell = creatures.cell_toward(attacker, to),
        .other = victim,
        .other_cell = to,
        .is_attack = true,
        .damage = {attack.type, combat.map.kind(weapon), thrown, ambush, multiplier, type == BlowType::lunge}};
}

int Blow::hit_chance(Random& random) const {
    const bool helpless =
        !combat_.map.has<Actor>(scope_.other) || combat_.moods.mood(scope_.other) == MonsterMood::asleep;
    return helpless || scope_.damage.ambush ? 100
                                            : evaluate(combat_.map.rules().hit_chance, attack_.accuracy, random);
}

int Blow::roll(Random& random) const {
    const FieldFormula* field = combat_.map.prototype(scope_.source).find_formula(Attack::about.name, "damage");
    return field != nullptr ? evaluate(field->formula, 0, random) : random.roll(attack_.damage);
}

DamageEvent Blow::damage(int rolled, Random& random) const {
    const bool thrown = scope_.damage.thrown;
    return {.victim = scope_.other,
            .amount = evaluate(combat_.map.rules().damage, rolled, random),
            .event_type = scope_.damage.ambush ? EventType::ambushed : EventType::struck,
            .source = thrown ? scope_.source : scope_.self,
            .from = thrown ? scope_.other_cell : scope_.cell,
            .attacker = scope_.self,
            .cause = {combat_.map.kind(scope_.self), {}},
            .details = scope_.damage};
}

int Blow::evaluate(const Formula& formula, int amount, Random& random) const {
    TriggerEvent event = scope_;
    event.amount = amount;
    return context_.evaluate(formula, event, random);
}

AttackOdds attack_odds(const CombatQuery& combat, const FormulaContext& context, ecs::Entity attacker,
                       ecs::Entity victim) {
    const std::optional<Attack> attack = combat.attack(attacker);
    if (!attack || combat.is_protected_by_darkness(victim) || combat.creatures.is_immune(victim, attack->type)) {
        return {};
    }
    const Blow blow{combat,  context, attacker,       combat.creatures.weapon(attacker, combat.has_flame(attacker)),
                    *attack, victim,  BlowType::plain};
    // A lucky roll in a trigger can raise the damage, as a critical hit does, or lower it, as a shield does. So the
    // lowest and the highest roll are each tried with both kinds of luck.
    std::array luck{Random{ForcedRandomResults{.high = false}}, Random{ForcedRandomResults{.high = true}}};
    AttackOdds odds{blow.hit_chance(luck[0]), Formula::max_value, 0, blow.scope().damage.ambush};
    for (Random& dice : luck) {
        const DamageEvent damage = blow.damage(blow.roll(dice), dice);
        for (Random& trigger_luck : luck) {
            const int amount = foresee_adjusted_damage(context, damage, trigger_luck);
            odds.min_damage = std::min(odds.min_damage, amount);
            odds.max_damage = std::max(odds.max_damage, amount);
        }
    }
    return odds.max_damage > 0 ? odds : AttackOdds{};
}

} // namespace game::rules

#pragma once

#include "game/rules/combat/combat.hpp"

namespace game::rules {

enum class BlowType { plain, lunge, thrown };

/// One attack on one victim. The odds shown to the player come from the same functions as real attacks, so the two
/// cannot disagree.
class Blow {
public:
    /// `weapon` is the entity that has the attack: the attacker, something that it wields, or an item that it has
    /// thrown.
    Blow(const CombatQuery& combat, const FormulaContext& context, ecs::Entity attacker, ecs::Entity weapon,
         const Attack& attack, ecs::Entity victim, BlowType type);

    /// Returns the percent chance to hit, by the `hit_chance` formula of the rules. An ambush, or an attack on an
    /// object or a sleeping monster, always hits.
    [[nodiscard]] int hit_chance(Random& random) const;

    /// Rolls the damage of the weapon itself.
    [[nodiscard]] int roll(Random& random) const;

    /// Returns the damage of a hit, by the `damage` formula of the rules. No trigger has adjusted it yet.
    [[nodiscard]] DamageEvent damage(int rolled, Random& random) const;

    /// Returns a trigger event in which `self` is the attacker, `other` is the victim and `this` is the weapon.
    [[nodiscard]] const TriggerEvent& scope() const { return scope_; }

private:
    [[nodiscard]] int evaluate(const Formula& formula, int amount, Random& random) const;

    const CombatQuery& combat_;
    const FormulaContext& context_;
    const Attack& attack_;
    TriggerEvent scope_;
};

/// Returns the hit chance and damage range of the attacker's current attack, for display to the player.
AttackOdds attack_odds(const CombatQuery& combat, const FormulaContext& context, ecs::Entity attacker,
                       ecs::Entity victim);

} // namespace game::rules

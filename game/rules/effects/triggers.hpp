#pragma once

// A trigger is a rule that a mod defines: an event (`when`), a condition (`if`) and effects (`do`). Triggers run in
// two steps, so that all conditions are checked before any effect changes the world:
//
//     any rule ── TriggerEvent ──▶ match_triggers ── PendingEffects ──▶ apply_pending_effects ──▶ apply_effect
//
// formula_context.hpp evaluates the conditions, pending_effects.hpp finds the targets of each effect, and
// effects.cpp implements each type of effect.

#include "game/rules/effects/trigger_tracer.hpp"

namespace game::rules {

/// An action that a creature is about to do.
struct Attempt {
    ActionType action;
    ecs::Entity actor;
    /// The item that is used, or the weapon.
    ecs::Entity item{};
    std::optional<Cell> target{};
};

/// What the triggers `try`, `targeted` or `dying` have decided.
struct Interception {
    /// The effect that has stopped the event, or null.
    const effect::Cancel* cancel = nullptr;
    /// The entity whose trigger has stopped the event. Null if that trigger tells the player why.
    ecs::Entity silent_cause{};
    /// The new target, if an effect has redirected the action.
    std::optional<Cell> new_target{};
    std::optional<Cell> reflected_at{};

    /// Aims the effects of a cast or an item at the new target, if there is one.
    void redirect(const MapQuery& map, TriggerEvent& event) const {
        if (new_target) {
            event.other = map.victim_at(*new_target);
            event.other_cell = *new_target;
            event.reflected_at = reflected_at;
        }
    }
};

/// System parameter that finds the triggers of an event, and sends the effects of those that run as
/// `PendingEffects`.
struct TriggerMatcher {
    FormulaContext context;
    Random& random;
    ecs::Writer<PendingEffects> pending;
    TriggerTracer tracer;

    static TriggerMatcher gather(FormulaContext context, Random& random, ecs::Writer<PendingEffects> pending,
                                 TriggerTracer tracer) {
        return {context, random, pending, tracer};
    }

    /// An event for a creature also checks the triggers of its equipment, statuses and boons. The triggers of the
    /// whole game come last.
    void match(const TriggerEvent& event) const;

    /// Runs the `inflict` and `harm` triggers for damage that is about to be sent, and returns its new amount.
    /// Their `adjust` effects are applied at once, and their other effects after the damage.
    [[nodiscard]] int adjust(const DamageEvent& damage) const;

    /// Runs the triggers for something that is about to happen, until one of them cancels it. Their `cancel` and
    /// `redirect` effects decide the result at once, and their other effects are applied later, as usual.
    [[nodiscard]] Interception intercept(TriggerEvent event) const;

    /// Runs the actor's `try` triggers, and then the `targeted` triggers of whatever the action is aimed at.
    [[nodiscard]] Interception intercept(const Attempt& attempt) const;
};

void match_triggers(ecs::Reader<TriggerEvent> trigger_events, TriggerMatcher matcher);

/// Returns what `TriggerMatcher::adjust` would return, and changes nothing in the game.
int foresee_adjusted_damage(const FormulaContext& context, const DamageEvent& damage, Random& luck);

/// Returns true if the event could run one of the triggers of `event.source`. A trigger with a random condition
/// counts as one that could run.
bool would_trigger(const FormulaContext& context, const TriggerEvent& event);

/// Returns true if `event.source` has triggers for the event, and the price of each of them is too high.
bool is_too_expensive(const FormulaContext& context, const TriggerEvent& event);

} // namespace game::rules

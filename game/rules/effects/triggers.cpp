#include "game/rules/effects/triggers.hpp"

#include "game/rules/effects/prices.hpp"

namespace game::rules {

namespace {

bool flies_over_trap(const FormulaContext& context, const TriggerEvent& event) {
    return (event.when == TriggerType::enter || event.when == TriggerType::touch) &&
           context.map.prototype(event.source).is_trap() && context.map.kinds.contains(event.other) &&
           context.creatures.flies(event.other);
}

/// True for an event that is about one item alone, and so does not reach the statuses on that item.
bool is_about_item_itself(TriggerType when) {
    return when == TriggerType::gain || when == TriggerType::lose || when == TriggerType::expire ||
           when == TriggerType::shine || when == TriggerType::dazzle;
}

/// False for an event that happens for many entities at once. The whole game gets such an event only once.
bool reaches_whole_game(const FormulaContext& context, const TriggerEvent& event) {
    const bool is_from_lens = (event.when == TriggerType::shine || event.when == TriggerType::dazzle) &&
                              event.source != context.run.lantern;
    return event.when != TriggerType::turn && event.when != TriggerType::arrive && !is_from_lens;
}

/// Calls `visit(trigger)` for each trigger that an event reaches, whatever its condition. Before each call,
/// `event.source` is set to the entity that has the trigger.
template <class Visit>
struct TriggerFinder {
    const FormulaContext& context;
    TriggerEvent& event;
    Visit visit;

    void find_all() const {
        const MapQuery& map = context.map;
        const ecs::Entity owner = event.source;
        if (event.whole_game) {
            find_in_whole_game(event.region);
        } else if (event.terrain) {
            find_in(map.catalog[event.terrain].on);
        } else if (map.kinds.contains(owner) && !flies_over_trap(context, event)) {
            find_in(map.prototype(owner).on);
            if (event.when != TriggerType::made && (map.has<Actor>(owner) || !is_about_item_itself(event.when))) {
                find_in_parts(owner, map.has<Actor>(owner));
            }
            event.source = owner;
            if (reaches_whole_game(context, event)) {
                find_in_whole_game(context.run.region);
            }
        }
    }

    void find_in(const std::vector<Trigger>& triggers) const {
        for (const Trigger& trigger : triggers) {
            if (trigger.when == event.when) {
                visit(trigger);
            }
        }
    }

    /// Items get the events of a creature, but not those of another item or of a fixture.
    void find_in_parts(ecs::Entity holder, bool includes_items) const {
        for (const ecs::Entity part : context.creatures.tree.children(holder)) {
            // Reusable items get `turn` events even when they are not equipped, for example so that they can
            // recharge.
            const auto* item = context.values.find<const Item>(part);
            if (item == nullptr || (includes_items && (context.creatures.in_effect(part) ||
                                                       (event.when == TriggerType::turn && item->lasting)))) {
                event.source = part;
                find_in(context.map.prototype(part).on);
                find_in_parts(part, includes_items);
            }
        }
    }

    void find_in_whole_game(Ref<Region> region) const {
        const Catalog& catalog = context.map.catalog;
        find_in(catalog.rules().on);
        for (const Ref<StartOption> option : context.run.options) {
            find_in(catalog[option].on);
        }
        if (region) {
            find_in(catalog[region].on);
        }
    }
};

void each_trigger(const FormulaContext& context, TriggerEvent& event, auto visit) {
    TriggerFinder<decltype(visit)>{context, event, visit}.find_all();
}

bool is_affordable(const FormulaContext& context, const Trigger& trigger, const TriggerEvent& event) {
    return trigger.price.empty() || can_pay(context, bill_for(context, trigger, event));
}

/// Sends the trigger's effects if its condition is true and its price can be paid. Returns true if it did.
bool try_trigger(const TriggerMatcher& matcher, const Trigger& trigger, const TriggerEvent& event) {
    std::optional<TriggerTraceLine> line = matcher.tracer.begin(matcher.context, &trigger, event);
    const TraceOutcome outcome = !is_true_traced(matcher.context, trigger.condition, event, matcher.random, line)
                                     ? TraceOutcome::condition_false
                                 : !is_affordable(matcher.context, trigger, event) ? TraceOutcome::cannot_pay
                                                                                   : TraceOutcome::ran;
    matcher.tracer.finish(line, outcome);
    if (outcome == TraceOutcome::ran) {
        matcher.pending.send({trigger.effects, event, &trigger});
    }
    return outcome == TraceOutcome::ran;
}

/// Adds to the trace the triggers that miss a creature's event because their item is not equipped.
void trace_unequipped_items(const TriggerMatcher& matcher, TriggerEvent event) {
    const FormulaContext& context = matcher.context;
    for (const ecs::Entity part : context.creatures.tree.children(event.source)) {
        const Prototype& prototype = context.map.prototype(part);
        event.source = part;
        for (const Trigger& trigger : prototype.on) {
            if (trigger.when == event.when && prototype.can_be_active_on_creature() &&
                !context.creatures.in_effect(part) &&
                !(event.when == TriggerType::turn && context.values.get<const Item>(part).lasting)) {
                std::optional<TriggerTraceLine> line = matcher.tracer.begin(context, &trigger, event);
                matcher.tracer.finish(line, TraceOutcome::not_equipped);
            }
        }
    }
}

/// Returns the damage after the `adjust` effects of each `inflict` and `harm` trigger for which `runs(trigger,
/// event)` is true. Damage that the victim is immune to runs no triggers.
int adjusted_damage(const FormulaContext& context, const DamageEvent& damage, Random& random, auto runs) {
    const std::optional<Cell> victim_cell = context.creatures.find_cell(damage.victim);
    if (!victim_cell || context.creatures.is_immune(damage.victim, damage.details.type) ||
        (context.map.has<HurtOnlyInLight>(damage.victim) &&
         !context.lighting.is_lit(
             context.creatures.cell_toward(damage.victim, context.creatures.cell_of(context.run.player))))) {
        return damage.amount;
    }
    const auto adjust_by = [&](TriggerEvent event) {
        each_trigger(context, event, [&](const Trigger& trigger) {
            for (const Effect& effect : event.amount > 0 && runs(trigger, event) ? std::span{trigger.effects}
                                                                                 : std::span<const Effect>{}) {
                if (const auto* adjust = std::get_if<effect::AdjustDamage>(&effect.action);
                    adjust != nullptr && context.is_true(effect.condition, event, random)) {
                    event.amount = context.evaluate(adjust->amount, event, random);
                }
            }
        });
        return event.amount;
    };
    const bool is_attack = damage.event_type != EventType::hurt;
    const int inflicted = adjust_by({TriggerType::inflict,
                                     damage.details.thrown ? damage.source : damage.attacker,
                                     damage.attacker,
                                     damage.from,
                                     damage.victim,
                                     *victim_cell,
                                     {},
                                     damage.amount,
                                     is_attack,
                                     damage.details});
    return adjust_by({TriggerType::harm,
                      damage.victim,
                      damage.victim,
                      *victim_cell,
                      damage.attacker,
                      damage.from,
                      {},
                      inflicted,
                      is_attack,
                      damage.details});
}

} // namespace

void TriggerMatcher::match(const TriggerEvent& event) const {
    TriggerEvent current = event;
    each_trigger(context, current, [&](const Trigger& trigger) { try_trigger(*this, trigger, current); });
    if (tracer.settings.on && !event.whole_game && event.when != TriggerType::made &&
        context.map.has<Actor>(event.source)) {
        trace_unequipped_items(*this, event);
    }
}

int TriggerMatcher::adjust(const DamageEvent& damage) const {
    return adjusted_damage(context, damage, random, [&](const Trigger& trigger, const TriggerEvent& event) {
        return try_trigger(*this, trigger, event);
    });
}

Interception TriggerMatcher::intercept(TriggerEvent event) const {
    Interception result;
    each_trigger(context, event, [&](const Trigger& trigger) {
        for (const Effect& effect : result.cancel == nullptr && try_trigger(*this, trigger, event)
                                        ? std::span{trigger.effects}
                                        : std::span<const Effect>{}) {
            if (!effect.is_any_of<effect::Cancel, effect::Redirect>() ||
                !context.is_true(effect.condition, event, random)) {
                continue;
            }
            if (const auto* cancel = std::get_if<effect::Cancel>(&effect.action)) {
                result.cancel = cancel;
                result.silent_cause = std::ranges::any_of(trigger.effects, &Effect::is_any_of<effect::ShowMessage>)
                                          ? ecs::Entity{}
                                          : event.source;
            } else if (const std::optional<EffectTarget> target = context.select_one(effect.to, event, random)) {
                result.new_target = target->cell;
            }
        }
    });
    return result;
}

Interception TriggerMatcher::intercept(const Attempt& attempt) const {
    const MapQuery& map = context.map;
    const auto event_for = [&](TriggerType when, EffectTarget self, EffectTarget other) {
        return TriggerEvent{.when = when,
                            .source = self.entity,
                            .self = self.entity,
                            .cell = self.cell,
                            .other = other.entity,
                            .other_cell = other.cell,
                            .damage = {.weapon = attempt.item ? map.kind(attempt.item) : Ref<Prototype>{}},
                            .chosen = attempt.item,
                            .action = attempt.action};
    };
    const EffectTarget actor{attempt.actor, context.creatures.cell_of(attempt.actor)};
    const auto victim_in = [&](std::optional<Cell> cell) {
        return EffectTarget{cell ? map.victim_at(*cell) : ecs::Entity{}, cell.value_or(actor.cell)};
    };
    const Interception by_actor = intercept(event_for(TriggerType::try_, actor, victim_in(attempt.target)));
    const EffectTarget victim = victim_in(by_actor.new_target ? by_actor.new_target : attempt.target);
    if (by_actor.cancel != nullptr || attempt.action == ActionType::move || !victim.entity ||
        victim.entity == actor.entity) {
        return by_actor;
    }
    Interception by_victim = intercept(event_for(TriggerType::targeted, victim, actor));
    by_victim.reflected_at = by_victim.new_target ? std::optional{victim.cell} : std::nullopt;
    by_victim.new_target = by_victim.new_target ? by_victim.new_target : by_actor.new_target;
    return by_victim;
}

void match_triggers(ecs::Reader<TriggerEvent> trigger_events, TriggerMatcher matcher) {
    for (const TriggerEvent& event : trigger_events) {
        matcher.match(event);
    }
}

int foresee_adjusted_damage(const FormulaContext& context, const DamageEvent& damage, Random& luck) {
    return adjusted_damage(context, damage, luck, [&](const Trigger& trigger, const TriggerEvent& event) {
        return context.is_true(trigger.condition, event, luck) && is_affordable(context, trigger, event);
    });
}

bool would_trigger(const FormulaContext& context, const TriggerEvent& event) {
    return std::ranges::any_of(context.map.prototype(event.source).on, [&](const Trigger& trigger) {
        return trigger.when == event.when &&
               (trigger.condition.is_random() || context.is_true(trigger.condition, event)) &&
               is_affordable(context, trigger, event);
    });
}

bool is_too_expensive(const FormulaContext& context, const TriggerEvent& event) {
    const Prototype& prototype = context.map.prototype(event.source);
    return prototype.has_trigger(event.when) && std::ranges::none_of(prototype.on, [&](const Trigger& trigger) {
               return trigger.when == event.when && is_affordable(context, trigger, event);
           });
}

} // namespace game::rules

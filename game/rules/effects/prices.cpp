#include "game/rules/effects/prices.hpp"

#include "ecs/system.hpp"
#include "game/rules/entities/entity_lifecycle.hpp"
#include "game/rules/items/inventory.hpp"
#include "game/rules/light/lantern.hpp"

namespace game::rules {

namespace {

std::vector<PricePart> evaluate_price(const FormulaContext& context, const Price& price,
                                      const TriggerEvent& event) {
    std::vector<PricePart> parts;
    Random random{context.run.seed, static_cast<std::uint64_t>(context.run.turn)};
    for (const auto& [currency, formula] : price) {
        if (const int amount = context.evaluate(formula, event, random); amount != 0) {
            parts.push_back({currency, amount});
        }
    }
    return parts;
}

ecs::Entity payer_of_counter(const FormulaContext& context, const Bill& bill, Ref<CounterDefinition> counter) {
    return context.map.kinds.contains(bill.owner) && context.map.prototype(bill.owner).counters.contains(counter)
               ? bill.owner
               : bill.payer;
}

/// Returns the payer's items that have the tag or name, and are not stuck. Equipped items come last, so that they
/// are paid last.
std::vector<EffectTarget> items_to_pay_with(const FormulaContext& context, ecs::Entity payer,
                                            const std::string& word) {
    Random unused;
    std::vector<EffectTarget> items = context.select({FormulaSubject::self, {{SelectorStepType::carried, word}}},
                                                     {TriggerType::use, payer, payer, {}}, unused);
    std::erase_if(items, [&](EffectTarget item) { return context.creatures.is_stuck(item.entity); });
    std::ranges::stable_sort(items, {},
                             [&](EffectTarget item) { return context.creatures.in_effect(item.entity); });
    return items;
}

/// Returns the most that can be paid in a currency.
int funds(const FormulaContext& context, const Bill& bill, const Currency& currency) {
    if (currency.counter) {
        return context.counter_value(payer_of_counter(context, bill, currency.counter), currency.counter);
    }
    if (currency.word == Currency::oil) {
        return bill.payer == context.run.player && context.creatures.in_effect(context.run.lantern)
                   ? context.lantern_of(bill.payer)->oil
                   : 0;
    }
    if (currency.word == Currency::health) {
        const auto* health = context.values.find<const Health>(bill.payer);
        return health != nullptr ? health->current() - 1 : 0;
    }
    int count = 0;
    for (const EffectTarget item : items_to_pay_with(context, bill.payer, currency.word)) {
        count += context.stack_size(item.entity);
    }
    return count;
}

} // namespace

Bill bill_for(const FormulaContext& context, const Trigger& trigger, const TriggerEvent& event) {
    const bool player_pays =
        event.when == TriggerType::talk || (event.when == TriggerType::use && !context.map.has<Item>(event.source));
    return {evaluate_price(context, trigger.price, event), player_pays ? context.run.player : event.self,
            player_pays ? ecs::Entity{} : event.source};
}

Bill bill_for(const FormulaContext& context, const MenuOption& option, const TriggerEvent& event) {
    return {evaluate_price(context, option.price, event), context.run.player};
}

bool can_pay(const FormulaContext& context, const Bill& bill) {
    return std::ranges::all_of(bill.parts, [&](const PricePart& part) {
        return part.amount <= 0 || part.amount <= funds(context, bill, part.currency);
    });
}

void pay(ecs::World& world, const Bill& bill) {
    const auto context = ecs::fetch<FormulaContext>(world);
    for (auto [currency, amount] : bill.parts) {
        if (currency.counter) {
            const ecs::Entity payer = payer_of_counter(context, bill, currency.counter);
            set_counter(world, payer, currency.counter, context.counter_value(payer, currency.counter) - amount);
        } else if (currency.word == Currency::oil) {
            if (bill.payer == context.run.player && held_lantern(world) != nullptr) {
                pour_oil(world, -amount, true);
            }
        } else if (currency.word == Currency::health) {
            if (auto* health = world.find<Health>(bill.payer); health != nullptr && health->current() > 0) {
                health->lost = std::max(0, health->lost + amount);
            }
        } else {
            for (const EffectTarget item : items_to_pay_with(context, bill.payer, currency.word)) {
                if (const int count = std::min(amount, context.stack_size(item.entity)); count > 0) {
                    discard(world, split_off(world, item.entity, count));
                    amount -= count;
                }
            }
        }
    }
}

} // namespace game::rules

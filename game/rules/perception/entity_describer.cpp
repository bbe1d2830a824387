#include "game/rules/perception/entity_describer.hpp"

#include "game/rules/effects/known_conditions.hpp"
#include "game/rules/items/identification.hpp"

namespace game::rules {

KnownEntity EntityDescriber::known_entity(ecs::Entity entity) const {
    const Ref<Prototype> kind = apparent_kind(context, memory, entity);
    const auto* timer = kind == context.map.kind(entity) ? details.find<const Timer>(entity) : nullptr;
    return {.id = id(entity),
            .kind = kind,
            .cell = context.creatures.cell_of(entity),
            .in_view = true,
            .shining = context.lighting.is_shining(entity),
            .turns_left = timer != nullptr ? timer->turns : 0};
}

CarriedItem EntityDescriber::carried_item(ecs::Entity carried) const {
    const Item& item = details.get<const Item>(carried);
    const Ref<Prototype> kind = apparent_kind(context, memory, carried);
    const auto* quick = details.find<const QuickSlot>(carried);
    return {.id = id(carried),
            .kind = kind,
            .count = item.count,
            .equipped = context.creatures.in_effect(carried),
            .counters = visible_counters(carried),
            .quick_slot = quick != nullptr ? quick->slot : 0,
            .ready = !item.lasting || kind != context.map.kind(carried) ||
                     may_trigger(context, {TriggerType::use, carried, context.run.player, senses.player_cell()},
                                 TargetKnowledge::known),
            .letter = details.get<const PlayerVisibleId>(carried).letter};
}

CreatureInfo EntityDescriber::creature_info(ecs::Entity creature) const {
    const Health& health = details.get<const Health>(creature);
    CreatureInfo info;
    info.health = health.current();
    info.max_health = health.maximum();
    info.mood = context.moods.mood(creature);
    info.counters = visible_counters(creature);
    info.threatened_cells = threatened_cells(creature);
    for (const ecs::Entity child : context.creatures.tree.children(creature)) {
        if (const auto* timer = details.find<const Timer>(child); details.find<const Item>(child) == nullptr) {
            info.statuses_and_boons.push_back({context.map.kind(child), timer != nullptr ? timer->turns : 0});
        }
    }
    if (info.mood) {
        info.sees_you = info.mood != MonsterMood::asleep && senses.senses_player(creature);
        info.player_odds = combat.odds(context.run.player, creature);
        info.monster_odds = combat.odds(creature, context.run.player);
    }
    return info;
}

std::vector<CounterValue> EntityDescriber::visible_counters(ecs::Entity entity) const {
    std::vector<CounterValue> shown;
    if (const auto* all_counters = details.find<const ModCounterValues>(entity)) {
        std::ranges::copy_if(all_counters->values, std::back_inserter(shown),
                             [&](const CounterValue& counter_value) {
                                 return !context.map.catalog[counter_value.counter].name.empty();
                             });
    }
    return shown;
}

std::vector<Cell> EntityDescriber::threatened_cells(ecs::Entity creature) const {
    const auto* wind_up = details.find<const AttackWindUp>(creature);
    const auto& ai = context.map.prototype(creature).mind;
    if (wind_up == nullptr || !ai || wind_up->recovering || wind_up->from != context.creatures.cell_of(creature)) {
        return {};
    }
    const TerrainView terrain = context.map.terrain_view();
    if (wind_up->rule >= 0) {
        return terrain.affected_cells(ai->rule(wind_up->rule).effects, wind_up->from, wind_up->target);
    }
    const std::optional<Attack> attack = context.creatures.attack(creature);
    return attack ? terrain.attacked_cells(*attack, wind_up->from, wind_up->target) : std::vector<Cell>{};
}

} // namespace game::rules

#include "game/rules/perception/entity_describer.hpp"

#include "game/rules/combat/blow.hpp"
#include "game/rules/commands/activation.hpp"
#include "game/rules/effects/known_conditions.hpp"
#include "game/rules/items/identification.hpp"

namespace game::rules {

KnownEntity EntityDescriber::known_entity(ecs::Entity entity, Cell cell) const {
    const Ref<Prototype> kind = apparent_kind(context, memory, entity);
    const auto* timer = kind == context.map.kind(entity) ? details.find<const Timer>(entity) : nullptr;
    KnownEntity known{.id = id(entity),
                      .kind = kind,
                      .cell = cell,
                      .in_view = true,
                      .shining = context.lighting.is_shining(entity),
                      .turns_left = timer != nullptr ? timer->turns : 0};
    instances.add_details(entity, known);
    return known;
}

CarriedItem EntityDescriber::carried_item(ecs::Entity carried) const {
    const Item& item = details.get<const Item>(carried);
    const Ref<Prototype> kind = apparent_kind(context, memory, carried);
    EntityInstance instance = instances.describe(carried, kind);
    const auto* quick = details.find<const QuickSlot>(carried);
    return {.id = id(carried),
            .kind = kind,
            .count = item.count,
            .equipped = context.creatures.in_effect(carried),
            .counters = std::move(instance.counters),
            .quick_slot = quick != nullptr ? quick->slot : 0,
            .ready = !item.lasting || kind != context.map.kind(carried) ||
                     may_trigger(context, {TriggerType::use, carried, context.run.player, senses.player_cell()},
                                 TargetKnowledge::known),
            .letter = details.get<const PlayerVisibleId>(carried).letter,
            .results = std::move(instance.results),
            .statuses = std::move(instance.statuses)};
}

CreatureInfo EntityDescriber::creature_info(ecs::Entity creature) const {
    const Health& health = details.get<const Health>(creature);
    CreatureInfo info;
    info.health = health.current();
    info.max_health = health.maximum();
    info.mood = context.moods.mood(creature);
    info.counters = instances.visible_counters(creature);
    info.threatened_cells = threatened_cells(creature);
    info.statuses_and_boons = instances.statuses_and_boons(creature);
    if (info.mood) {
        info.sees_you = info.mood != MonsterMood::asleep && senses.senses_player(creature);
        info.player_odds = attack_odds(combat, context, context.run.player, creature);
        info.monster_odds = attack_odds(combat, context, creature, context.run.player);
        info.talks = talk_event(context, creature).has_value();
        for (const ecs::Entity held : context.creatures.tree.children(creature)) {
            if (context.map.has<Item>(held)) {
                info.carried.push_back(apparent_kind(context, memory, held));
            }
        }
    }
    return info;
}

std::vector<Cell> EntityDescriber::threatened_cells(ecs::Entity creature) const {
    const auto* wind_up = details.find<const AttackWindUp>(creature);
    const auto& ai = context.map.prototype(creature).mind;
    if (wind_up == nullptr || !ai || wind_up->recovering || wind_up->from != context.creatures.cell_of(creature)) {
        return {};
    }
    const TerrainView terrain = context.map.terrain_view();
    const Cell from = context.creatures.cell_toward(creature, wind_up->target);
    if (wind_up->rule >= 0) {
        return terrain.affected_cells(ai->rule(wind_up->rule).effects, from, wind_up->target);
    }
    const std::optional<Attack> attack = context.creatures.attack(creature);
    return attack ? terrain.attacked_cells(*attack, from, wind_up->target) : std::vector<Cell>{};
}

} // namespace game::rules

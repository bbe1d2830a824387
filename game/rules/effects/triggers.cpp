#include "game/rules/effects/triggers.hpp"

#include "ecs/system.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/effects/effects.hpp"
#include "game/rules/entities/player_accessors.hpp"

namespace game::rules {
namespace {

bool flies_over_trap(const FormulaContext& context, const TriggerEvent& event) {
    return (event.when == TriggerType::enter || event.when == TriggerType::touch) &&
           context.map.prototype(event.source).is_trap() && context.map.kinds.contains(event.other) &&
           context.creatures.flies(event.other);
}

/// Returns the target of an area effect in one cell: the creature or obstacle there, or else a light.
EffectTarget target_in(const MapQuery& map, Cell cell) {
    const ecs::Entity blocker = map.blocker_at(cell);
    return {blocker ? blocker : map.find<Light>(cell), cell};
}

/// Returns every target of an effect: the subject or the cells of the area, and then the cells to which terrain
/// conducts the effect. For a beam, also sends the events that display the beam.
std::vector<EffectTarget> targets_of(ecs::World& world, const FormulaContext& context, const Effect& effect,
                                     const TriggerEvent& event) {
    const MapQuery& map = context.map;
    const TerrainView terrain = map.terrain_view();
    const EffectTarget aimed = context.target(effect.to, event);
    const Cell self_cell = context.target(FormulaSubject::self, event).cell;
    const std::vector<Cell> cells =
        effect.radius > 0 ? terrain.effect_cells(effect, self_cell, aimed.cell) : std::vector{aimed.cell};
    if (effect.shape == EffectAreaShape::beam) {
        send_beam_events(map, event.self, self_cell, cells,
                         [&](const WorldEvent& segment) { world.send(segment); });
    }
    std::vector<EffectTarget> targets;
    targets.reserve(cells.size());
    for (const Cell cell : cells) {
        targets.push_back(effect.radius > 0 ? target_in(map, cell) : aimed);
    }
    for (const Cell cell : terrain.conducted_cells(effect, cells)) {
        targets.push_back(target_in(map, cell));
    }
    return targets;
}

/// Applies an effect to each of its targets, except the entity `spared`.
void apply_to_targets(ecs::World& world, const Effect& effect, TriggerEvent event, ecs::Entity spared,
                      EffectChainBudget& budget) {
    const auto context = ecs::fetch<FormulaContext>(world);
    --budget.effects_left;
    for (const EffectTarget target : targets_of(world, context, effect, event)) {
        // In an area effect, `other` refers to each target in turn.
        if (effect.radius > 0) {
            event.other = target.entity;
            event.other_cell = target.cell;
        }
        if (budget.effects_left > 0 && (!spared || target.entity != spared)) {
            budget.effects_left -= context.is_true(effect.condition, event, world.resource<Random>())
                                       ? apply_effect(world, effect, event, target)
                                       : 1;
        }
    }
}

void apply_all(ecs::World& world, const PendingEffects& pending, ecs::Entity spared, EffectChainBudget& budget) {
    for (const Effect& effect : pending.effects) {
        if (budget.effects_left <= 0) {
            break;
        }
        budget.needs_another_pass = true;
        apply_to_targets(world, effect, pending.event, spared, budget);
        if (budget.effects_left <= 0) {
            world.send(WorldEvent{EventType::cut_short, player_of(world), player_cell(world)});
        }
    }
}

bool sets_ally_mood(const Effect& effect) {
    const auto* change = std::get_if<effect::SetMood>(&effect.action);
    return change != nullptr && change->mood == MonsterMood::following;
}

/// True for a status that makes a monster the player's ally.
bool is_charm(const Prototype& status) {
    return std::ranges::any_of(status.on, [](const Trigger& trigger) {
        return trigger.when == TriggerType::gain && std::ranges::any_of(trigger.effects, sets_ally_mood);
    });
}

bool is_on_hit(const PendingEffects& pending) {
    return pending.event.when == TriggerType::hit || pending.event.when == TriggerType::ambush;
}

bool charms_on_hit(const Catalog& catalog, const PendingEffects& pending) {
    return is_on_hit(pending) && std::ranges::any_of(pending.effects, [&](const Effect& effect) {
               const auto* apply = std::get_if<effect::ApplyStatus>(&effect.action);
               return sets_ally_mood(effect) || (apply != nullptr && is_charm(catalog[apply->status]));
           });
}

/// True if the monster is an ally, or has a status that will make it one.
bool is_charmed(const ecs::World& world, ecs::Entity monster) {
    for (const ecs::Entity child : ecs::Tree{world}.children(monster)) {
        if (is_charm(world.resource<Catalog>()[world.get<PrototypeRef>(child).prototype])) {
            return true;
        }
    }
    return world.has<FollowingPlayer>(monster);
}

} // namespace

void match_triggers(ecs::Reader<TriggerEvent> trigger_events, FormulaContext context, Random& random,
                    ecs::Writer<PendingEffects> pending) {
    const MapQuery& map = context.map;
    for (TriggerEvent event : trigger_events) {
        const auto match = [&](const std::vector<Trigger>& triggers) {
            for (const Trigger& trigger : triggers) {
                if (trigger.when == event.when && context.is_true(trigger.condition, event, random)) {
                    pending.send({trigger.effects, event});
                }
            }
        };
        if (event.terrain || event.region) {
            match(event.terrain ? map.catalog[event.terrain].on : map.catalog[event.region].on);
            continue;
        }
        const ecs::Entity owner = event.source;
        if (!map.kinds.contains(owner) || flies_over_trap(context, event)) {
            continue;
        }
        match(map.prototype(owner).on);
        if (!map.has<Actor>(owner)) {
            continue;
        }
        for (const ecs::Entity part : context.creatures.tree.descendants(owner)) {
            // Reusable items get `turn` events even when they are not equipped, for example so that they can
            // recharge.
            const auto* item = context.values.find<const Item>(part);
            if (context.creatures.in_effect(part) ||
                (event.when == TriggerType::turn && item != nullptr && item->lasting)) {
                event.source = part;
                match(map.prototype(part).on);
            }
        }
    }
}

void apply_pending_effects(ecs::World& world, ecs::Reader<PendingEffects> pending, EffectChainBudget& budget) {
    std::vector<PendingEffects> batch;
    for (const PendingEffects& each : pending) {
        batch.push_back(each);
    }
    // Apply first the effects of a hit that turn its victim into an ally. The hit's other effects, such as poison
    // or fire, then skip the new ally.
    const auto others = std::ranges::stable_partition(
        batch, [&](const PendingEffects& each) { return charms_on_hit(world.resource<Catalog>(), each); });
    std::vector<ecs::Entity> charmed;
    for (const PendingEffects& charm : std::ranges::subrange{batch.begin(), others.begin()}) {
        apply_all(world, charm, {}, budget);
        if (is_charmed(world, charm.event.other)) {
            charmed.push_back(charm.event.other);
        }
    }
    for (const PendingEffects& each : others) {
        const bool spares_victim = is_on_hit(each) && std::ranges::count(charmed, each.event.other) > 0;
        apply_all(world, each, spares_victim ? each.event.other : ecs::Entity{}, budget);
    }
}

} // namespace game::rules

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {
namespace {

/// Returns true if the entity's prototype has this name or tag.
bool has_name_or_tag(const FormulaContext& context, ecs::Entity entity, std::string_view name_or_tag) {
    return context.map.kinds.contains(entity) && context.map.prototype(entity).is(name_or_tag);
}

/// Counts the items, statuses and boons of `holder` that have this name or tag. Each item in a stack counts.
int count_held(const FormulaContext& context, ecs::Entity holder, std::string_view name_or_tag) {
    int count = 0;
    for (const ecs::Entity held : context.creatures.tree.descendants(holder)) {
        const auto* item = context.values.find<const Item>(held);
        count += !has_name_or_tag(context, held, name_or_tag) ? 0 : item != nullptr ? item->count : 1;
    }
    return count;
}

int count_near(const FormulaContext& context, EffectTarget centre, std::string_view name_or_tag, int radius) {
    int count = 0;
    for (const Cell cell : CellRect::around(centre.cell, radius)) {
        for (const ecs::Entity entity : context.map.spatial_index.at(cell)) {
            count += entity != centre.entity && has_name_or_tag(context, entity, name_or_tag) ? 1 : 0;
        }
    }
    return count;
}

int count_on_map(const FormulaContext& context, auto matches) {
    int count = 0;
    for (const auto [entity, spawned_by] : context.positions) {
        count += matches(entity, spawned_by) ? 1 : 0;
    }
    return count;
}

/// Returns the player's lantern if the entity carries it, or else the entity's own `Lantern` component, or null.
const Lantern* lantern_of(const FormulaContext& context, ecs::Entity entity) {
    const ecs::Entity player_lantern = context.run.lantern;
    return context.values.find<const Lantern>(context.creatures.bearer(player_lantern) == entity ? player_lantern
                                                                                                 : entity);
}

} // namespace

EffectTarget FormulaContext::target(FormulaSubject subject, const TriggerEvent& event) const {
    const ecs::Entity entity = subject == FormulaSubject::self    ? event.self
                               : subject == FormulaSubject::other ? event.other
                               : subject == FormulaSubject::this_ ? event.source
                                                                  : run.player;
    return {entity,
            creatures.find_cell(entity).value_or(subject == FormulaSubject::other ? event.other_cell : event.cell)};
}

int FormulaContext::evaluate(const Formula& formula, const TriggerEvent& event, Random& random) const {
    return formula.nodes.empty() ? formula.constant
                                 : formula.evaluate(random, [&](const Formula::FormulaNode& node) {
                                       return variable_value(node, event);
                                   });
}

bool FormulaContext::is_hazard(ecs::Entity entity, ecs::Entity walker) const {
    const Prototype& prototype = map.prototype(entity);
    if (!prototype.hazard && map.has<Flame>(entity)) {
        return !creatures.is_immune(walker, Flame::type);
    }
    return prototype.hazard && !(prototype.is_trap() && creatures.flies(walker)) &&
           is_true(prototype.hazard->condition,
                   {TriggerType::enter, entity, entity, creatures.cell_of(entity), walker});
}

bool FormulaContext::would_trigger(const TriggerEvent& event) const {
    return std::ranges::any_of(map.prototype(event.source).on, [&](const Trigger& trigger) {
        return trigger.when == event.when && (trigger.condition.is_random() || is_true(trigger.condition, event));
    });
}

int FormulaContext::variable_value(const Formula::FormulaNode& node, const TriggerEvent& event) const {
    const auto [entity, cell] = target(node.subject, event);
    const auto* health = values.find<const Health>(entity);
    switch (node.variable) {
    case FormulaVariable::health: return health != nullptr ? health->current() : 0;
    case FormulaVariable::max_health: return health != nullptr ? health->maximum() : 0;
    case FormulaVariable::oil: return lantern_of(*this, entity) != nullptr ? lantern_of(*this, entity)->oil : 0;
    case FormulaVariable::lit: return int{lighting.is_lit(cell)};
    case FormulaVariable::aware:
        return int{moods.mood(entity) == MonsterMood::hunting || moods.mood(entity) == MonsterMood::fleeing};
    case FormulaVariable::is_player: return int{entity == run.player};
    case FormulaVariable::present: return int{creatures.find_cell(entity).has_value()};
    case FormulaVariable::shining: return int{lighting.is_shining(entity)};
    case FormulaVariable::open:
    case FormulaVariable::flared: {
        const Lantern* lantern = lantern_of(*this, entity);
        return int{lantern != nullptr &&
                   lantern->shutter >= (node.variable == FormulaVariable::open ? Shutter::open : Shutter::flared)};
    }
    case FormulaVariable::rayed: return int{lighting.cells[cell].rayed};
    case FormulaVariable::asleep: return int{moods.mood(entity) == MonsterMood::asleep};
    case FormulaVariable::ally: return int{moods.is_ally(entity)};
    case FormulaVariable::flying: return int{map.kinds.contains(entity) && creatures.flies(entity)};
    case FormulaVariable::wet: return int{map.terrain(cell).wet};
    case FormulaVariable::x: return cell.x;
    case FormulaVariable::y: return cell.y;
    case FormulaVariable::distance: return distance(target(FormulaSubject::self, event).cell, cell);
    case FormulaVariable::minions:
        return count_on_map(*this, [spawner = entity](ecs::Entity, const SpawnedBy* spawned_by) {
            return spawned_by != nullptr && spawned_by->spawner == spawner;
        });
    case FormulaVariable::counter: {
        const auto* counters = values.find<const ModCounterValues>(entity);
        return counters != nullptr ? counters->get({node.number}) : 0;
    }
    case FormulaVariable::is: return int{has_name_or_tag(*this, entity, node.word)};
    case FormulaVariable::has: return count_held(*this, entity, node.word);
    case FormulaVariable::on: return int{map.level.terrain[cell].index == node.number};
    case FormulaVariable::near: return count_near(*this, {entity, cell}, node.word, node.number);
    case FormulaVariable::count:
        return count_on_map(*this, [&](ecs::Entity candidate, const SpawnedBy*) {
            return has_name_or_tag(*this, candidate, node.word);
        });
    case FormulaVariable::depth: return run.depth;
    case FormulaVariable::turn: return run.turn;
    case FormulaVariable::kills: return run.kills;
    case FormulaVariable::amount: return event.amount;
    case FormulaVariable::blow: return int{event.is_attack};
    }
    return 0;
}

} // namespace game::rules

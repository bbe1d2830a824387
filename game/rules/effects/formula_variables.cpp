// The value of each variable that a formula can read.
#include "game/rules/effects/formula_evaluation.hpp"

namespace game::rules {

namespace {

int count_on_map(const FormulaContext& context, std::string_view name_or_tag, int& work_left) {
    int count = 0;
    for (const auto [entity, spawned_by] : context.positions) {
        --work_left;
        count += context.has_name_or_tag(entity, name_or_tag) ? 1 : 0;
    }
    return count;
}

/// Returns the stat that has this index in the field list of `Stats`.
int stat_at(const Stats& stats, int index) {
    int value = 0;
    ecs::each_field(stats, [&](const ecs::Field& /*field*/, int stat) { value = index-- == 0 ? stat : value; });
    return value;
}

bool is_dealt_by(const Catalog& catalog, const DamageDetails& damage, std::string_view word) {
    return damage.type == word || (damage.weapon && catalog[damage.weapon].is(word));
}

} // namespace

int FormulaEvaluation::variable_value(const Formula::FormulaNode& node, const TriggerEvent& event) {
    const RunState& run = context_.run;
    switch (node.variable) {
    case FormulaVariable::selected:
    case FormulaVariable::sum: return selection_value(node, event);
    case FormulaVariable::count: return work_left_ > 0 ? count_on_map(context_, node.word, work_left_) : 0;
    case FormulaVariable::depth: return run.depth;
    case FormulaVariable::turn: return run.turn;
    case FormulaVariable::kills: return run.kills;
    case FormulaVariable::dark_stage: return context_.lighting.dark.stage;
    case FormulaVariable::won: return int{run.status == RunStatus::won};
    case FormulaVariable::level_roll: return level_roll(run.seed, run.depth);
    case FormulaVariable::next_level_roll: return level_roll(run.seed, run.depth + 1);
    case FormulaVariable::amount: return event.amount;
    case FormulaVariable::blow: return int{event.is_attack};
    case FormulaVariable::by: return int{is_dealt_by(context_.map.catalog, event.damage, node.word)};
    case FormulaVariable::thrown: return int{event.damage.thrown};
    case FormulaVariable::ambushed: return int{event.damage.ambush};
    case FormulaVariable::lunging: return int{event.damage.lunge};
    case FormulaVariable::doing: return int{event.action == static_cast<ActionType>(node.number)};
    case FormulaVariable::multiplier: return event.damage.multiplier;
    case FormulaVariable::in: return int{run.region && run.region.index == node.number};
    case FormulaVariable::option: return int{std::ranges::count(run.options, Ref<StartOption>{node.number}) > 0};
    default: break;
    }
    if (node.subject.is_plain()) {
        return entity_value(node, context_.target(node.subject.start, event), event);
    }
    const std::vector<EffectTarget> selected = select(node.subject, event);
    return selected.empty() ? 0 : entity_value(node, selected.front(), event);
}

/// Returns a variable that is about all the selected entities together: their number, or a sum.
int FormulaEvaluation::selection_value(const Formula::FormulaNode& node, const TriggerEvent& event) {
    const Selector& selector = node.subject;
    const bool counts_stacks = selector.has_step(SelectorStepType::carried) ||
                               selector.has_step(SelectorStepType::has) ||
                               selector.has_step(SelectorStepType::here);
    std::int64_t total = 0;
    for (const auto [entity, cell] : select(selector, event)) {
        total += node.argument   ? evaluate_for(entity, *node.argument, event)
                 : counts_stacks ? context_.stack_size(entity)
                                 : 1;
    }
    return static_cast<int>(std::clamp<std::int64_t>(total, -Formula::max_value, Formula::max_value));
}

/// Returns a variable that is about one entity, or about its cell.
int FormulaEvaluation::entity_value(const Formula::FormulaNode& node, EffectTarget subject,
                                    const TriggerEvent& event) const {
    const auto [entity, cell] = subject;
    const auto& [map, creatures, moods, values, positions, lighting, run] = context_;
    switch (node.variable) {
    case FormulaVariable::health:
    case FormulaVariable::max_health: {
        const auto* health = values.find<const Health>(entity);
        return health == nullptr                          ? 0
               : node.variable == FormulaVariable::health ? health->current()
                                                          : health->maximum();
    }
    case FormulaVariable::oil: return context_.lantern_of(entity) != nullptr ? context_.lantern_of(entity)->oil : 0;
    case FormulaVariable::lit: return int{lighting.is_lit(cell)};
    case FormulaVariable::aware:
        return int{moods.mood(entity) == MonsterMood::hunting || moods.mood(entity) == MonsterMood::fleeing};
    case FormulaVariable::is_player: return int{entity == run.player};
    case FormulaVariable::present: return int{creatures.find_cell(entity).has_value()};
    case FormulaVariable::shining: return int{lighting.is_shining(entity)};
    case FormulaVariable::open:
    case FormulaVariable::flared: {
        const Lantern* lantern = context_.lantern_of(entity);
        return int{lantern != nullptr &&
                   lantern->shutter >= (node.variable == FormulaVariable::open ? Shutter::open : Shutter::flared)};
    }
    case FormulaVariable::rayed: return int{lighting.cells[cell].rayed};
    case FormulaVariable::asleep: return int{moods.mood(entity) == MonsterMood::asleep};
    case FormulaVariable::ally: return int{moods.is_ally(entity)};
    case FormulaVariable::flying: return int{map.kinds.contains(entity) && creatures.flies(entity)};
    case FormulaVariable::wet: return int{map.terrain(cell).wet};
    case FormulaVariable::solid: return int{map.terrain(cell).solid};
    case FormulaVariable::engulfed: return int{lighting.dark.covers(cell)};
    case FormulaVariable::lamplit: return int{lighting.cells[cell].by_others};
    case FormulaVariable::x: return cell.x;
    case FormulaVariable::y: return cell.y;
    case FormulaVariable::distance: {
        const auto [self, self_cell] = context_.target(FormulaSubject::self, event);
        return distance(
            map.has<Large>(self) && map.has<Position>(self) ? creatures.cell_toward(self, cell) : self_cell, cell);
    }
    case FormulaVariable::counter: return context_.counter_value(entity, {node.number});
    case FormulaVariable::is: return int{context_.has_name_or_tag(entity, node.word)};
    case FormulaVariable::on: return int{map.level.terrain[cell].index == node.number};
    case FormulaVariable::stat: return stat_at(creatures.stats(entity), node.number);
    case FormulaVariable::stack: return map.has<Item>(entity) ? context_.stack_size(entity) : 0;
    case FormulaVariable::equipped: return int{map.has<Item>(entity) && creatures.in_effect(entity)};
    case FormulaVariable::in_sight:
        return int{lighting.cache.has_line_of_sight(context_.target(FormulaSubject::self, event).cell, cell)};
    default: return 0;
    }
}

} // namespace game::rules

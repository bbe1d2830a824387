// The steps of a selector. model/selector.hpp explains the syntax.
#include "game/rules/effects/formula_evaluation.hpp"

namespace game::rules {

namespace {

/// True for a step that keeps some of the selected entities, and false for a step that goes on to other entities.
bool narrows(const SelectorStep& step) {
    return step.type >= SelectorStepType::where;
}

/// True if a child of an entity is one of those that the step selects.
bool is_selected_child(const FormulaContext& context, ecs::Entity child, SelectorStepType type) {
    const auto* item = context.values.find<const Item>(child);
    if (item == nullptr || context.map.has<Ability>(child) ||
        (child == context.run.lantern) != (type == SelectorStepType::lantern)) {
        return false;
    }
    return type == SelectorStepType::carried ||
           (context.creatures.in_effect(child) &&
            (type != SelectorStepType::wielded || item->slot == equipment_slot::weapon));
}

} // namespace

std::vector<EffectTarget> FormulaEvaluation::select(const Selector& selector, const TriggerEvent& event) {
    std::vector<EffectTarget> selected;
    if (selector.start == FormulaSubject::new_) {
        for (const ecs::Entity entity : event.created) {
            selected.push_back({entity, context_.creatures.find_cell(entity).value_or(event.cell)});
        }
    } else if (const EffectTarget start = context_.target(selector.start, event);
               selector.start <= FormulaSubject::player || context_.map.kinds.contains(start.entity)) {
        selected.push_back(start);
    }
    for (const SelectorStep& step : selector.steps) {
        selected = narrows(step) ? narrow(std::move(selected), step, event) : follow(selected, step);
    }
    return selected;
}

std::vector<EffectTarget> FormulaEvaluation::narrow(std::vector<EffectTarget> selected, const SelectorStep& step,
                                                    const TriggerEvent& event) {
    std::vector<EffectTarget> kept;
    if (step.type == SelectorStepType::where) {
        std::ranges::copy_if(selected, std::back_inserter(kept), [&](EffectTarget each) {
            return --work_left_ > 0 && evaluate_for(each.entity, *step.formula, event) != 0;
        });
        return kept;
    }
    if (step.type == SelectorStepType::random) {
        return selected.empty() ? kept : std::vector{random_.pick(selected)};
    }
    // `nearest` and `best` both keep the entity with the highest score. The first one wins a tie.
    const Cell origin = context_.target(FormulaSubject::self, event).cell;
    int best_score = 0;
    for (const EffectTarget each : selected) {
        if (--work_left_ <= 0 || (step.type == SelectorStepType::nearest && each.entity == event.self)) {
            continue;
        }
        const int score =
            step.formula ? evaluate_for(each.entity, *step.formula, event) : -distance_squared(origin, each.cell);
        if (kept.empty() || score > best_score) {
            kept = {each};
            best_score = score;
        }
    }
    return kept;
}

std::vector<EffectTarget> FormulaEvaluation::follow(std::span<const EffectTarget> selected,
                                                    const SelectorStep& step) {
    std::vector<EffectTarget> next;
    std::vector<ecs::Entity> found;
    for (const EffectTarget from : selected) {
        if (work_left_ <= 0) {
            return {};
        }
        add_related(from, step, found);
        work_left_ -= 1 + static_cast<int>(found.size());
        for (const ecs::Entity entity : found) {
            if (context_.map.kinds.contains(entity) &&
                (step.word.empty() || context_.has_name_or_tag(entity, step.word))) {
                next.push_back({entity, context_.creatures.find_cell(entity).value_or(from.cell)});
            }
        }
        found.clear();
    }
    // An entity can be found twice: from two starting entities, or in two of its cells if it is large.
    if (selected.size() > 1 || step.type == SelectorStepType::near) {
        std::ranges::stable_sort(next, {}, &EffectTarget::entity);
        next.erase(std::ranges::unique(next, {}, &EffectTarget::entity).begin(), next.end());
    }
    return next;
}

/// Appends the entities that a step reaches from one entity, before the step's tag is checked.
void FormulaEvaluation::add_related(EffectTarget from, const SelectorStep& step, std::vector<ecs::Entity>& found) {
    const ecs::Tree& tree = context_.creatures.tree;
    switch (step.type) {
    case SelectorStepType::has:
        for (const ecs::Entity held : tree.descendants(from.entity)) {
            found.push_back(held);
        }
        break;
    case SelectorStepType::holder: found.push_back(tree.parent(from.entity)); break;
    case SelectorStepType::maker:
        if (const auto* spawned_by = context_.values.find<const SpawnedBy>(from.entity)) {
            found.push_back(spawned_by->spawner);
        }
        break;
    case SelectorStepType::here:
    case SelectorStepType::near:
        for (const Cell cell : CellRect::around(from.cell, step.radius)) {
            --work_left_;
            std::ranges::remove_copy(context_.map.spatial_index.at(cell), std::back_inserter(found), from.entity);
        }
        break;
    case SelectorStepType::all:
    case SelectorStepType::minions:
        for (const auto [entity, spawned_by] : context_.positions) {
            --work_left_;
            if (step.type == SelectorStepType::all ||
                (spawned_by != nullptr && spawned_by->spawner == from.entity)) {
                found.push_back(entity);
            }
        }
        break;
    default:
        for (const ecs::Entity child : tree.children(from.entity)) {
            if (is_selected_child(context_, child, step.type)) {
                found.push_back(child);
            }
        }
    }
}

} // namespace game::rules

#include "game/rules/effects/formula_context.hpp"

#include "game/rules/effects/formula_evaluation.hpp"

namespace game::rules {

EffectTarget FormulaContext::target(FormulaSubject subject, const TriggerEvent& event) const {
    const std::array entities{event.self,
                              event.other,
                              event.source,
                              run.player,
                              event.it,
                              event.chosen,
                              event.created.empty() ? ecs::Entity{} : event.created.front()};
    const ecs::Entity entity = entities.at(static_cast<std::size_t>(subject));
    const bool is_other = subject == FormulaSubject::other;
    const Cell event_cell = is_other ? event.other_cell : event.cell;
    const std::optional<Cell> corner = creatures.find_cell(entity);
    return {entity, corner ? CellRect::square(*corner, creatures.size_of(entity))
                                 .nearest_to(is_other ? event.cell : event.other_cell)
                           : event_cell};
}

std::vector<EffectTarget> FormulaContext::select(const Selector& selector, const TriggerEvent& event,
                                                 Random& random) const {
    return FormulaEvaluation{*this, random}.select(selector, event);
}

std::optional<EffectTarget> FormulaContext::select_one(const Selector& selector, const TriggerEvent& event,
                                                       Random& random) const {
    const std::vector<EffectTarget> selected = select(selector, event, random);
    return selected.empty() ? std::nullopt : std::optional{selected.front()};
}

int FormulaContext::evaluate(const Formula& formula, const TriggerEvent& event, Random& random) const {
    return formula.nodes.empty() ? formula.constant : FormulaEvaluation{*this, random}.evaluate(formula, event);
}

FormulaEvaluator FormulaContext::evaluator(const TriggerEvent& event) const {
    return [context = *this, event](const Formula& formula, Random& random) {
        return context.evaluate(formula, event, random);
    };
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

} // namespace game::rules

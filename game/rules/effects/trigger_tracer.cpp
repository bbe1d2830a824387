#include "game/rules/effects/trigger_tracer.hpp"

#include "game/rules/effects/formula_evaluation.hpp"

namespace game::rules {

std::optional<TriggerTraceLine> TriggerTracer::begin(const FormulaContext& context, const Trigger* trigger,
                                                     const TriggerEvent& event) const {
    if (!settings.on || trigger == nullptr ||
        !(settings.filter.empty() || settings.filter == trigger->mod ||
          context.has_name_or_tag(event.source, settings.filter))) {
        return std::nullopt;
    }
    return TriggerTraceLine{.when = trigger->when,
                            .owner = context.map.kinds.contains(event.source) ? context.map.kind(event.source)
                                                                              : Ref<Prototype>{},
                            .origin = trigger->origin};
}

void TriggerTracer::finish(std::optional<TriggerTraceLine>& line, TraceOutcome outcome) const {
    constexpr std::size_t max_lines = 1000;
    if (line && update.trace.size() < max_lines) {
        line->outcome = outcome;
        update.trace.push_back(*line);
    }
}

bool is_true_traced(const FormulaContext& context, const Formula& condition, const TriggerEvent& event,
                    Random& random, std::optional<TriggerTraceLine>& line) {
    if (!line) {
        return context.is_true(condition, event, random);
    }
    line->condition = condition.text;
    FormulaEvaluation evaluation{context, random};
    return condition.evaluate(random, [&](const Formula::FormulaNode& node) {
        return line->values.emplace_back(node.text, evaluation.variable_value(node, event)).second;
    }) != 0;
}

} // namespace game::rules

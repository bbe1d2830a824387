#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// Resource that says which triggers the debug console traces. It is not part of the game state.
struct TraceSettings {
    bool on = false;
    /// If not empty, the id of a mod, or a tag or name of an entity.
    std::string filter{};
};

/// System parameter that records in the `Update` why triggers and effects did or did not run.
struct TriggerTracer {
    const TraceSettings& settings;
    Update& update;

    static TriggerTracer gather(const TraceSettings& settings, Update& update) { return {settings, update}; }

    /// Returns a line for the trigger if it is traced, and otherwise nothing. Fill in the line, and pass it to
    /// `finish`.
    [[nodiscard]] std::optional<TriggerTraceLine> begin(const FormulaContext& context, const Trigger* trigger,
                                                        const TriggerEvent& event) const;

    void finish(std::optional<TriggerTraceLine>& line, TraceOutcome outcome) const;
};

/// Evaluates a condition. If there is a trace line, also records the condition and the values that it read.
bool is_true_traced(const FormulaContext& context, const Formula& condition, const TriggerEvent& event,
                    Random& random, std::optional<TriggerTraceLine>& line);

} // namespace game::rules

#pragma once

#include "game/model/trigger.hpp"

namespace game {

/// What happened to a trigger, or to one of its effects.
enum class TraceOutcome {
    ran,
    condition_false,
    cannot_pay,
    not_equipped,
    effect_condition_false,
    effect_without_target
};
constexpr auto names(TraceOutcome tag) {
    return enumerator_names(tag);
}

/// One line of the debug trace, which tells a mod author why a trigger did or did not run. Traces reveal hidden
/// state, so they exist only in practice mode.
struct TriggerTraceLine {
    TraceOutcome outcome = TraceOutcome::ran;
    TriggerType when = TriggerType::turn;
    /// The kind of the entity that formulas call `this`. Empty for the trigger of a terrain.
    Ref<Prototype> owner{};
    std::string origin{};
    /// The name of the effect, if the line is about one effect.
    std::string_view effect{};
    /// The condition as the mod spelled it, and the value of each variable that was read while it was evaluated.
    std::string condition{};
    std::vector<std::pair<std::string, int>> values{};

    bool operator==(const TriggerTraceLine&) const = default;
};

} // namespace game

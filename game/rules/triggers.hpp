#pragma once

#include "game/rules/light.hpp"
#include "game/rules/messages.hpp"

namespace game::rules {

/// A system parameter that decides whether an `if` holds.
struct Conditions {
    Ground ground;
    ecs::Tree tree;
    ecs::View<const Health> healths;
    const Lighting& lighting;

    static Conditions gather(Ground ground, ecs::Tree tree, ecs::View<const Health> healths,
                             const Lighting& lighting) {
        return {ground, tree, healths, lighting};
    }

    /// The chance is drawn last, and only if all else holds.
    [[nodiscard]] bool hold(const Condition& condition, const Cue& cue, Random& random) const;
};

/// Finds the triggers that answer each cue. A creature answers with all that is in effect on it.
void match_triggers(ecs::Reader<Cue> cues, Conditions conditions, Bodies bodies, Random& random,
                    ecs::Writer<Performance> performances);

} // namespace game::rules

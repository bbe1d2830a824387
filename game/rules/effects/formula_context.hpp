#pragma once

#include "game/rules/events.hpp"
#include "game/rules/light/lighting.hpp"

namespace game::rules {

/// Somebody, or nobody, and a cell.
struct EffectTarget {
    ecs::Entity entity;
    Cell cell;
};

/// A system parameter that answers what a formula asks.
struct FormulaContext {
    using Values = ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Health>, ecs::Maybe<const Lantern>,
                             ecs::Maybe<const Item>, ecs::Maybe<const Counters>>;
    using OnMap = ecs::View<ecs::With<Position>, ecs::Maybe<const SpawnedBy>>;

    MapQuery map;
    CreatureQuery creatures;
    MoodQuery moods;
    Values values;
    OnMap positions;
    const Lighting& lighting;
    const RunState& run;

    static FormulaContext gather(MapQuery map, CreatureQuery creatures, MoodQuery moods, Values values,
                                 OnMap positions, const Lighting& lighting, const RunState& run) {
        return {map, creatures, moods, values, positions, lighting, run};
    }

    /// For a formula that has the player as self, and nobody as other.
    [[nodiscard]] TriggerEvent about_player() const {
        return {TriggerType::turn, run.player, run.player, creatures.cell_of(run.player)};
    }
    /// Where it is now; or where it was at the cue, if it has left the map.
    [[nodiscard]] EffectTarget target(Subject subject, const TriggerEvent& event) const;
    [[nodiscard]] int evaluate(const Formula& formula, const TriggerEvent& event, Random& random) const;
    [[nodiscard]] bool is_true(const Formula& formula, const TriggerEvent& event, Random& random) const {
        return evaluate(formula, event, random) != 0;
    }
    /// For what is only asked, and must leave the game's dice alone.
    [[nodiscard]] bool is_true(const Formula& formula, const TriggerEvent& event) const {
        Random throwaway;
        return is_true(formula, event, throwaway);
    }
    [[nodiscard]] bool is_hazard(ecs::Entity thing, ecs::Entity walker) const;
    /// Whether any of the thing's own triggers might.
    [[nodiscard]] bool would_trigger(const TriggerEvent& event) const;
    [[nodiscard]] int variable_value(const Formula::Term& term, const TriggerEvent& event) const;
};

} // namespace game::rules

#pragma once

#include "game/rules/light/lighting.hpp"
#include "game/rules/rule_events.hpp"

namespace game::rules {

/// The target of an effect or the subject of a formula: a cell, and an entity that may be null.
struct EffectTarget {
    ecs::Entity entity;
    Cell cell;
};

/// System parameter that evaluates the formulas of mods. It supplies the values of their variables, such as
/// `health` or `lit`.
struct FormulaContext {
    using FormulaInputs = ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Health>, ecs::Maybe<const Lantern>,
                                    ecs::Maybe<const Item>, ecs::Maybe<const ModCounterValues>>;
    using EntitiesOnMap = ecs::View<ecs::With<Position>, ecs::Maybe<const SpawnedBy>>;

    MapQuery map;
    CreatureQuery creatures;
    MonsterMoodQuery moods;
    FormulaInputs values;
    EntitiesOnMap positions;
    const LevelLighting& lighting;
    const RunState& run;

    static FormulaContext gather(MapQuery map, CreatureQuery creatures, MonsterMoodQuery moods,
                                 FormulaInputs values, EntitiesOnMap positions, const LevelLighting& lighting,
                                 const RunState& run) {
        return {map, creatures, moods, values, positions, lighting, run};
    }

    /// Returns a trigger event in which `self` is the player and there is no `other`. Use it to evaluate a formula
    /// that does not belong to a trigger.
    [[nodiscard]] TriggerEvent player_trigger_event() const {
        return {TriggerType::turn, run.player, run.player, creatures.cell_of(run.player)};
    }
    /// Returns the entity that a subject, such as `self` or `other`, refers to, and that entity's current cell. If
    /// the entity has left the map, the cell is taken from the trigger event.
    [[nodiscard]] EffectTarget target(FormulaSubject subject, const TriggerEvent& event) const;
    [[nodiscard]] int evaluate(const Formula& formula, const TriggerEvent& event, Random& random) const;
    [[nodiscard]] bool is_true(const Formula& formula, const TriggerEvent& event, Random& random) const {
        return evaluate(formula, event, random) != 0;
    }
    /// Evaluates a condition without advancing the game's random generator. Use this overload for checks that must
    /// not change the game.
    [[nodiscard]] bool is_true(const Formula& formula, const TriggerEvent& event) const {
        Random throwaway;
        return is_true(formula, event, throwaway);
    }
    /// Returns true if it is dangerous for `walker` to enter the cell of `entity`, such as a fire or a trap.
    [[nodiscard]] bool is_hazard(ecs::Entity entity, ecs::Entity walker) const;
    /// Returns true if the event could run one of the triggers of `event.source`. A trigger with a random condition
    /// counts as one that could run.
    [[nodiscard]] bool would_trigger(const TriggerEvent& event) const;
    [[nodiscard]] int variable_value(const Formula::FormulaNode& node, const TriggerEvent& event) const;
};

} // namespace game::rules

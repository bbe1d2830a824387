#pragma once

#include "game/model/spawn_picker.hpp"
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
    using FormulaInputs =
        ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Health>, ecs::Maybe<const Lantern>,
                  ecs::Maybe<const Item>, ecs::Maybe<const ModCounterValues>, ecs::Maybe<const SpawnedBy>>;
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
    /// the entity has left the map, the cell is taken from the trigger event. For a large entity, the cell is the
    /// one nearest to the other entity of the event.
    [[nodiscard]] EffectTarget target(FormulaSubject subject, const TriggerEvent& event) const;
    /// Returns the entities that a selector picks, each with its cell. A plain selector always gives one result,
    /// whose entity may be null.
    [[nodiscard]] std::vector<EffectTarget> select(const Selector& selector, const TriggerEvent& event,
                                                   Random& random) const;

    /// Returns the first result of `select`, if there is one.
    [[nodiscard]] std::optional<EffectTarget> select_one(const Selector& selector, const TriggerEvent& event,
                                                         Random& random) const;

    [[nodiscard]] int evaluate(const Formula& formula, const TriggerEvent& event, Random& random) const;

    /// Returns a function that evaluates formulas for this event. The function holds copies of the context and the
    /// event.
    [[nodiscard]] FormulaEvaluator evaluator(const TriggerEvent& event) const;

    /// The player is never a monster, even in the form of one.
    [[nodiscard]] bool has_name_or_tag(ecs::Entity entity, std::string_view word) const {
        return map.kinds.contains(entity) && map.prototype(entity).is(word) &&
               (entity != run.player || word != "@monster");
    }

    /// Returns the number of items in the entity's stack, or 1 if the entity is not an item.
    [[nodiscard]] int stack_size(ecs::Entity entity) const {
        const auto* item = values.find<const Item>(entity);
        return item != nullptr ? item->count : 1;
    }

    [[nodiscard]] int counter_value(ecs::Entity entity, Ref<CounterDefinition> counter) const {
        const auto* counters = values.find<const ModCounterValues>(entity);
        return counters != nullptr ? counters->get(counter) : 0;
    }

    /// Returns the player's lantern if the entity carries it, or else the entity's own `Lantern` component, or
    /// null.
    [[nodiscard]] const Lantern* lantern_of(ecs::Entity entity) const {
        return values.find<const Lantern>(creatures.bearer(run.lantern) == entity ? run.lantern : entity);
    }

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
};

} // namespace game::rules

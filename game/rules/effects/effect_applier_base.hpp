#pragma once

#include "game/rules/effects/effects.hpp"
#include "game/rules/effects/kill_credit.hpp"

namespace game::rules {

/// The state and the shortcuts that the handlers of all effects use, while one effect is applied to one target.
class EffectApplierBase {
public:
    EffectApplierBase(ecs::World& world, const Effect& effect, const TriggerEvent& event, EffectTarget target,
                      EffectProgress& progress, int& cost)
        : world_{world}, effect_{effect}, event_{event}, target_{target.entity}, cell_{target.cell},
          progress_{progress}, cost_{cost} {}

protected:
    [[nodiscard]] RunState& run_state() const { return world_.resource<RunState>(); }
    [[nodiscard]] MapQuery map_query() const { return ecs::fetch<MapQuery>(world_); }
    [[nodiscard]] FormulaContext context() const { return ecs::fetch<FormulaContext>(world_); }
    [[nodiscard]] Random& random() const { return world_.resource<Random>(); }

    /// Evaluates a formula for the current trigger event. Dice in the formula use the game's random generator.
    [[nodiscard]] int roll(const Formula& formula) const {
        return formula.nodes.empty() ? formula.constant : context().evaluate(formula, event_, random());
    }

    [[nodiscard]] std::optional<EffectTarget> select_one(const Selector& selector) const {
        return context().select_one(selector, event_, random());
    }

    [[nodiscard]] bool target_is_in_play() const {
        return map_query().kinds.contains(target_) && !world_.has<PendingDestroy>(target_);
    }

    template <class Component>
    [[nodiscard]] bool target_is_on_map_with() const {
        return world_.has<Component>(target_) && world_.has<Position>(target_);
    }

    [[nodiscard]] DamageCause cause() const {
        const auto* source = event_.terrain ? nullptr : world_.find<const PrototypeRef>(event_.source);
        return {source != nullptr ? source->prototype : Ref<Prototype>{}, event_.terrain};
    }

    void pass_on_credit(ecs::Entity created) const {
        if (is_caused_by_player(world_, event_)) {
            credit_to_player(world_, created);
        }
    }

    void send_event(EventType type, ecs::Entity whom = {}, int amount = 0) const {
        world_.send(WorldEvent{type, target_, cell_, whom, cell_, amount});
    }

    ecs::World& world_;
    const Effect& effect_;
    const TriggerEvent& event_;
    ecs::Entity target_;
    Cell cell_;
    EffectProgress& progress_;
    int& cost_;
};

} // namespace game::rules

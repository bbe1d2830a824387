#pragma once

#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// System parameter that tells how an entity differs from others of its kind, as far as the player can see.
struct InstanceDescriber {
    using NumberComponents = ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Health>, ecs::Maybe<const Actor>,
                                       ecs::Maybe<const Attack>, ecs::Maybe<const Stats>, ecs::Maybe<const Senses>,
                                       ecs::Maybe<const Light>, ecs::Maybe<const Lantern>, ecs::Maybe<const Item>,
                                       ecs::Maybe<const Timer>, ecs::Maybe<const GasCloud>>;

    FormulaContext context;
    NumberComponents numbers;

    static InstanceDescriber gather(FormulaContext context, NumberComponents numbers) { return {context, numbers}; }

    /// `apparent` is the kind that the player sees. If it is not the real kind, the formulas' results are left out.
    [[nodiscard]] EntityInstance describe(ecs::Entity entity, Ref<Prototype> apparent) const;

    /// Fills in the fields of a known entity that come from `describe`, and the area that it covers.
    void add_details(ecs::Entity entity, KnownEntity& known) const;

    [[nodiscard]] std::vector<CounterValue> visible_counters(ecs::Entity entity) const;
    [[nodiscard]] std::vector<StatusOrBoon> statuses_and_boons(ecs::Entity holder) const;
    [[nodiscard]] std::vector<Dice> formula_results(ecs::Entity entity) const;
};

} // namespace game::rules

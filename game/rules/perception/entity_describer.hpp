#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// System parameter that builds the descriptions of creatures and items that are reported to the player.
struct EntityDescriber {
    using DescribedComponents = ecs::View<const PlayerVisibleId, ecs::Maybe<const Health>, ecs::Maybe<const Timer>,
                                          ecs::Maybe<const AttackWindUp>, ecs::Maybe<const Item>,
                                          ecs::Maybe<const ModCounterValues>, ecs::Maybe<const QuickSlot>>;

    FormulaContext context;
    CombatQuery combat;
    MonsterSenseQuery senses;
    const PlayerMemory& memory;
    DescribedComponents details;

    static EntityDescriber gather(FormulaContext context, CombatQuery combat, MonsterSenseQuery senses,
                                  const PlayerMemory& memory, DescribedComponents details) {
        return {context, combat, senses, memory, details};
    }

    [[nodiscard]] KnownEntityId id(ecs::Entity entity) const {
        return details.get<const PlayerVisibleId>(entity).id;
    }
    [[nodiscard]] KnownEntity known_entity(ecs::Entity entity) const;
    [[nodiscard]] CarriedItem carried_item(ecs::Entity carried) const;
    [[nodiscard]] CreatureInfo creature_info(ecs::Entity creature) const;
    /// Returns the entity's counters that have a display name. The player cannot see the other counters.
    [[nodiscard]] std::vector<CounterValue> visible_counters(ecs::Entity entity) const;
    /// Returns the cells that the creature's announced attack will hit, or an empty list if no attack is coming.
    [[nodiscard]] std::vector<Cell> threatened_cells(ecs::Entity creature) const;
};

} // namespace game::rules

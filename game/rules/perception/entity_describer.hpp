#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/effects/formula_context.hpp"
#include "game/rules/perception/instance_describer.hpp"

namespace game::rules {

/// System parameter that builds the descriptions of creatures and items that are reported to the player.
struct EntityDescriber {
    using DescribedComponents =
        ecs::View<const PlayerVisibleId, ecs::Maybe<const Health>, ecs::Maybe<const Timer>,
                  ecs::Maybe<const AttackWindUp>, ecs::Maybe<const Item>, ecs::Maybe<const QuickSlot>>;

    FormulaContext context;
    CombatQuery combat;
    MonsterSenseQuery senses;
    const PlayerMemory& memory;
    DescribedComponents details;
    InstanceDescriber instances;

    static EntityDescriber gather(FormulaContext context, CombatQuery combat, MonsterSenseQuery senses,
                                  const PlayerMemory& memory, DescribedComponents details,
                                  InstanceDescriber instances) {
        return {context, combat, senses, memory, details, instances};
    }

    [[nodiscard]] KnownEntityId id(ecs::Entity entity) const {
        return details.get<const PlayerVisibleId>(entity).id;
    }
    /// `cell` is the cell in which the player sees the entity. Only a large entity has more than one.
    [[nodiscard]] KnownEntity known_entity(ecs::Entity entity, Cell cell) const;
    [[nodiscard]] CarriedItem carried_item(ecs::Entity carried) const;
    [[nodiscard]] CreatureInfo creature_info(ecs::Entity creature) const;
    /// Returns the cells that the creature's announced attack will hit, or an empty list if no attack is coming.
    [[nodiscard]] std::vector<Cell> threatened_cells(ecs::Entity creature) const;
};

} // namespace game::rules

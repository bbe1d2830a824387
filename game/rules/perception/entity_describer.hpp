#pragma once

#include "game/rules/ai/awareness.hpp"
#include "game/rules/combat/combat.hpp"
#include "game/rules/effects/formula_context.hpp"

namespace game::rules {

/// A system parameter that sums up a creature or an item for the player.
struct EntityDescriber {
    using Details =
        ecs::View<const PlayerFacingId, ecs::Maybe<const Health>, ecs::Maybe<const Timer>, ecs::Maybe<const WindUp>,
                  ecs::Maybe<const Item>, ecs::Maybe<const Counters>, ecs::Maybe<const QuickSlot>>;

    FormulaContext context;
    CombatQuery combat;
    SenseQuery senses;
    const PlayerMemory& memory;
    Details details;

    static EntityDescriber gather(FormulaContext context, CombatQuery combat, SenseQuery senses,
                                  const PlayerMemory& memory, Details details) {
        return {context, combat, senses, memory, details};
    }

    [[nodiscard]] KnownId id(ecs::Entity entity) const { return details.get<const PlayerFacingId>(entity).id; }
    [[nodiscard]] KnownEntity known_entity(ecs::Entity entity) const;
    [[nodiscard]] CarriedItem carried_item(ecs::Entity carried) const;
    [[nodiscard]] CreatureInfo creature_info(ecs::Entity creature) const;
    /// Those that have a name.
    [[nodiscard]] std::vector<CounterValue> visible_counters(ecs::Entity entity) const;
    /// The cells that it has announced an attack on.
    [[nodiscard]] std::vector<Cell> threatened_cells(ecs::Entity creature) const;
};

} // namespace game::rules

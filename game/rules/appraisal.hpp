#pragma once

#include "game/rules/awareness.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/facts.hpp"

namespace game::rules {

/// A system parameter that sums up a creature or an item for the player.
struct Appraisal {
    using Traits =
        ecs::View<const Known, ecs::Maybe<const Health>, ecs::Maybe<const Timer>, ecs::Maybe<const Poised>,
                  ecs::Maybe<const Item>, ecs::Maybe<const Counts>, ecs::Maybe<const Quick>>;

    Facts facts;
    Duel duel;
    Watch watch;
    const Memory& memory;
    Traits things;

    static Appraisal gather(Facts facts, Duel duel, Watch watch, const Memory& memory, Traits things) {
        return {facts, duel, watch, memory, things};
    }

    [[nodiscard]] ThingId id(ecs::Entity entity) const { return things.get<const Known>(entity).id; }
    [[nodiscard]] Thing thing(ecs::Entity entity) const;
    [[nodiscard]] Belonging belonging(ecs::Entity carried) const;
    [[nodiscard]] Vitals vitals(ecs::Entity creature) const;
    /// Those that have a name.
    [[nodiscard]] std::vector<Count> counts(ecs::Entity entity) const;
    /// The cells that it has announced an attack on.
    [[nodiscard]] std::vector<Cell> threat_of(ecs::Entity creature) const;
};

} // namespace game::rules

#pragma once

#include "ecs/hierarchy.hpp"
#include "game/rules/components.hpp"

namespace game::rules {

/// A system parameter: what a creature amounts to, with all that is in effect on it.
struct CreatureQuery {
    using Gear = ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Position>, ecs::Maybe<const InEffect>,
                           ecs::Maybe<const Stats>, ecs::Maybe<const Attack>, ecs::Maybe<const Immunities>,
                           ecs::Maybe<const Senses>>;

    ecs::Tree tree;
    Gear gear;

    static CreatureQuery gather(ecs::Tree tree, Gear gear) { return {tree, gear}; }

    /// Whoever carries the thing, however deep it is; or the thing itself.
    [[nodiscard]] ecs::Entity bearer(ecs::Entity thing) const;
    /// The cell of its bearer. Nothing once it has left the map.
    [[nodiscard]] std::optional<Cell> find_cell(ecs::Entity thing) const;
    /// The cell of something that is known to be on the map.
    [[nodiscard]] Cell cell_of(ecs::Entity thing) const { return gear.get<const Position>(bearer(thing)).cell; }
    [[nodiscard]] bool in_effect(ecs::Entity thing) const { return gear.find<const InEffect>(thing) != nullptr; }
    /// On the map or in effect on what is, and not merely in a pack.
    [[nodiscard]] bool is_active(ecs::Entity thing) const {
        return find_cell(thing) && (!tree.parent(thing) || in_effect(thing));
    }

    /// Calls `visit` with the creature, and then with each thing that is in effect on it.
    void each_part(ecs::Entity creature, const auto& visit) const {
        visit(creature);
        for (ecs::Entity part = tree.first_child(creature); part; part = tree.next_sibling(part)) {
            if (in_effect(part)) {
                each_part(part, visit);
            }
        }
    }

    [[nodiscard]] Stats stats(ecs::Entity creature) const;
    /// Returns the creature's `Senses` component, or the default senses if it has none.
    [[nodiscard]] Senses senses(ecs::Entity creature) const {
        const auto* own = gear.find<const Senses>(creature);
        return own != nullptr ? *own : Senses{};
    }
    [[nodiscard]] bool flies(ecs::Entity creature) const { return stats(creature).flight > 0; }

    /// Its weapon's, or else its own. A weapon that burns oil counts only with a flame.
    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature, bool has_flame = true) const;
    [[nodiscard]] bool is_immune(ecs::Entity creature, std::string_view against) const;
};

} // namespace game::rules

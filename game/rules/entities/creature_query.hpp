#pragma once

#include "ecs/hierarchy.hpp"
#include "game/rules/runtime_components.hpp"

namespace game::rules {

/// System parameter that computes a creature's effective stats, attack and immunities, including its equipment,
/// statuses and boons. It also finds the carrier and the cell of a carried entity.
struct CreatureQuery {
    using CreatureComponents =
        ecs::View<ecs::With<PrototypeRef>, ecs::Maybe<const Position>, ecs::Maybe<const EquippedOrActive>,
                  ecs::Maybe<const Stats>, ecs::Maybe<const Attack>, ecs::Maybe<const Immunities>,
                  ecs::Maybe<const Senses>>;

    ecs::Tree tree;
    CreatureComponents components;

    static CreatureQuery gather(ecs::Tree tree, CreatureComponents components) { return {tree, components}; }

    /// Returns the entity's root in the hierarchy: the creature that carries it, directly or inside another item.
    /// Returns the entity itself if nothing carries it.
    [[nodiscard]] ecs::Entity bearer(ecs::Entity entity) const;
    /// Returns the cell of the entity, or of the creature that carries it. Returns nothing if neither is on the
    /// map.
    [[nodiscard]] std::optional<Cell> find_cell(ecs::Entity entity) const;
    /// Returns the cell of the entity, or of the creature that carries it. One of the two must be on the map.
    [[nodiscard]] Cell cell_of(ecs::Entity entity) const {
        return components.get<const Position>(bearer(entity)).cell;
    }
    [[nodiscard]] bool in_effect(ecs::Entity entity) const {
        return components.find<const EquippedOrActive>(entity) != nullptr;
    }
    /// Returns true if the entity is on the map, or is `EquippedOrActive` on an entity that is on the map. An
    /// unequipped item in the inventory is not active.
    [[nodiscard]] bool is_active(ecs::Entity entity) const {
        return find_cell(entity) && (!tree.parent(entity) || in_effect(entity));
    }

    /// Calls `visit` for the creature, and then recursively for each child that is `EquippedOrActive`: its
    /// equipment, lenses, statuses and boons.
    void each_part(ecs::Entity creature, const auto& visit) const {
        visit(creature);
        for (ecs::Entity part = tree.first_child(creature); part; part = tree.next_sibling(part)) {
            if (in_effect(part)) {
                each_part(part, visit);
            }
        }
    }

    /// Returns the sum of the creature's own stats and the stats of its equipment, statuses and boons.
    [[nodiscard]] Stats stats(ecs::Entity creature) const;
    /// Returns the creature's `Senses` component, or the default senses if it has none.
    [[nodiscard]] Senses senses(ecs::Entity creature) const {
        const auto* own = components.find<const Senses>(creature);
        return own != nullptr ? *own : Senses{};
    }
    [[nodiscard]] bool flies(ecs::Entity creature) const { return stats(creature).flight > 0; }

    /// Returns the attack of the creature's weapon, or else the creature's own attack. A weapon that costs oil is
    /// ignored unless `has_flame` is true.
    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature, bool has_flame = true) const;
    /// Returns true if the creature, or its equipment, statuses or boons, give immunity to a damage type or status
    /// tag.
    [[nodiscard]] bool is_immune(ecs::Entity creature, std::string_view against) const;
};

} // namespace game::rules

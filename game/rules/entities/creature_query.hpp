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
                  ecs::Maybe<const Senses>, ecs::Maybe<const Large>>;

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
    /// Returns the side of the square of cells that the entity covers.
    [[nodiscard]] int size_of(ecs::Entity entity) const {
        const auto* large = components.find<const Large>(entity);
        return large != nullptr ? large->size : 1;
    }

    /// Returns the cells that an entity on the map covers.
    [[nodiscard]] CellRect area_of(ecs::Entity entity) const {
        return CellRect::square(cell_of(entity), size_of(entity));
    }

    /// Returns the entity's cell that is nearest to `other`. A large creature attacks from this cell, and is
    /// attacked in it.
    [[nodiscard]] Cell cell_toward(ecs::Entity entity, Cell other) const {
        return area_of(entity).nearest_to(other);
    }

    [[nodiscard]] bool in_effect(ecs::Entity entity) const {
        return components.find<const EquippedOrActive>(entity) != nullptr;
    }
    /// Returns true if the entity is on the map, or is `EquippedOrActive` on an active entity. An
    /// unequipped item in the inventory is not active.
    [[nodiscard]] bool is_active(ecs::Entity entity) const {
        const ecs::Entity parent = tree.parent(entity);
        return parent ? in_effect(entity) && is_active(parent) : components.find<const Position>(entity) != nullptr;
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
    /// Returns one of `stats(creature)`, faster.
    [[nodiscard]] int stat(ecs::Entity creature, int Stats::*member) const;
    /// Returns the creature's `Senses` component, or the default senses if it has none.
    [[nodiscard]] Senses senses(ecs::Entity creature) const {
        const auto* own = components.find<const Senses>(creature);
        return own != nullptr ? *own : Senses{};
    }
    /// True if the creature is invisible, and the viewer is neither next to it nor has true sight. Both must be on
    /// the map.
    [[nodiscard]] bool is_invisible_to(ecs::Entity creature, ecs::Entity viewer) const {
        return stat(creature, &Stats::invisible) > 0 && stat(viewer, &Stats::true_sight) <= 0 &&
               distance(cell_toward(creature, cell_of(viewer)), cell_toward(viewer, cell_of(creature))) > 1;
    }

    /// True for an item inside another item, such as a bag. It is not part of the player's inventory.
    [[nodiscard]] bool is_stowed(ecs::Entity item) const {
        const ecs::Entity holder = tree.parent(item);
        return tree.parent(holder) && !in_effect(item);
    }

    /// True for an equipped item that cannot be taken off.
    [[nodiscard]] bool is_stuck(ecs::Entity item) const { return in_effect(item) && stat(item, &Stats::stuck) > 0; }

    [[nodiscard]] bool flies(ecs::Entity creature) const { return stat(creature, &Stats::flight) > 0; }

    /// Returns the entity that gives the creature its attack: its weapon, or else the creature itself. Returns the
    /// null entity if neither has an attack. See `attack` for `has_flame`.
    [[nodiscard]] ecs::Entity weapon(ecs::Entity creature, bool has_flame = true) const;

    /// Returns the attack of the creature's weapon, or else the creature's own attack. A weapon that costs oil is
    /// ignored unless `has_flame` is true.
    [[nodiscard]] std::optional<Attack> attack(ecs::Entity creature, bool has_flame = true) const;
    /// Returns true if the creature, or its equipment, statuses or boons, give immunity to a damage type or status
    /// tag.
    [[nodiscard]] bool is_immune(ecs::Entity creature, std::string_view against) const;
};

} // namespace game::rules

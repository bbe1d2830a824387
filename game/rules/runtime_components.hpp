#pragma once

// The components that the rules add to entities. The complete game state consists of these components, the
// components that mods give (game/model/moddable_components.hpp), those in ai/monster_state.hpp, and the resources
// in rule_resources.hpp.
//
// A creature's items, statuses and boons are its children in the ECS hierarchy. A lantern's lenses are children of
// the lantern, and the statuses on an item are children of the item.

#include "game/rules/ai/monster_state.hpp"
#include "game/rules/rule_resources.hpp"

namespace game::rules {

/// Component that refers to the prototype (the mod's definition) from which the entity was created. The rules call
/// this reference the entity's `kind`.
struct PrototypeRef {
    Ref<Prototype> prototype;

    static constexpr bool tracked = true;
    static constexpr ecs::About about{"kind", "The prototype from which the entity was created."};
    static void fields(auto& list) {
        list.state(&PrototypeRef::prototype, "prototype", "The id of the entity's prototype.");
    }
};

/// Component with an entity's cell. Only entities on the map have a `Position`; carried items do not. To move an
/// entity, add a new `Position` instead of editing the old one, so that `SpatialIndex` is notified.
struct Position {
    Cell cell;

    static constexpr ecs::About about{"position", "The entity's position on the map."};
    static void fields(auto& list) { list.state(&Position::cell, "cell", "The cell that the entity is in."); }
};

/// Component with the id by which commands and updates refer to an entity. ECS ids never leave the rules.
struct PlayerVisibleId {
    KnownEntityId id = KnownEntityId::none;
    /// The letter by which the player names this item in the inventory (see `CarriedItem::letter`). Zero for an
    /// entity that the player has never carried.
    int letter = 0;

    static constexpr ecs::About about{"known", "The id by which the player refers to the entity."};
    static void fields(auto& list) {
        list.state(&PlayerVisibleId::id, "id", "The id, or none until the player first perceives the entity.");
        list.state(&PlayerVisibleId::letter, "letter", "The inventory letter, counted from 1.", {0, 9999});
    }
};

/// Tag component for a fire, status, gas or other entity that an action of the player has created. A monster that
/// such an entity kills counts as the player's kill.
struct CausedByPlayer {
    static constexpr ecs::About about{"caused_by_player", "An action of the player created the entity."};
};

/// Tag component for a monster that never gets a turn. Only a forecast uses it, so it is not saved.
struct NeverTakesTurns {};

/// Tag component for an equipped item, a held lantern, a fitted lens, a status or a boon. The stats and triggers of
/// such an entity apply to the creature that has it.
struct EquippedOrActive {
    static constexpr ecs::About about{"in_effect", "The entity is an equipped item, a held lantern, a fitted lens, "
                                                   "a status or a boon, so it affects the creature that has it."};
};

/// Tag component for an item that the player dropped. The player does not pick up such an item automatically.
struct DroppedByPlayer {
    static constexpr ecs::About about{"abandoned",
                                      "The player dropped this item, so it is not picked up automatically."};
};

struct QuickSlot {
    int slot = 1;

    static constexpr ecs::About about{"quick", "The item is assigned to one of the player's quick slots."};
    static void fields(auto& list) {
        list.state(&QuickSlot::slot, "slot", "The number of the quick slot, starting at 1.",
                   {1, command::AssignQuickSlot::slots});
    }
};

/// Tag component for an entity that has been discarded. The entity stays alive until the events that refer to it
/// have been recorded for the player, and then `destroy_discarded` destroys it.
struct PendingDestroy {};

struct HealsInLight {
    int progress = 0;

    static constexpr ecs::About about{"recovery", "The creature regains health while it is in light."};
    static void fields(auto& list) {
        list.state(&HealsInLight::progress, "progress",
                   "The progress toward the next point of health, in hundredths of a turn.", {0, 999'999});
    }
};

/// Component with an entity's counters, which are integer variables that mods define.
struct ModCounterValues {
    std::vector<CounterValue> values;

    [[nodiscard]] bool has(Ref<CounterDefinition> counter) const {
        return std::ranges::count(values, counter, &CounterValue::counter) > 0;
    }

    /// Returns the value of a counter, or 0 if the counter has never been set.
    [[nodiscard]] int get(Ref<CounterDefinition> counter) const {
        const auto entry = std::ranges::find(values, counter, &CounterValue::counter);
        return entry != values.end() ? entry->value : 0;
    }
    void set(Ref<CounterDefinition> counter, int value) {
        const auto entry = std::ranges::find(values, counter, &CounterValue::counter);
        (entry != values.end() ? *entry : values.emplace_back()) = {counter, value};
    }

    static constexpr ecs::About about{"counts",
                                      "The entity's counters, which are integer variables that mods define."};
    static void fields(auto& list) {
        list.state(&ModCounterValues::values, "all",
                   "The value of each counter that has ever been set on the entity.");
    }
};

struct SpawnedBy {
    ecs::Entity spawner;

    static constexpr ecs::About about{"minion", "The entity was created by a `spawn` effect."};
    static void fields(auto& list) {
        list.state(&SpawnedBy::spawner, "master", "The entity whose effect created this entity.");
    }
};

/// Tag component for an entity whose prototype has `formulas`. It is not saved, because loading adds it again.
struct HasFormulaFields {};

/// Tag component for an entity that exists only for a menu: the menu has drawn it from a table, or it has left play
/// since it asked. It has no position and no holder, and is destroyed with the menu unless an effect moves it.
struct HeldForMenu {
    static constexpr ecs::About about{"held_for_menu", "The entity exists only for a menu."};
};

/// Component that replaces the `Position` of an entity on a level that the player has left. Such an entity and its
/// children also have `ecs::Disabled`, so that no rule sees them.
struct OnKeptLevel {
    Place place;
    Cell cell;

    static constexpr ecs::About about{"on_kept_level", "The entity is on a level that the player has left."};
    static void fields(auto& list) {
        list.state(&OnKeptLevel::place, "place", "The level.");
        list.state(&OnKeptLevel::cell, "cell", "The entity's cell on that level.");
    }
};

/// Component for a creature that has been turned into another kind for as long as it has a status.
struct TemporaryForm {
    Ref<Prototype> original;
    Ref<Prototype> status;

    static constexpr ecs::About about{"temporary_form", "The creature changes back when a status ends."};
    static void fields(auto& list) {
        list.state(&TemporaryForm::original, "original", "The kind that the creature changes back to.");
        list.state(&TemporaryForm::status, "status", "The status that keeps the creature in its current form.");
    }
};

/// Lists the types that are saved. Calls `component(std::type_identity<C>)` for each component type, and
/// `resource(std::type_identity<R>)` for each resource type, that is part of the game state between commands.
void each_state_type(auto component, auto resource) {
    ModComponents::each_type(component);
    ComponentSet<PrototypeRef, Position, PlayerVisibleId, EquippedOrActive, DroppedByPlayer, QuickSlot,
                 HealsInLight, ModCounterValues, SpawnedBy, CausedByPlayer, HeldForMenu, OnKeptLevel, TemporaryForm,
                 Monster, AttackWindUp, Asleep, Roaming, Searching, Hunting, Fleeing,
                 FollowingPlayer>::each_type(component);
    ComponentSet<LevelTerrain, RunState, PlayerMemory, KeptLevels, OpenMenus, Random>::each_type(resource);
}

} // namespace game::rules

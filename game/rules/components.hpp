#pragma once

// The whole of a game: the components that mods give, those here and in monsters.hpp, and the resources of
// resources.hpp. What a creature carries, wears and suffers from are its children in the hierarchy, and a
// lantern's lenses are the lantern's.

#include "game/rules/ai/monster_state.hpp"
#include "game/rules/resources.hpp"

namespace game::rules {

struct PrototypeRef {
    Ref<Prototype> prototype;

    static constexpr bool tracked = true;
    static constexpr ecs::About about{"kind", "What it was made from."};
    static void fields(auto& list) { list.state(&PrototypeRef::prototype, "prototype", "Its prototype."); }
};

/// Only what is on the map has one. It is changed by adding another, so that `Places` is told.
struct Position {
    Cell cell;

    static constexpr ecs::About about{"position", "Where it is."};
    static void fields(auto& list) { list.state(&Position::cell, "cell", "Its cell."); }
};

struct PlayerFacingId {
    KnownId id = KnownId::none;

    static constexpr ecs::About about{"known", "What the player calls it."};
    static void fields(auto& list) { list.state(&PlayerFacingId::id, "id", "None until it is perceived."); }
};

struct InEffect {
    static constexpr ecs::About about{"in_effect",
                                      "It is worn, held, socketed or suffered, and so counts for its bearer."};
};

struct DroppedByPlayer {
    static constexpr ecs::About about{"abandoned", "The player left it here."};
};

struct QuickSlot {
    int slot = 1;

    static constexpr ecs::About about{"quick", "The player has it at hand."};
    static void fields(auto& list) {
        list.state(&QuickSlot::slot, "slot", "From 1.", {1, command::AssignQuickSlot::slots});
    }
};

/// It has left the game, and is kept only until the events that name it have been witnessed.
struct PendingDestroy {};

struct HealsInLight {
    int progress = 0;

    static constexpr ecs::About about{"recovery", "Its wounds heal in light."};
    static void fields(auto& list) {
        list.state(&HealsInLight::progress, "progress", "Hundredths of a turn toward the next.", {0, 999'999});
    }
};

struct Counters {
    std::vector<CounterValue> all;

    [[nodiscard]] int of(Ref<CounterDefinition> counter) const {
        const auto count = std::ranges::find(all, counter, &CounterValue::counter);
        return count != all.end() ? count->value : 0;
    }
    void set(Ref<CounterDefinition> counter, int value) {
        const auto count = std::ranges::find(all, counter, &CounterValue::counter);
        (count != all.end() ? *count : all.emplace_back()) = {counter, value};
    }

    static constexpr ecs::About about{"counts", "Its counters."};
    static void fields(auto& list) { list.state(&Counters::all, "all", "Those that have ever been set."); }
};

struct SpawnedBy {
    ecs::Entity spawner;

    static constexpr ecs::About about{"minion", "An effect spawned it."};
    static void fields(auto& list) { list.state(&SpawnedBy::spawner, "master", "Whose effect."); }
};

/// Calls `component(std::type_identity<C>)` and `resource(std::type_identity<R>)` for each type
/// that is part of the game's state between commands.
void each_state_type(auto component, auto resource) {
    ModComponents::each_type(component);
    ComponentSet<PrototypeRef, Position, PlayerFacingId, InEffect, DroppedByPlayer, QuickSlot, HealsInLight,
                 Counters, SpawnedBy, Monster, WindUp, Asleep, Roaming, Searching, Hunting, Fleeing,
                 Following>::each_type(component);
    ComponentSet<Level, RunState, PlayerMemory, Random>::each_type(resource);
}

} // namespace game::rules

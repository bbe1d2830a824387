#pragma once

// What a monster keeps between its actions. awareness.hpp changes its mood, and minds.hpp acts on it.

#include "ecs/states.hpp"
#include "ecs/world.hpp"
#include "game/model/effect.hpp"

namespace game::rules {

struct Monster {
    std::vector<int> ready_at;
    Cell home{};
    std::vector<Cell> route{};

    static constexpr ecs::About about{"monster", "Its prototype has a mind."};
    static void fields(auto& list) {
        list.state(&Monster::ready_at, "ready_at", "The turn from which each urge can be followed.");
        list.state(&Monster::home, "home", "Where it was made.");
        list.state(&Monster::route, "route", "The way that it means to go, from the goal back.");
    }
};

struct WindUp {
    Cell target;
    Cell from;
    /// The player's `moves` when it was announced.
    int move = 0;
    /// By its number; or -1, for its attack.
    int rule = -1;
    bool recovering = false;

    static constexpr ecs::About about{"poised",
                                      "It has announced an attack, which falls once the player has moved."};
    static void fields(auto& list) {
        list.state(&WindUp::target, "target", "Where the blow falls.");
        list.state(&WindUp::from, "from", "Where it stood. If it is moved, the blow is lost.");
        list.state(&WindUp::move, "move", "When it was announced.");
        list.state(&WindUp::rule, "urge", "What it will cast, if it is not a blow.");
        list.state(&WindUp::recovering, "spent", "The blow has fallen, and it is recovering.");
    }
};

// A monster has one of these six at a time.

struct Asleep {
    static constexpr ecs::About about{"asleep", "It does nothing until it is woken."};
};

struct Roaming {
    std::optional<Cell> goal;

    static constexpr ecs::About about{"roaming", "It suspects nothing."};
    static void fields(auto& list) { list.state(&Roaming::goal, "goal", "Where it is going."); }
};

struct Searching {
    Cell cell;
    int patience = 0;

    static constexpr ecs::About about{"searching", "It suspects something, and can still be ambushed."};
    static void fields(auto& list) {
        list.state(&Searching::cell, "cell", "Where it is looking.");
        list.state(&Searching::patience, "patience", "Actions before it gives up.", {-1, 99'999});
    }
};

struct Hunting {
    Cell cell;
    int actions_unseen = 0;

    static constexpr ecs::About about{"hunting", "It is after the player."};
    static void fields(auto& list) {
        list.state(&Hunting::cell, "cell", "Where it last knew them to be.");
        list.state(&Hunting::actions_unseen, "cold", "Actions since then.", {0, 99'999});
    }
};

struct Fleeing {
    Cell cell;
    int actions = 0;

    static constexpr ecs::About about{"fleeing", "It runs from the player."};
    static void fields(auto& list) {
        list.state(&Fleeing::cell, "cell", "Where it last knew them to be.");
        list.state(&Fleeing::actions, "actions", "Actions before it rallies.", {-1, 99'999});
    }
};

struct Following {
    static constexpr ecs::About about{"following", "It is the player's ally."};
};

using MoodStates = ecs::States<Asleep, Roaming, Searching, Hunting, Fleeing, Following>;

/// A system parameter: which mood each monster is in.
struct MoodQuery {
    using Monsters = ecs::View<ecs::With<Monster>, ecs::Maybe<const Asleep>, ecs::Maybe<const Searching>,
                               ecs::Maybe<const Hunting>, ecs::Maybe<const Fleeing>, ecs::Maybe<const Following>>;

    Monsters monsters;

    static MoodQuery gather(Monsters monsters) { return {monsters}; }

    /// Nothing for what is not a monster.
    [[nodiscard]] std::optional<MonsterMood> mood(ecs::Entity entity) const;
    /// The cell that it is searching, hunting or fleeing.
    [[nodiscard]] std::optional<Cell> focus(ecs::Entity monster) const;
    [[nodiscard]] bool is_ally(ecs::Entity entity) const {
        return monsters.find<const Following>(entity) != nullptr;
    }
    [[nodiscard]] bool is_unaware(ecs::Entity entity) const;
};

/// With its mind on where the player is. It flees or searches for this many actions.
void set_mood(ecs::World& world, ecs::Entity monster, MonsterMood mood, int actions);

} // namespace game::rules

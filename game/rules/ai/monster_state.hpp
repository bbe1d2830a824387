#pragma once

// The components that store a monster's state between its actions. awareness.hpp changes a monster's mood, and
// monster_turn.hpp chooses an action that suits the mood.

#include "ecs/states.hpp"
#include "ecs/world.hpp"
#include "game/model/effect.hpp"

namespace game::rules {

/// Component for a creature that an AI controls. It stores the monster's cooldowns, home cell and cached path.
struct Monster {
    std::vector<int> ready_at;
    Cell home{};
    std::vector<Cell> route{};

    static constexpr ecs::About about{"monster", "The creature is controlled by the AI of its prototype."};
    static void fields(auto& list) {
        list.state(&Monster::ready_at, "ready_at", "For each AI rule, the turn on which its cooldown ends.");
        list.state(&Monster::home, "home", "The cell where the monster was created, or arrived on this level.");
        list.state(&Monster::route, "route",
                   "The monster's cached path, with the goal first and the next step last.");
    }
};

/// Component for a monster that has announced an attack. The attack happens after the player's next move, so the
/// player can dodge it.
struct AttackWindUp {
    Cell target;
    Cell from;
    /// The value of `RunState::moves` when the monster announced the attack.
    int move = 0;
    /// The index of the AI rule whose effects the announced attack will apply, or -1 for the monster's normal
    /// attack.
    int rule = -1;
    bool recovering = false;

    static constexpr ecs::About about{
        "poised", "The monster has announced an attack, which happens after the player's next move."};
    static void fields(auto& list) {
        list.state(&AttackWindUp::target, "target", "The cell that the monster will attack.");
        list.state(&AttackWindUp::from, "from",
                   "The monster's cell when it announced the attack. Moving the monster cancels the attack.");
        list.state(&AttackWindUp::move, "move", "The player's move count when the attack was announced.");
        list.state(&AttackWindUp::rule, "urge", "The index of the AI rule to cast, or -1 for a normal attack.");
        list.state(&AttackWindUp::recovering, "spent",
                   "True if the attack is over, and the monster is recovering from it.");
    }
};

// The six mood components. A monster has exactly one of them at a time.

struct Asleep {
    static constexpr ecs::About about{"asleep", "The monster does nothing until it is woken."};
};

struct Roaming {
    std::optional<Cell> goal;

    static constexpr ecs::About about{"roaming", "The monster is awake, but unaware of the player."};
    static void fields(auto& list) {
        list.state(&Roaming::goal, "goal", "The cell that the monster is walking to, if any.");
    }
};

struct Searching {
    Cell cell;
    int actions_left = 0;

    static constexpr ecs::About about{"searching",
                                      "The monster is investigating a cell, and can still be ambushed."};
    static void fields(auto& list) {
        list.state(&Searching::cell, "cell", "The cell that the monster is investigating.");
        list.state(&Searching::actions_left, "patience",
                   "The number of actions left until the monster stops searching.", {-1, 99'999});
    }
};

struct Hunting {
    Cell cell;
    int actions_unseen = 0;

    static constexpr ecs::About about{"hunting", "The monster is chasing the player."};
    static void fields(auto& list) {
        list.state(&Hunting::cell, "cell", "The player's last known cell.");
        list.state(&Hunting::actions_unseen, "cold",
                   "The number of actions since the monster last sensed or heard the player.", {0, 99'999});
    }
};

struct Fleeing {
    Cell cell;
    int actions_left = 0;

    static constexpr ecs::About about{"fleeing", "The monster is running away from the player."};
    static void fields(auto& list) {
        list.state(&Fleeing::cell, "cell", "The player's last known cell.");
        list.state(&Fleeing::actions_left, "actions", "The number of actions left until the monster hunts again.",
                   {-1, 99'999});
    }
};

struct FollowingPlayer {
    static constexpr ecs::About about{"following", "The monster is the player's ally."};
};

/// The moods as a state machine: `MoodStates::enter` adds one mood component and removes the others.
using MoodStates = ecs::States<Asleep, Roaming, Searching, Hunting, Fleeing, FollowingPlayer>;

/// System parameter that reads a monster's mood from its mood components.
struct MonsterMoodQuery {
    using MoodComponents =
        ecs::View<ecs::With<Monster>, ecs::Maybe<const Asleep>, ecs::Maybe<const Searching>,
                  ecs::Maybe<const Hunting>, ecs::Maybe<const Fleeing>, ecs::Maybe<const FollowingPlayer>>;

    MoodComponents monsters;

    static MonsterMoodQuery gather(MoodComponents monsters) { return {monsters}; }

    /// Returns the entity's mood, or nothing if the entity is not a monster.
    [[nodiscard]] std::optional<MonsterMood> mood(ecs::Entity entity) const;
    /// Returns the cell that a monster is searching, hunting toward or fleeing from. Returns nothing in other
    /// moods.
    [[nodiscard]] std::optional<Cell> focus(ecs::Entity monster) const;
    [[nodiscard]] bool is_ally(ecs::Entity entity) const {
        return monsters.find<const FollowingPlayer>(entity) != nullptr;
    }
    /// Returns true if the entity is a monster that has not noticed the player: it is asleep, roaming or searching.
    [[nodiscard]] bool is_unaware(ecs::Entity entity) const;
};

/// Changes a monster's mood. A monster that starts searching, hunting or fleeing learns the player's current cell.
/// Searching and fleeing last for `actions` actions.
void set_mood(ecs::World& world, ecs::Entity monster, MonsterMood mood, int actions);

} // namespace game::rules

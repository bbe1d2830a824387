#pragma once

#include "ecs/states.hpp"
#include "game/model/update.hpp"

namespace game::rules {

// Components. What a creature carries, wears and suffers from are its children in the hierarchy,
// and a lantern's lenses are the lantern's.

struct Kind {
    Ref<Prototype> prototype;

    static constexpr bool tracked = true;
    static constexpr ecs::About about{"kind", "What it was made from."};
    static void fields(auto& list) { list.state(&Kind::prototype, "prototype", "Its prototype."); }
};

/// Only what is on the map has one. It is changed by adding another, so that `Places` is told.
struct Position {
    Cell cell;

    static constexpr ecs::About about{"position", "Where it is."};
    static void fields(auto& list) { list.state(&Position::cell, "cell", "Its cell."); }
};

struct Known {
    ThingId id = ThingId::none;

    static constexpr ecs::About about{"known", "What the player calls it."};
    static void fields(auto& list) { list.state(&Known::id, "id", "None until it is perceived."); }
};

struct InEffect {
    static constexpr ecs::About about{"in_effect",
                                      "It is worn, held, socketed or suffered, and so counts for its bearer."};
};

struct Abandoned {
    static constexpr ecs::About about{"abandoned", "The player left it here."};
};

struct Quick {
    int slot = 1;

    static constexpr ecs::About about{"quick", "The player has it at hand."};
    static void fields(auto& list) { list.state(&Quick::slot, "slot", "From 1.", {1, command::Assign::slots}); }
};

/// It has left the game, and is kept only until the events that name it have been witnessed.
struct Gone {};

struct Recovery {
    int progress = 0;

    static constexpr ecs::About about{"recovery", "Its wounds heal in light."};
    static void fields(auto& list) {
        list.state(&Recovery::progress, "progress", "Hundredths of a turn toward the next.", {0, 999'999});
    }
};

struct Counts {
    std::vector<Count> all;

    [[nodiscard]] int of(Ref<Counter> counter) const {
        const auto count = std::ranges::find(all, counter, &Count::counter);
        return count != all.end() ? count->value : 0;
    }
    void set(Ref<Counter> counter, int value) {
        const auto count = std::ranges::find(all, counter, &Count::counter);
        (count != all.end() ? *count : all.emplace_back()) = {counter, value};
    }

    static constexpr ecs::About about{"counts", "Its counters."};
    static void fields(auto& list) { list.state(&Counts::all, "all", "Those that have ever been set."); }
};

struct Minion {
    ecs::Entity master;

    static constexpr ecs::About about{"minion", "An effect spawned it."};
    static void fields(auto& list) { list.state(&Minion::master, "master", "Whose effect."); }
};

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

struct Poised {
    Cell target;
    Cell from;
    /// The player's `moves` when it was announced.
    int move = 0;
    /// By its number; or -1, for its attack.
    int urge = -1;
    bool spent = false;

    static constexpr ecs::About about{"poised",
                                      "It has announced an attack, which falls once the player has moved."};
    static void fields(auto& list) {
        list.state(&Poised::target, "target", "Where the blow falls.");
        list.state(&Poised::from, "from", "Where it stood. If it is moved, the blow is lost.");
        list.state(&Poised::move, "move", "When it was announced.");
        list.state(&Poised::urge, "urge", "What it will cast, if it is not a blow.");
        list.state(&Poised::spent, "spent", "The blow has fallen, and it is recovering.");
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
    int cold = 0;

    static constexpr ecs::About about{"hunting", "It is after the player."};
    static void fields(auto& list) {
        list.state(&Hunting::cell, "cell", "Where it last knew them to be.");
        list.state(&Hunting::cold, "cold", "Actions since then.", {0, 99'999});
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

using Moods = ecs::States<Asleep, Roaming, Searching, Hunting, Fleeing, Following>;

// Resources. `Catalog` and `Random` are two more; the rest can be worked out from these.

struct Level {
    Grid<Ref<Terrain>> terrain;
    Ref<Terrain> floor{};
    std::vector<Chamber> unvisited{};

    /// The rules' `.` stands for the floor of whichever level it is.
    void set(Cell cell, Ref<Terrain> ground, const Constants& rules) {
        terrain[cell] = ground == rules.legend.at(Constants::floor) ? floor : ground;
    }

    static constexpr ecs::About about{"level", "The ground of this depth."};
    static void fields(auto& list) {
        list.state(&Level::terrain, "terrain", "Of each cell.");
        list.state(&Level::floor, "floor", "What is left where the ground is cleared.");
        list.state(&Level::unvisited, "unvisited", "The vaults that the player has not been in.");
    }
};

struct Progress {
    std::uint64_t seed = 0;
    int turn = 0;
    int moves = 0;
    int depth = 1;
    int kills = 0;
    int gloom = 0;
    bool rehearsal = false;
    Fate fate = Fate::playing;
    Cause cause{};
    Ref<Text> ending{};
    ecs::Entity hero{};
    ecs::Entity lantern{};
    std::vector<Ref<Prototype>> offer{};

    static constexpr ecs::About about{"progress", "How the run stands."};
    static void fields(auto& list) {
        list.state(&Progress::seed, "seed", "What the levels are made from.");
        list.state(&Progress::turn, "turn", "Turns passed.", {0, 999'999'999});
        list.state(&Progress::moves, "moves", "The player's actions that took time.", {0, 999'999'999});
        list.state(&Progress::depth, "depth", "From 1.", {1, 999});
        list.state(&Progress::kills, "kills", "Monsters that the player has killed.", {0, 999'999'999});
        list.state(&Progress::gloom, "gloom", "Hundredths of a turn in the dark that light has not undone.",
                   {0, 9'999'999});
        list.state(&Progress::rehearsal, "rehearsal", "The console may be used, and the run is not scored.");
        list.state(&Progress::fate, "fate", "Whether it is over.");
        list.state(&Progress::cause, "cause", "What ended it.");
        list.state(&Progress::ending, "ending", "What is said of a win, if not the usual.");
        list.state(&Progress::hero, "hero", "The player's creature.");
        list.state(&Progress::lantern, "lantern", "The player's lantern, wherever it is.");
        list.state(&Progress::offer, "offer", "The boons to choose from.");
    }
};

struct Disguise {
    Ref<Prototype> kind;
    Ref<Prototype> look;

    static constexpr ecs::About about{"disguise", "A kind of item that the player does not know yet."};
    static void fields(auto& list) {
        list.state(&Disguise::kind, "kind", "What it is.");
        list.state(&Disguise::look, "look", "What it looks like.");
    }
};

struct Memory {
    Grid<Ref<Terrain>> terrain;
    std::vector<Thing> things;
    std::vector<Cell> heard;
    int named = 0;
    std::vector<Disguise> unknown{};

    static constexpr ecs::About about{"memory", "What the player knows of what is out of view."};
    static void fields(auto& list) {
        list.state(&Memory::terrain, "terrain", "Each cell as it was last seen.");
        list.state(&Memory::things, "things", "What was lying there, in the order of their ids.");
        list.state(&Memory::heard, "heard", "Where sounds came from, this turn.");
        list.state(&Memory::named, "named", "How many things have been given an id.", {0, 999'999'999});
        list.state(&Memory::unknown, "unknown", "The items that they have not learnt.");
    }
};

/// Calls `component(std::type_identity<C>)` and `resource(std::type_identity<R>)` for each type
/// that is part of the game's state between commands.
void each_state_type(auto component, auto resource) {
    Components::each_type(component);
    Parts<Kind, Position, Known, InEffect, Abandoned, Quick, Recovery, Counts, Minion, Monster, Poised, Asleep,
          Roaming, Searching, Hunting, Fleeing, Following>::each_type(component);
    Parts<Level, Progress, Memory, Random>::each_type(resource);
}

} // namespace game::rules

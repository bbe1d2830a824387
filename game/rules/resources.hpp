#pragma once

// The resources that are saved, with `Random`. Every other is the catalog, or can be worked out from these.

#include "ecs/entity.hpp"
#include "game/model/update.hpp"

namespace game::rules {

struct Level {
    Grid<Ref<Terrain>> terrain;
    Ref<Terrain> floor{};
    std::vector<Chamber> unvisited{};

    /// The rules' `.` stands for the floor of whichever level it is.
    void set(Cell cell, Ref<Terrain> ground, const Constants& rules) {
        terrain[cell] = ground == rules.terrain.at(Constants::floor) ? floor : ground;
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

} // namespace game::rules

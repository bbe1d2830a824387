#pragma once

// The resources that are saved, with `Random`. Every other is the catalog, or can be worked out from these.

#include "ecs/entity.hpp"
#include "game/model/update.hpp"

namespace game::rules {

struct Level {
    Grid<Ref<Terrain>> terrain;
    Ref<Terrain> floor{};
    std::vector<PlacedVault> unvisited_vaults{};

    /// The rules' `.` stands for the floor of whichever level it is.
    void set(Cell cell, Ref<Terrain> new_terrain, const GameRules& rules) {
        terrain[cell] = new_terrain == rules.terrain.at(GameRules::floor) ? floor : new_terrain;
    }

    static constexpr ecs::About about{"level", "The ground of this depth."};
    static void fields(auto& list) {
        list.state(&Level::terrain, "terrain", "Of each cell.");
        list.state(&Level::floor, "floor", "What is left where the ground is cleared.");
        list.state(&Level::unvisited_vaults, "unvisited", "The vaults that the player has not been in.");
    }
};

struct RunState {
    std::uint64_t seed = 0;
    int turn = 0;
    int moves = 0;
    int depth = 1;
    int kills = 0;
    int gloom = 0;
    bool practice_mode = false;
    RunStatus status = RunStatus::playing;
    DamageCause cause{};
    Ref<TextTemplate> ending{};
    ecs::Entity player{};
    ecs::Entity lantern{};
    std::vector<Ref<Prototype>> offered_boons{};

    /// True for the player and the player's lantern. The run needs both, so no effect may remove them.
    [[nodiscard]] bool is_essential(ecs::Entity entity) const { return entity == player || entity == lantern; }

    static constexpr ecs::About about{"progress", "How the run stands."};
    static void fields(auto& list) {
        list.state(&RunState::seed, "seed", "What the levels are made from.");
        list.state(&RunState::turn, "turn", "Turns passed.", {0, 999'999'999});
        list.state(&RunState::moves, "moves", "The player's actions that took time.", {0, 999'999'999});
        list.state(&RunState::depth, "depth", "From 1.", {1, 999});
        list.state(&RunState::kills, "kills", "Monsters that the player has killed.", {0, 999'999'999});
        list.state(&RunState::gloom, "gloom", "Hundredths of a turn in the dark that light has not undone.",
                   {0, 9'999'999});
        list.state(&RunState::practice_mode, "rehearsal", "The console may be used, and the run is not scored.");
        list.state(&RunState::status, "fate", "Whether it is over.");
        list.state(&RunState::cause, "cause", "What ended it.");
        list.state(&RunState::ending, "ending", "What is said of a win, if not the usual.");
        list.state(&RunState::player, "hero", "The player's creature.");
        list.state(&RunState::lantern, "lantern", "The player's lantern, wherever it is.");
        list.state(&RunState::offered_boons, "offer", "The boons to choose from.");
    }
};

struct UnidentifiedKind {
    Ref<Prototype> kind;
    Ref<Prototype> look;

    static constexpr ecs::About about{"disguise", "A kind of item that the player does not know yet."};
    static void fields(auto& list) {
        list.state(&UnidentifiedKind::kind, "kind", "What it is.");
        list.state(&UnidentifiedKind::look, "look", "What it looks like.");
    }
};

struct PlayerMemory {
    Grid<Ref<Terrain>> terrain;
    std::vector<KnownEntity> entities;
    std::vector<Cell> heard;
    int ids_assigned = 0;
    std::vector<UnidentifiedKind> unidentified{};

    static constexpr ecs::About about{"memory", "What the player knows of what is out of view."};
    static void fields(auto& list) {
        list.state(&PlayerMemory::terrain, "terrain", "Each cell as it was last seen.");
        list.state(&PlayerMemory::entities, "things", "What was lying there, in the order of their ids.");
        list.state(&PlayerMemory::heard, "heard", "Where sounds came from, this turn.");
        list.state(&PlayerMemory::ids_assigned, "named", "How many things have been given an id.",
                   {0, 999'999'999});
        list.state(&PlayerMemory::unidentified, "unknown", "The items that they have not learnt.");
    }
};

} // namespace game::rules

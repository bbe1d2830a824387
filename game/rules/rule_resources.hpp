#pragma once

// The resources that are stored in a save, together with `Random`. All other resources are either the catalog of
// mod definitions, or can be recomputed from the saved state.

#include "ecs/entity.hpp"
#include "game/model/update.hpp"

namespace game::rules {

/// Resource with the terrain of the current level.
struct LevelTerrain {
    Grid<Ref<Terrain>> terrain;
    Ref<Terrain> floor{};
    std::vector<PlacedVault> unvisited_vaults{};

    /// Sets the terrain of a cell. The default floor (`.` in `GameRules::terrain`) is replaced by this level's own
    /// floor terrain.
    void set(Cell cell, Ref<Terrain> new_terrain, const GameRules& rules) {
        terrain[cell] = new_terrain == rules.terrain.at(GameRules::floor) ? floor : new_terrain;
    }

    static constexpr ecs::About about{"level", "The terrain of the current level."};
    static void fields(auto& list) {
        list.state(&LevelTerrain::terrain, "terrain", "The terrain of each cell.");
        list.state(&LevelTerrain::floor, "floor",
                   "The level's floor terrain, which is used when a cell is cleared.");
        list.state(&LevelTerrain::unvisited_vaults, "unvisited", "The vaults that the player has not entered yet.");
    }
};

/// Resource with the state that lasts for the whole run, such as the seed, the turn number and the player's entity.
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

    /// Returns true for the player and the player's lantern. The run needs both, so no effect may remove them.
    [[nodiscard]] bool is_essential(ecs::Entity entity) const { return entity == player || entity == lantern; }

    static constexpr ecs::About about{"progress", "The state of the run as a whole."};
    static void fields(auto& list) {
        list.state(&RunState::seed, "seed", "The seed from which the levels are generated.");
        list.state(&RunState::turn, "turn", "The number of turns that have passed.", {0, 999'999'999});
        list.state(&RunState::moves, "moves", "The number of player actions that took time.", {0, 999'999'999});
        list.state(&RunState::depth, "depth", "The current depth, starting at 1.", {1, 999});
        list.state(&RunState::kills, "kills", "The number of monsters that the player has killed.",
                   {0, 999'999'999});
        list.state(&RunState::gloom, "gloom",
                   "The gloom meter, in hundredths of a turn. It rises in the dark and falls in light.",
                   {0, 9'999'999});
        list.state(&RunState::practice_mode, "rehearsal",
                   "True in practice mode: the debug console is allowed, and the run gets no score.");
        list.state(&RunState::status, "fate", "Whether the run is still being played, or how it ended.");
        list.state(&RunState::cause, "cause", "The cause of the player's death.");
        list.state(&RunState::ending, "ending", "The victory message, if it is not the default message.");
        list.state(&RunState::player, "hero", "The player's creature.");
        list.state(&RunState::lantern, "lantern", "The player's lantern, whether it is carried or on the ground.");
        list.state(&RunState::offered_boons, "offer", "The boons from which the player must now choose one.");
    }
};

/// A kind of item that the player has not identified yet, and the appearance that it has until then.
struct UnidentifiedItemKind {
    Ref<Prototype> kind;
    Ref<Prototype> look;

    static constexpr ecs::About about{"disguise", "A kind of item that the player has not identified yet."};
    static void fields(auto& list) {
        list.state(&UnidentifiedItemKind::kind, "kind", "The item's real prototype.");
        list.state(&UnidentifiedItemKind::look, "look", "The prototype that the player sees instead.");
    }
};

/// Resource with what the player remembers: explored cells, entities seen earlier, and recent noises.
struct PlayerMemory {
    Grid<Ref<Terrain>> terrain;
    std::vector<KnownEntity> entities;
    std::vector<Cell> heard;
    int ids_assigned = 0;
    std::vector<UnidentifiedItemKind> unidentified{};
    int last_letter = 0;

    static constexpr ecs::About about{"memory",
                                      "What the player remembers, including things that are out of view."};
    static void fields(auto& list) {
        list.state(&PlayerMemory::terrain, "terrain", "The terrain of each cell when the player last saw it.");
        list.state(&PlayerMemory::entities, "things",
                   "The stationary entities that the player has seen, sorted by id.");
        list.state(&PlayerMemory::heard, "heard",
                   "The cells of the noises that the player has heard since their last action that took time.");
        list.state(&PlayerMemory::ids_assigned, "named",
                   "The number of entities that have been given a player-facing id.", {0, 999'999'999});
        list.state(&PlayerMemory::unidentified, "unknown", "The kinds of item that the player has not identified.");
        list.state(&PlayerMemory::last_letter, "last_letter", "The inventory letter that was assigned last.",
                   {0, 9999});
    }
};

} // namespace game::rules

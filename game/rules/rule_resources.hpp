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
    Ref<Region> region{};
    std::vector<Ref<StartOption>> options{};
    /// Only a save in format 1 has this. Loading turns it into an open menu.
    std::vector<Ref<Prototype>> offered_boons{};
    std::vector<Cell> ray{};
    int ray_move = 0;
    bool has_abilities = false;

    [[nodiscard]] Place place() const { return {region, depth}; }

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
                   "The gloom meter, in hundredths of a turn. It drives the rising dark.", {0, 9'999'999});
        list.state(&RunState::practice_mode, "rehearsal",
                   "True in practice mode: the debug console is allowed, and the run gets no score.");
        list.state(&RunState::status, "fate", "Whether the run is still being played, or how it ended.");
        list.state(&RunState::cause, "cause", "The cause of the player's death.");
        list.state(&RunState::ending, "ending", "The victory message, if it is not the default message.");
        list.state(&RunState::player, "hero", "The player's creature.");
        list.state(&RunState::lantern, "lantern", "The player's lantern, whether it is carried or on the ground.");
        list.state(&RunState::region, "region", "The region of the current level.");
        list.state(&RunState::options, "options", "The options with which the run was started.");
        list.state(&RunState::offered_boons, "offer",
                   "In format 1, the boons from which the player must now choose one.");
        list.state(&RunState::ray, "ray", "The cells of the lantern's last focused ray.");
        list.state(&RunState::ray_move, "ray_move", "The ray shines while `moves` has this value.",
                   {0, 999'999'999});
        list.state(&RunState::has_abilities, "has_abilities",
                   "True once the player has been given the `abilities` of the rules.");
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

/// A level that the player has left and can come back to. Its entities stay in the world, with `OnKeptLevel` in
/// place of `Position`.
struct KeptLevel {
    Place place;
    LevelTerrain level;
    /// Only the terrain and the entities of this memory are used.
    PlayerMemory memory;
    Cell player_cell;
    int gloom = 0;

    static constexpr ecs::About about{"kept_level", "A level that the player has left and can come back to."};
    static void fields(auto& list) {
        list.state(&KeptLevel::place, "place", "The region and depth of the level.");
        list.state(&KeptLevel::level, "level", "The terrain of the level.");
        list.state(&KeptLevel::memory, "memory", "What the player remembers of the level.");
        list.state(&KeptLevel::player_cell, "cell", "The cell from which the player left.");
        list.state(&KeptLevel::gloom, "gloom", "The gloom meter when the player left.", {0, 9'999'999});
    }
};

struct KeptLevels {
    /// If the player leaves more levels than this, the one that they left first is forgotten.
    static constexpr std::size_t max_levels = 64;

    std::vector<KeptLevel> levels;
    std::vector<Place> way_back;

    static constexpr ecs::About about{"kept_levels", "The levels that the player can come back to."};
    static void fields(auto& list) {
        list.state(&KeptLevels::levels, "levels", "The kept levels, in the order in which the player left them.");
        list.state(&KeptLevels::way_back, "way_back",
                   "The levels from which the player went into another region. The latest is last.");
    }
};

/// A menu that an effect has asked for, with the entities that its formulas can refer to. Any of them may be gone
/// by the time that the menu is shown.
struct AskedMenu {
    Ref<Menu> menu;
    ecs::Entity source{};
    ecs::Entity self{};
    Cell cell{};
    ecs::Entity other{};
    Cell other_cell{};
    ecs::Entity chosen{};
    int amount = 0;
    Ref<Prototype> source_kind{};

    /// True if the entity is `this`, `self` or `other` in the menu.
    [[nodiscard]] bool is_about(ecs::Entity entity) const {
        return entity == source || entity == self || entity == other;
    }

    static constexpr ecs::About about{"asked_menu", "A menu that the player must answer."};
    static void fields(auto& list) {
        list.state(&AskedMenu::menu, "menu", "The definition of the menu.");
        list.state(&AskedMenu::source, "this", "The entity that has the trigger that asked.");
        list.state(&AskedMenu::self, "self", "The entity that formulas call `self`.");
        list.state(&AskedMenu::cell, "cell", "The cell of `self`, if it has left the map.");
        list.state(&AskedMenu::other, "other", "The entity that formulas call `other`.");
        list.state(&AskedMenu::other_cell, "other_cell", "The cell of `other`, if there is no such entity.");
        list.state(&AskedMenu::chosen, "chosen", "The entity that was chosen in the menu that led to this one.");
        list.state(&AskedMenu::amount, "amount", "The value of `amount` in the menu.");
        list.state(&AskedMenu::source_kind, "kind", "The apparent kind of `this`, for the title.");
    }
};

/// One line of the menu that is shown.
struct MenuEntry {
    static constexpr int leave = -1;

    int option = leave;
    ecs::Entity entity{};

    static constexpr ecs::About about{"menu_entry", "One line of the menu that is shown."};
    static void fields(auto& list) {
        list.state(&MenuEntry::option, "option",
                   "The index of the option in the menu's definition, or -1 for leaving.", {leave, 999});
        list.state(&MenuEntry::entity, "entity", "The entity that the line stands for, if any.");
    }
};

/// Resource with the menus that wait for an answer. They are shown one at a time.
struct OpenMenus {
    std::vector<AskedMenu> queue;
    std::vector<MenuEntry> entries;

    [[nodiscard]] bool is_showing() const { return !entries.empty(); }

    static constexpr ecs::About about{"menus", "The menus that wait for an answer."};
    static void fields(auto& list) {
        list.state(&OpenMenus::queue, "queue", "The menus, in the order in which they were asked for.");
        list.state(&OpenMenus::entries, "entries", "The lines of the first menu. Empty until that menu is shown.");
    }
};

} // namespace game::rules

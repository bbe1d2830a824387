#pragma once

// The player's knowledge of the game, as plain data. The rules fill in a `Perception` after each command. The user
// interfaces and the bots read it instead of the ECS world, so they cannot reveal hidden information.

#include "game/model/command.hpp"
#include "game/model/entity_instance.hpp"
#include "game/model/terrain_view.hpp"

namespace game {

/// The source of some damage: either an entity's prototype or a terrain.
struct DamageCause {
    Ref<Prototype> entity;
    Ref<Terrain> terrain;

    bool operator==(const DamageCause&) const = default;

    static constexpr ecs::About about{"cause", "The source of some damage."};
    static void fields(auto& list) {
        list.state(&DamageCause::entity, "entity", "The entity that caused the damage, if an entity did.");
        list.state(&DamageCause::terrain, "terrain", "The terrain that caused the damage, if no entity did.");
    }
};

/// One map cell, as the player sees or remembers it.
struct KnownCell {
    /// The cell's terrain, or an empty reference if the player has never seen the cell.
    Ref<Terrain> terrain;
    bool in_view = false;
    /// The colour of the light on the cell. Black if the cell is out of view, or is only sensed in the dark.
    Rgb light;

    bool operator==(const KnownCell&) const = default;
    [[nodiscard]] bool lit() const { return light != Rgb{}; }

    static constexpr ecs::About about{"spot", "One map cell, as the player knows it."};
    static void fields(auto& list) {
        list.state(&KnownCell::terrain, "terrain", "The terrain that the player last saw in the cell.");
        list.state(&KnownCell::in_view, "in_view", "True if the player sees the cell now.");
        list.state(&KnownCell::light, "light", "The colour of the light on the cell.");
    }
};

/// The hit chance and damage range of one creature's attack on another, for display to the player.
struct AttackOdds {
    int chance = 0;
    int min_damage = 0;
    int max_damage = 0;
    bool ambush = false;

    bool operator==(const AttackOdds&) const = default;

    static constexpr ecs::About about{"odds", "The hit chance and damage range of an attack."};
    static void fields(auto& list) {
        list.state(&AttackOdds::chance, "chance", "The percent chance to hit.");
        list.state(&AttackOdds::min_damage, "least", "The minimum damage of a hit.");
        list.state(&AttackOdds::max_damage, "most", "The maximum damage of a hit.");
        list.state(&AttackOdds::ambush, "ambush", "True if the attack would be an ambush.");
    }
};

/// The player's information about a visible entity that has health.
struct CreatureInfo {
    int health = 0;
    int max_health = 0;
    /// The monster's AI state. Empty for the player, and for any other entity that has no AI.
    std::optional<MonsterMood> mood;
    /// True if the monster can perceive the player, whether or not it has noticed them yet. The monster must be
    /// awake and have line of sight, and the player must be lit or close.
    bool sees_you = false;
    bool harmless = false;
    std::vector<StatusOrBoon> statuses_and_boons;
    /// The creature's counters. Counters with no name are hidden from the player, and are left out.
    std::vector<CounterValue> counters;
    /// The cells that the monster has announced it will attack with its next action.
    std::vector<Cell> threatened_cells;
    /// The hit chance and damage of the player's attack on this monster.
    AttackOdds player_odds;
    /// The hit chance and damage of this monster's attack on the player.
    AttackOdds monster_odds;
    /// The items that a monster or a fixture holds.
    std::vector<Ref<Prototype>> carried;
    /// True if the player talks to the creature by walking into it.
    bool talks = false;

    bool operator==(const CreatureInfo&) const = default;

    static constexpr ecs::About about{"vitals", "The player's information about an entity that has health."};
    static void fields(auto& list) {
        list.state(&CreatureInfo::health, "health", "The entity's current health.", {0, 9'999'999});
        list.state(&CreatureInfo::max_health, "max_health", "The entity's maximum health.", {1, 9'999'999});
        list.state(&CreatureInfo::mood, "mood", "The mood of the entity, if it is a monster.");
        list.state(&CreatureInfo::sees_you, "sees_you", "True if the monster can perceive the player.");
        list.state(&CreatureInfo::harmless, "harmless", "True if the monster is not a threat to the player now.");
        list.state(&CreatureInfo::statuses_and_boons, "traits", "The creature's statuses and boons.");
        list.state(&CreatureInfo::counters, "counts", "The entity's counters that have a name.");
        list.state(&CreatureInfo::threatened_cells, "threatens",
                   "The cells that the monster will attack with its next action.");
        list.state(&CreatureInfo::player_odds, "yours", "The odds of the player's attack on the monster.");
        list.state(&CreatureInfo::monster_odds, "theirs", "The odds of the monster's attack on the player.");
        list.state(&CreatureInfo::carried, "carried", "The items that a monster holds.");
        list.state(&CreatureInfo::talks, "talks", "True if the player can talk to the creature.");
    }
};

/// An entity on the map that the player sees now, or a stationary entity that the player remembers.
struct KnownEntity {
    KnownEntityId id = KnownEntityId::none;
    Ref<Prototype> kind;
    Cell cell;
    int count = 1;
    bool in_view = false;
    bool shining = false;
    /// True if the player dropped this item, so that walking over it does not pick it up again.
    bool dropped_by_player = false;
    /// True if the entity is a hazard to the player in the player's current state.
    bool dangerous = false;
    std::optional<CreatureInfo> info{};
    /// The turns until the entity expires, such as the fuse of a bomb. Zero if it has no timer or is out of view.
    int turns_left = 0;
    // These are as in `EntityInstance`.
    std::vector<CounterValue> counters{};
    std::vector<Dice> results{};
    std::vector<StatusOrBoon> statuses{};
    /// A large entity covers a square of cells with this side, whose top left cell is `cell + corner_offset`. Its
    /// `cell` is the visible one that is nearest to the player, so that code which aims at `cell` works for any
    /// size.
    int size = 1;
    Cell corner_offset{};

    bool operator==(const KnownEntity&) const = default;

    [[nodiscard]] EntityInstance instance() const { return {kind, count, counters, results, statuses}; }
    [[nodiscard]] CellRect area() const { return CellRect::square(cell + corner_offset, size); }
    [[nodiscard]] bool covers(Cell other) const { return area().contains(other); }
    [[nodiscard]] bool is_monster() const { return info && info->mood; }
    [[nodiscard]] bool is(MonsterMood mood) const { return info && info->mood == mood; }
    [[nodiscard]] bool is_enemy() const {
        return info && info->mood && !is(MonsterMood::following) && !info->harmless;
    }
    [[nodiscard]] bool is_hunting_enemy() const { return is_enemy() && is(MonsterMood::hunting); }

    static constexpr ecs::About about{"thing", "An entity that the player sees or remembers."};
    static void fields(auto& list) {
        list.state(&KnownEntity::id, "id", "The number by which the player refers to the entity.");
        list.state(&KnownEntity::kind, "kind", "The definition that the entity appears to have.");
        list.state(&KnownEntity::cell, "cell", "The cell where the player last saw the entity.");
        list.state(&KnownEntity::count, "count", "The number of items in the stack.");
        list.state(&KnownEntity::in_view, "in_view", "True if the player sees the entity now.");
        list.state(&KnownEntity::shining, "shining",
                   "True if the entity was giving light when the player last saw it.");
        list.state(&KnownEntity::dropped_by_player, "abandoned", "True if the player dropped the item.");
        list.state(&KnownEntity::dangerous, "dangerous", "True if the entity is a hazard to the player.");
        list.state(&KnownEntity::info, "vitals",
                   "The entity's health and state. This is set only while the entity is in view.");
        list.state(&KnownEntity::turns_left, "turns_left",
                   "The turns until the entity expires, or zero if that is not known.");
        list.state(&KnownEntity::counters, "counts", "The counters that the player can see.");
        list.state(&KnownEntity::results, "results", "The results of the formulas in the entity's components.");
        list.state(&KnownEntity::statuses, "statuses", "The statuses that are on an item.");
        list.state(&KnownEntity::size, "size", "The side of the square of cells that the entity covers.", {1, 4});
        list.state(&KnownEntity::corner_offset, "corner",
                   "The offset from `cell` to the top left cell of that square.");
    }
};

/// One item, stack or ability in the player's inventory.
struct CarriedItem {
    KnownEntityId id = KnownEntityId::none;
    Ref<Prototype> kind;
    int count = 1;
    /// True if the item is worn, wielded or fitted in a socket of the lantern.
    bool equipped = false;
    std::vector<CounterValue> counters{};
    /// The number of the item's quick slot, counted from 1, or zero if it has none.
    int quick_slot = 0;
    /// False if the item is reusable but cannot be used now, such as a charm that has not recharged.
    bool ready = true;
    /// The number of the letter that names the item in the text mode: 1 is "a". An item keeps its letter while it
    /// is carried.
    int letter = 0;
    // These are as in `EntityInstance`.
    std::vector<Dice> results{};
    std::vector<StatusOrBoon> statuses{};

    bool operator==(const CarriedItem&) const = default;

    [[nodiscard]] EntityInstance instance() const { return {kind, count, counters, results, statuses}; }

    static constexpr ecs::About about{"belonging", "An item in the player's pack."};
    static void fields(auto& list) {
        list.state(&CarriedItem::id, "id", "The number by which the player refers to the item.");
        list.state(&CarriedItem::kind, "kind", "The definition that the item appears to have.");
        list.state(&CarriedItem::count, "count", "The number of items in the stack.");
        list.state(&CarriedItem::equipped, "equipped", "True if the item is worn, wielded or fitted in a socket.");
        list.state(&CarriedItem::counters, "counts", "The item's counters that have a name.");
        list.state(&CarriedItem::quick_slot, "quick",
                   "The item's quick slot, counted from 1, or zero if it has none.");
        list.state(&CarriedItem::ready, "ready",
                   "False if the item is `lasting` and using it now would do nothing.");
        list.state(&CarriedItem::letter, "letter", "The item's letter in the text mode, counted from 1.",
                   {0, 9999});
        list.state(&CarriedItem::results, "results", "The results of the formulas in the item's components.");
        list.state(&CarriedItem::statuses, "statuses", "The statuses that are on the item.");
    }
};

/// The state of the player's lantern, for display.
struct LanternState {
    KnownEntityId id = KnownEntityId::none;
    bool held = false;
    Shutter shutter = Shutter::closed;
    int oil = 0;
    int capacity = 0;
    int sockets = 0;
    int lenses = 0;
    /// The number of turns that the oil will last at the lantern's current setting. A closed lantern uses the rate
    /// of an open one.
    int turns_left = 0;

    bool operator==(const LanternState&) const = default;
    /// Returns false if the player has no lantern, which is possible because a player class need not start with
    /// one.
    [[nodiscard]] bool exists() const { return id != KnownEntityId::none; }

    static constexpr ecs::About about{"lantern_state", "The state of the player's lantern."};
    static void fields(auto& list) {
        list.state(&LanternState::id, "id", "The number by which the player refers to the lantern.");
        list.state(&LanternState::held, "held", "True if the player is holding the lantern.");
        list.state(&LanternState::shutter, "shutter", "The setting of the shutter.");
        list.state(&LanternState::oil, "oil", "The oil in the lantern.");
        list.state(&LanternState::capacity, "capacity", "The maximum amount of oil that the lantern holds.");
        list.state(&LanternState::sockets, "sockets", "The number of lens sockets.");
        list.state(&LanternState::lenses, "lenses", "The number of lenses that are fitted.");
        list.state(&LanternState::turns_left, "turns_left", "The number of turns that the oil will last.");
    }
};

/// One option that the player can choose now.
struct OfferedOption {
    /// The label, or an empty reference for the name of `entity`.
    Ref<TextTemplate> text{};
    /// The entity that the option stands for. Its kind is empty if there is none.
    EntityInstance entity{};
    std::vector<PricePart> price{};
    bool can_pay = true;
    /// True for the option that closes the menu and does nothing.
    bool leaves = false;

    bool operator==(const OfferedOption&) const = default;
};

/// The menu that the player must answer before they can play on. At least one option can be chosen.
struct OfferedMenu {
    Ref<Menu> menu;
    /// The entity whose trigger asks. Its kind is empty if there is none.
    EntityInstance asker;
    int amount = 0;
    std::vector<OfferedOption> options;

    bool operator==(const OfferedMenu&) const = default;
};

/// Everything that the player knows about the game. The window, the text mode and the bots get no other game state.
struct Perception {
    RunStatus status = RunStatus::playing;
    DamageCause cause;
    Ref<TextTemplate> ending;
    int turn = 0;
    int depth = 1;
    /// The region of the level. Use `place`, because a replay in format 1 does not have this.
    Ref<Region> region;
    std::vector<Ref<StartOption>> options;
    int kills = 0;
    int score = 0;
    /// True if the run is in practice mode: the debug console is allowed, and the run gets no score.
    bool practice_mode = false;

    Grid<KnownCell> map;
    /// The default floor terrain of this level. The level uses it wherever a map or a rule asks for plain floor
    /// (`.`).
    Ref<Terrain> floor;
    /// The entities that the player sees or remembers, in the order that `sort_entities` gives.
    std::vector<KnownEntity> entities;
    /// The cells out of view where the player has heard a noise since their last turn.
    std::vector<Cell> heard;
    /// The cells that announced attacks will hit. A visible cell is listed even if the attacker is not visible.
    std::vector<Cell> threatened;
    /// The highest id assigned so far, which belongs to the entity that the player discovered most recently.
    KnownEntityId newest_id = KnownEntityId::none;

    KnownEntity player;
    CreatureInfo info;
    /// The attack of the player's weapon, or else the player's own attack. If there is neither, `reach` is zero.
    Attack attack;
    bool flying = false;
    /// True if the player's cell is lit by a ray (a straight line of light), or by a lantern whose lens narrows its
    /// light to a cone.
    bool rayed = false;
    /// Progress from 0 to 100 toward the gloom, a monster that appears if the player takes too long.
    int gloom = 0;
    RisingDark dark;
    /// The turns until the next stage of the dark if the player stays lit or unlit as now, or zero if none will
    /// come.
    int dark_turns_left = 0;
    LanternState lantern;
    /// The items that the player carries. The lantern comes first if the player is holding it.
    std::vector<CarriedItem> inventory;
    int free_slots = 0;
    /// The open menu. A replay does not store it, because the log says what the player chose.
    std::optional<OfferedMenu> menu;

    bool operator==(const Perception&) const = default;

    [[nodiscard]] Place place(const Catalog& catalog) const { return catalog.place_at(depth, region); }

    /// Sorts `entities`: enemies first, then other monsters, then the rest. Each group is sorted nearest first.
    void sort_entities();
    [[nodiscard]] bool is_player_lit() const { return map[player.cell].lit(); }
    [[nodiscard]] const KnownEntity* find(KnownEntityId id) const;
    [[nodiscard]] const CarriedItem* find_in_inventory(KnownEntityId id) const;
    /// Returns the ability that the rules put on the button of this action, or null if the player does not have
    /// one.
    [[nodiscard]] const CarriedItem* ability_for(InputAction action, const Catalog& catalog) const;
    /// Returns the known creature or obstacle that occupies the cell, or null. The player is never returned.
    [[nodiscard]] const KnownEntity* blocker_at(Cell cell, const Catalog& catalog) const;
    /// Returns true if the cell is next to an unexplored cell, so that moving there may reveal more of the map.
    /// Returns false for the player's own cell.
    [[nodiscard]] bool borders_unknown(Cell cell) const;
    /// Returns a view of the terrain that the player knows. The view must not outlive this object or the catalog.
    [[nodiscard]] TerrainView terrain_view(const Catalog& catalog) const;
    /// Returns the path of a missile from the player toward a cell, assuming that nothing unknown blocks it.
    [[nodiscard]] std::vector<Cell> projectile_path_to(Cell cell, int range, const Catalog& catalog) const;
    /// Returns the path of an item that is used on a cell, as far as the player knows; the last cell is the target.
    /// A beam goes directly to the cell, because it passes glass and creatures. Any other item follows the path of
    /// a projectile.
    [[nodiscard]] std::vector<Cell> aimed_item_path(const Prototype& item, Cell cell, const Catalog& catalog) const;
    /// True if the player's weapon can hit the cell, as far as the player knows.
    [[nodiscard]] bool is_in_reach(Cell cell, const Catalog& catalog) const;

    static constexpr ecs::About about{"perception", "Everything that the player knows about the game."};
    static void fields(auto& list) {
        list.state(&Perception::status, "fate", "Whether the run is in progress, lost or won.");
        list.state(&Perception::cause, "cause", "The source of the damage that killed the player.");
        list.state(&Perception::ending, "ending", "The victory message, if it is not the default one.");
        list.state(&Perception::turn, "turn", "The number of turns that have passed.");
        list.state(&Perception::depth, "depth", "The current depth, counted from 1.");
        list.state(&Perception::region, "region", "The region of the current level.");
        list.state(&Perception::options, "options", "The options with which the run was started.");
        list.state(&Perception::kills, "kills", "The number of monsters that the player has killed.");
        list.state(&Perception::score, "score", "The score, as computed by the `score` formula of the rules.");
        list.state(&Perception::practice_mode, "rehearsal",
                   "True if the run is a rehearsal, which has the debug console and gets no score.");
        list.state(&Perception::map, "map", "The player's knowledge of each cell of the level.");
        list.state(&Perception::floor, "floor", "The default floor terrain of the level.");
        list.state(&Perception::entities, "things", "The entities that the player sees or remembers.");
        list.state(&Perception::heard, "heard", "The cells out of view where the player has just heard a noise.");
        list.state(&Perception::threatened, "threatened", "The cells that announced attacks will hit.");
        list.state(&Perception::newest_id, "newest", "The highest entity id that has been assigned.");
        list.state(&Perception::player, "you", "The player's own entity.");
        list.state(&Perception::info, "vitals", "The player's health, statuses, boons and counters.");
        list.state(&Perception::attack, "attack", "The player's current attack.");
        list.state(&Perception::flying, "flying", "True if the player is flying.");
        list.state(&Perception::rayed, "rayed", "True if a ray of light reaches the player's cell.");
        list.state(&Perception::gloom, "gloom", "The progress toward the gloom's arrival, from 0 to 100.");
        list.state(&Perception::dark, "dark", "The state of the rising dark.");
        list.state(&Perception::dark_turns_left, "dark_turns", "The turns until the next stage of the dark.");
        list.state(&Perception::lantern, "lantern", "The state of the player's lantern.");
        list.state(&Perception::inventory, "pack", "The items that the player carries.");
        list.state(&Perception::free_slots, "free_places", "The number of free slots in the pack.");
    }
};

} // namespace game

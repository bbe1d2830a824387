#pragma once

#include "game/model/catalog.hpp"
#include "game/model/command.hpp"
#include "game/model/terrain_view.hpp"

namespace game {

/// What did harm: an entity, or else the ground.
struct DamageCause {
    Ref<Prototype> entity;
    Ref<Terrain> terrain;

    bool operator==(const DamageCause&) const = default;

    static constexpr ecs::About about{"cause", "What did harm."};
    static void fields(auto& list) {
        list.state(&DamageCause::entity, "entity", "The entity, if it was one.");
        list.state(&DamageCause::terrain, "terrain", "The terrain, if it was not.");
    }
};

struct KnownCell {
    /// Nothing if it has never been seen.
    Ref<Terrain> terrain;
    bool in_view = false;
    /// Black if it is out of view, or only sensed in the dark.
    Rgb light;

    bool operator==(const KnownCell&) const = default;
    [[nodiscard]] bool lit() const { return light != Rgb{}; }

    static constexpr ecs::About about{"spot", "One cell, as the player knows it."};
    static void fields(auto& list) {
        list.state(&KnownCell::terrain, "terrain", "What it is.");
        list.state(&KnownCell::in_view, "in_view", "Whether it is seen now.");
        list.state(&KnownCell::light, "light", "The light on it.");
    }
};

struct StatusOrBoon {
    Ref<Prototype> kind;
    /// Zero if it lasts.
    int turns = 0;

    bool operator==(const StatusOrBoon&) const = default;

    static constexpr ecs::About about{"trait", "A status or a boon."};
    static void fields(auto& list) {
        list.state(&StatusOrBoon::kind, "kind", "Which.");
        list.state(&StatusOrBoon::turns, "turns", "Turns left.");
    }
};

struct AttackOdds {
    int chance = 0;
    int min_damage = 0;
    int max_damage = 0;
    bool ambush = false;

    bool operator==(const AttackOdds&) const = default;

    static constexpr ecs::About about{"odds", "What a blow would do."};
    static void fields(auto& list) {
        list.state(&AttackOdds::chance, "chance", "Percent to hit.");
        list.state(&AttackOdds::min_damage, "least", "The least harm.");
        list.state(&AttackOdds::max_damage, "most", "The most.");
        list.state(&AttackOdds::ambush, "ambush", "Whether it is one.");
    }
};

/// What is known of something with health, while it is in view.
struct CreatureInfo {
    int health = 0;
    int max_health = 0;
    /// Nothing for the player, and for what has no mind.
    std::optional<MonsterMood> mood;
    /// It has the player in line, and light or nearness enough, whether or not it has noticed them.
    bool sees_you = false;
    bool harmless = false;
    std::vector<StatusOrBoon> traits;
    /// Those that have a name.
    std::vector<CounterValue> counters;
    /// The cells that it will strike with its next action.
    std::vector<Cell> threatens;
    AttackOdds player_odds;
    AttackOdds its_odds;

    bool operator==(const CreatureInfo&) const = default;

    static constexpr ecs::About about{"vitals", "What is known of something with health."};
    static void fields(auto& list) {
        list.state(&CreatureInfo::health, "health", "Left.", {0, 9'999'999});
        list.state(&CreatureInfo::max_health, "max_health", "When whole.", {1, 9'999'999});
        list.state(&CreatureInfo::mood, "mood", "A monster's.");
        list.state(&CreatureInfo::sees_you, "sees_you", "Whether it can.");
        list.state(&CreatureInfo::harmless, "harmless", "Whether it means the player none.");
        list.state(&CreatureInfo::traits, "traits", "Statuses and boons.");
        list.state(&CreatureInfo::counters, "counts", "Counters.");
        list.state(&CreatureInfo::threatens, "threatens", "Where it will strike.");
        list.state(&CreatureInfo::player_odds, "yours", "A blow on it.");
        list.state(&CreatureInfo::its_odds, "theirs", "A blow by it.");
    }
};

/// Something on the map that is in view, or that was, and stays put.
struct KnownEntity {
    KnownId id = KnownId::none;
    Ref<Prototype> kind;
    Cell cell;
    int count = 1;
    bool in_view = false;
    bool shining = false;
    /// The player put it down, so walking over it does not pick it up.
    bool abandoned = false;
    /// It is a hazard to the player, as they are now.
    bool dangerous = false;
    std::optional<CreatureInfo> vitals{};

    bool operator==(const KnownEntity&) const = default;
    [[nodiscard]] bool is_monster() const { return vitals && vitals->mood; }
    [[nodiscard]] bool is(MonsterMood mood) const { return vitals && vitals->mood == mood; }
    [[nodiscard]] bool is_enemy() const {
        return vitals && vitals->mood && !is(MonsterMood::following) && !vitals->harmless;
    }

    static constexpr ecs::About about{"thing", "Something that the player sees or remembers."};
    static void fields(auto& list) {
        list.state(&KnownEntity::id, "id", "What the player calls it.");
        list.state(&KnownEntity::kind, "kind", "Its prototype.");
        list.state(&KnownEntity::cell, "cell", "Where it was.");
        list.state(&KnownEntity::count, "count", "How many.");
        list.state(&KnownEntity::in_view, "in_view", "Whether it is seen now.");
        list.state(&KnownEntity::shining, "shining", "Whether it was alight.");
        list.state(&KnownEntity::abandoned, "abandoned", "Whether the player put it there.");
        list.state(&KnownEntity::dangerous, "dangerous", "Whether it is a hazard to the player.");
        list.state(&KnownEntity::vitals, "vitals", "How it is, while it is in view.");
    }
};

struct CarriedItem {
    KnownId id = KnownId::none;
    Ref<Prototype> kind;
    int count = 1;
    /// Worn, wielded or in a socket.
    bool equipped = false;
    std::vector<CounterValue> counters{};
    /// Its quick slot, from 1; or zero.
    int quick_slot = 0;
    /// False if using it would be refused, as a spent charm's is.
    bool ready = true;

    bool operator==(const CarriedItem&) const = default;

    static constexpr ecs::About about{"belonging", "Something in the pack."};
    static void fields(auto& list) {
        list.state(&CarriedItem::id, "id", "What the player calls it.");
        list.state(&CarriedItem::kind, "kind", "Its prototype.");
        list.state(&CarriedItem::count, "count", "How many.");
        list.state(&CarriedItem::equipped, "equipped", "Whether it is in use.");
        list.state(&CarriedItem::counters, "counts", "Its counters.");
        list.state(&CarriedItem::quick_slot, "quick", "Its quick slot.");
        list.state(&CarriedItem::ready, "ready", "Whether it would do anything.");
    }
};

struct LanternState {
    KnownId id = KnownId::none;
    bool held = false;
    Shutter shutter = Shutter::closed;
    int oil = 0;
    int capacity = 0;
    int sockets = 0;
    int lenses = 0;
    /// How long the oil lasts at this setting, or open if it is closed.
    int turns_left = 0;

    bool operator==(const LanternState&) const = default;
    /// A class need not have one.
    [[nodiscard]] bool exists() const { return id != KnownId::none; }

    static constexpr ecs::About about{"lantern_state", "The player's lantern."};
    static void fields(auto& list) {
        list.state(&LanternState::id, "id", "What the player calls it.");
        list.state(&LanternState::held, "held", "Whether it is in hand.");
        list.state(&LanternState::shutter, "shutter", "Its setting.");
        list.state(&LanternState::oil, "oil", "Oil in it.");
        list.state(&LanternState::capacity, "capacity", "The most.");
        list.state(&LanternState::sockets, "sockets", "For lenses.");
        list.state(&LanternState::lenses, "lenses", "In them.");
        list.state(&LanternState::turns_left, "turns_left", "How long the oil lasts.");
    }
};

/// All that the player knows. The window, the text mode and the bots have nothing else.
struct Perception {
    RunStatus status = RunStatus::playing;
    DamageCause cause;
    Ref<TextTemplate> ending;
    int turn = 0;
    int depth = 1;
    int kills = 0;
    int score = 0;
    /// The console may be used, and the run is not scored.
    bool practice_mode = false;

    Grid<KnownCell> map;
    /// What the rules' `.` stands for on this level.
    Ref<Terrain> floor;
    /// Monsters first, nearest first.
    std::vector<KnownEntity> entities;
    /// Where something out of view was heard since the player's last turn.
    std::vector<Cell> heard;
    /// Where an announced attack will fall, even if what makes it is not seen.
    std::vector<Cell> threatened;
    /// The id of the last thing to have been perceived for the first time.
    KnownId newest_id = KnownId::none;

    KnownEntity player;
    CreatureInfo vitals;
    /// Theirs, or their weapon's. With neither, its reach is zero.
    Attack attack;
    bool flying = false;
    /// A ray falls on them.
    bool rayed = false;
    /// From 0 to 100, when it comes.
    int gloom = 0;
    LanternState lantern;
    /// The lantern first, if it is held.
    std::vector<CarriedItem> inventory;
    int free_slots = 0;
    /// While there are any, one must be chosen.
    std::vector<Ref<Prototype>> offered_boons;

    bool operator==(const Perception&) const = default;

    /// Monsters first, nearest first.
    void sort_entities();
    [[nodiscard]] bool is_player_lit() const { return map[player.cell].lit(); }
    [[nodiscard]] const KnownEntity* find(KnownId id) const;
    [[nodiscard]] const CarriedItem* find_in_inventory(KnownId id) const;
    /// The creature or obstacle that is known to fill a cell, other than the player.
    [[nodiscard]] const KnownEntity* blocker_at(Cell cell, const Catalog& catalog) const;
    /// Whether a step to this cell, from elsewhere, might show more of the map.
    [[nodiscard]] bool borders_unknown(Cell cell) const;
    /// It lasts as long as both this and the catalog do.
    [[nodiscard]] TerrainView terrain_view(const Catalog& catalog) const;
    /// Where a missile would go, if nothing unknown is in the way.
    [[nodiscard]] std::vector<Cell> projectile_path_to(Cell cell, int range, const Catalog& catalog) const;

    static constexpr ecs::About about{"perception", "All that the player knows."};
    static void fields(auto& list) {
        list.state(&Perception::status, "fate", "Whether it is over.");
        list.state(&Perception::cause, "cause", "What ended it.");
        list.state(&Perception::ending, "ending", "What is said of a win, if not the usual.");
        list.state(&Perception::turn, "turn", "Turns passed.");
        list.state(&Perception::depth, "depth", "From 1.");
        list.state(&Perception::kills, "kills", "Monsters killed.");
        list.state(&Perception::score, "score", "As the rules count it.");
        list.state(&Perception::practice_mode, "rehearsal", "Whether it is one.");
        list.state(&Perception::map, "map", "Each cell.");
        list.state(&Perception::floor, "floor", "Its usual ground.");
        list.state(&Perception::entities, "things", "What is on it.");
        list.state(&Perception::heard, "heard", "Where sounds came from.");
        list.state(&Perception::threatened, "threatened", "Where blows will fall.");
        list.state(&Perception::newest_id, "newest", "The last id given.");
        list.state(&Perception::player, "you", "The player.");
        list.state(&Perception::vitals, "vitals", "How they are.");
        list.state(&Perception::attack, "attack", "How they strike.");
        list.state(&Perception::flying, "flying", "Whether they are.");
        list.state(&Perception::rayed, "rayed", "Whether they stand in a ray.");
        list.state(&Perception::gloom, "gloom", "How near it is.");
        list.state(&Perception::lantern, "lantern", "Their lantern.");
        list.state(&Perception::inventory, "pack", "What they carry.");
        list.state(&Perception::free_slots, "free_places", "In the pack.");
        list.state(&Perception::offered_boons, "offer", "Boons to choose from.");
    }
};

} // namespace game

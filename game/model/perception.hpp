#pragma once

#include "game/model/catalog.hpp"
#include "game/model/command.hpp"
#include "game/model/flight.hpp"

namespace game {

enum class Fate { playing, died, won };
constexpr auto names(Fate /*tag*/) {
    return std::array{"playing", "died", "won"};
}

/// What did harm: an entity, or else the ground.
struct Cause {
    Ref<Prototype> entity;
    Ref<Terrain> terrain;

    bool operator==(const Cause&) const = default;

    static constexpr ecs::About about{"cause", "What did harm."};
    static void fields(auto& list) {
        list.state(&Cause::entity, "entity", "The entity, if it was one.");
        list.state(&Cause::terrain, "terrain", "The terrain, if it was not.");
    }
};

/// One cell, as the player knows it.
struct Spot {
    /// Nothing if it has never been seen.
    Ref<Terrain> terrain;
    bool in_view = false;
    /// Black if it is out of view, or only sensed in the dark.
    Rgb light;

    bool operator==(const Spot&) const = default;
    [[nodiscard]] bool lit() const { return light != Rgb{}; }
};

/// A status or a boon.
struct Trait {
    Ref<Prototype> kind;
    /// Zero if it lasts.
    int turns = 0;

    bool operator==(const Trait&) const = default;
};

/// What a blow would do.
struct Odds {
    int chance = 0;
    int least = 0;
    int most = 0;
    bool ambush = false;

    bool operator==(const Odds&) const = default;
};

/// What is known of something with health, while it is in view.
struct Vitals {
    int health = 0;
    int max_health = 0;
    /// Nothing for the player, and for what has no mind.
    std::optional<Mood> mood;
    std::vector<Trait> traits;
    /// The cells that it will strike with its next action.
    std::vector<Cell> threatens;
    Odds yours;
    Odds theirs;

    bool operator==(const Vitals&) const = default;
};

/// Something on the map that is in view, or that was, and stays put.
struct Thing {
    ThingId id = ThingId::none;
    Ref<Prototype> kind;
    Cell cell;
    int count = 1;
    bool in_view = false;
    bool shining = false;
    /// The player put it down, so walking over it does not pick it up.
    bool abandoned = false;
    std::optional<Vitals> vitals{};

    bool operator==(const Thing&) const = default;
    [[nodiscard]] bool is_monster() const { return vitals && vitals->mood; }

    static constexpr ecs::About about{"thing", "Something that the player remembers."};
    static void fields(auto& list) {
        list.state(&Thing::id, "id", "What the player calls it.");
        list.state(&Thing::kind, "kind", "Its prototype.");
        list.state(&Thing::cell, "cell", "Where it was.");
        list.state(&Thing::count, "count", "How many.");
        list.state(&Thing::shining, "shining", "Whether it was alight.");
        list.state(&Thing::abandoned, "abandoned", "Whether the player put it there.");
    }
};

struct Belonging {
    ThingId id = ThingId::none;
    Ref<Prototype> kind;
    int count = 1;
    /// Worn, wielded or in a socket.
    bool equipped = false;

    bool operator==(const Belonging&) const = default;
};

struct LanternState {
    ThingId id = ThingId::none;
    bool held = false;
    Shutter shutter = Shutter::closed;
    int fuel = 0;
    int capacity = 0;
    int sockets = 0;
    int lenses = 0;
    /// How long the oil lasts at this setting, or open if it is closed.
    int turns_left = 0;

    bool operator==(const LanternState&) const = default;
};

/// All that the player knows. The window, the text mode and the bots have nothing else.
struct Perception {
    Fate fate = Fate::playing;
    Cause cause;
    int turn = 0;
    int depth = 1;
    int kills = 0;

    Grid<Spot> map;
    /// Monsters first, nearest first.
    std::vector<Thing> things;
    /// Where something out of view was heard since the player's last turn.
    std::vector<Cell> heard;
    /// The id of the last thing to have been perceived for the first time.
    ThingId newest = ThingId::none;

    Thing you;
    Vitals vitals;
    int reach = 1;
    /// From 0 to 100, when it comes.
    int gloom = 0;
    LanternState lantern;
    /// The lantern first, if it is held.
    std::vector<Belonging> pack;
    int free_places = 0;
    /// While there are any, one must be chosen.
    std::vector<Ref<Prototype>> offer;

    bool operator==(const Perception&) const = default;

    [[nodiscard]] bool you_are_lit() const { return map[you.cell].lit(); }
    [[nodiscard]] const Thing* find(ThingId id) const;
    [[nodiscard]] const Belonging* find_in_pack(ThingId id) const;
    /// The creature or obstacle that is known to fill a cell, other than the player.
    [[nodiscard]] const Thing* blocker_at(Cell cell, const Catalog& catalog) const;
    /// Where a missile would go, if nothing unknown is in the way.
    [[nodiscard]] std::vector<Cell> flight_to(Cell cell, int range, const Catalog& catalog) const;
};

} // namespace game

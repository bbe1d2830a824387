#pragma once

#include "game/model/cell.hpp"
#include "game/model/table.hpp"

#include <optional>
#include <variant>

namespace game {

struct Prototype;

/// What the player calls a thing. Things are numbered as they are first perceived, so a number
/// tells nothing of what has not been.
enum class ThingId : int { none };

namespace command {

struct Move {
    Cell direction;

    static constexpr ecs::About about{
        "move", "To a neighbouring cell; strikes what stands there, or works it if it is a fixture."};
    static void fields(auto& list) { list.state(&Move::direction, "direction", "Which way."); }
};

struct Attack {
    Cell cell;

    static constexpr ecs::About about{"attack", "Strikes at a cell within the weapon's reach."};
    static void fields(auto& list) { list.state(&Attack::cell, "cell", "Where."); }
};

struct Wait {
    static constexpr ecs::About about{"wait", "Lets a turn pass."};
};

struct Get {
    static constexpr ecs::About about{"get", "Picks up what lies underfoot, or else works the fixture there."};
};

struct Descend {
    static constexpr ecs::About about{"descend", "Takes the stairs."};
};

struct Shutter {
    static constexpr ecs::About about{"shutter", "Opens a closed lantern and closes an open one, in no time."};
};

struct Flare {
    static constexpr ecs::About about{"flare", "Flares the lantern or calms it, in no time."};
};

struct Use {
    ThingId item = ThingId::none;
    std::optional<Cell> cell{};

    static constexpr ecs::About about{"use", "Drinks, lights, puts on, takes off: whatever the item is for."};
    static void fields(auto& list) {
        list.state(&Use::item, "item", "What.");
        list.state(&Use::cell, "cell", "Where, for an item that has a range.");
    }
};

struct Burn {
    ThingId item = ThingId::none;

    static constexpr ecs::About about{"burn", "Burns an item in the lantern."};
    static void fields(auto& list) { list.state(&Burn::item, "item", "What."); }
};

struct Assign {
    static constexpr int slots = 4;

    ThingId item = ThingId::none;
    int slot = 1;

    static constexpr ecs::About about{"assign", "Puts an item in a quick slot, in no time."};
    static void fields(auto& list) {
        list.state(&Assign::item, "item", "What.");
        list.state(&Assign::slot, "slot", "Which, from 1.");
    }
};

struct Drop {
    ThingId item = ThingId::none;

    static constexpr ecs::About about{"drop", "Sets an item down."};
    static void fields(auto& list) { list.state(&Drop::item, "item", "What."); }
};

struct Throw {
    ThingId item = ThingId::none;
    Cell cell;

    static constexpr ecs::About about{"throw", "Throws one of an item."};
    static void fields(auto& list) {
        list.state(&Throw::item, "item", "What.");
        list.state(&Throw::cell, "cell", "Where.");
    }
};

struct Choose {
    int boon = 0;

    static constexpr ecs::About about{"choose", "Takes one of the boons on offer."};
    static void fields(auto& list) { list.state(&Choose::boon, "boon", "Which, from 0."); }
};

struct Rehearse {
    static constexpr ecs::About about{"rehearse", "Makes the run a rehearsal, for good."};
};

// The console's, which are refused unless the run is a rehearsal. They take no time.

struct Conjure {
    Ref<Prototype> kind;

    static constexpr ecs::About about{"conjure", "Makes an entity."};
    static void fields(auto& list) { list.state(&Conjure::kind, "kind", "What."); }
};

struct Reveal {
    static constexpr ecs::About about{"reveal", "Shows the level."};
};

struct Warp {
    int depth = 1;

    static constexpr ecs::About about{"warp", "Goes to a depth."};
    static void fields(auto& list) { list.state(&Warp::depth, "depth", "Which."); }
};

} // namespace command

/// All that can be asked of the rules. Prompts, targeting and travel come before it.
using Command =
    std::variant<command::Move, command::Attack, command::Wait, command::Get, command::Descend, command::Shutter,
                 command::Flare, command::Use, command::Drop, command::Throw, command::Choose, command::Rehearse,
                 command::Conjure, command::Reveal, command::Warp, command::Burn, command::Assign>;

/// Why a command was not carried out. A refused command changes nothing.
enum class Refusal {
    run_over,
    choose_first,
    no_such_boon,
    blocked,
    out_of_reach,
    nothing_here,
    pack_full,
    no_stairs,
    lantern_left,
    no_lantern,
    no_oil,
    lantern_full,
    beacon_cost,
    beacon_lit,
    no_such_item,
    no_use,
    no_socket,
    no_room,
    no_target,
    no_effect,
    no_console,
    no_depth,
    sealed,
    locked,
    no_burn,
    no_slot
};

constexpr auto names(Refusal /*tag*/) {
    return std::array{"run_over",    "choose_first", "no_such_boon", "blocked",    "out_of_reach", "nothing_here",
                      "pack_full",   "no_stairs",    "lantern_left", "no_lantern", "no_oil",       "lantern_full",
                      "beacon_cost", "beacon_lit",   "no_such_item", "no_use",     "no_socket",    "no_room",
                      "no_target",   "no_effect",    "no_console",   "no_depth",   "sealed",       "locked",
                      "no_burn",     "no_slot"};
}

} // namespace game

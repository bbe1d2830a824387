#pragma once

#include "game/model/cell.hpp"

#include <variant>

namespace game {

/// What the player calls a thing. Things are numbered as they are first perceived, so a number
/// tells nothing of what has not been.
enum class ThingId : int { none };

namespace command {

/// To a neighbouring cell; strikes what stands there, or works it if it is a fixture.
struct Move {
    Cell direction;
};
/// Strikes at a cell within the weapon's reach.
struct Attack {
    Cell cell;
};
struct Wait {};
/// Picks up what lies underfoot, or else works the fixture there.
struct Get {};
struct Descend {};
/// Opens a closed lantern and closes an open one. Like `Flare`, it takes no turn.
struct Shutter {};
struct Flare {};
/// Drinks, lights, puts on, takes off: whatever the item is for.
struct Use {
    ThingId item;
};
struct Drop {
    ThingId item;
};
struct Throw {
    ThingId item;
    Cell cell;
};
/// One of the boons on offer, from 0.
struct Choose {
    int boon;
};

} // namespace command

/// All that can be asked of the rules. Prompts, targeting and travel come before it.
using Command =
    std::variant<command::Move, command::Attack, command::Wait, command::Get, command::Descend, command::Shutter,
                 command::Flare, command::Use, command::Drop, command::Throw, command::Choose>;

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
    no_room
};

constexpr auto names(Refusal /*tag*/) {
    return std::array{"run_over",    "choose_first", "no_such_boon", "blocked",    "out_of_reach", "nothing_here",
                      "pack_full",   "no_stairs",    "lantern_left", "no_lantern", "no_oil",       "lantern_full",
                      "beacon_cost", "beacon_lit",   "no_such_item", "no_use",     "no_socket",    "no_room"};
}

} // namespace game

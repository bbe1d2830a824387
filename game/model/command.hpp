#pragma once

#include "game/model/cell.hpp"
#include "game/model/definition_table.hpp"

#include <optional>
#include <variant>

namespace game {

struct Prototype;

/// What the player calls a thing. Things are numbered as they are first perceived, so a number
/// tells nothing of what has not been.
enum class KnownId : int { none };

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

struct PickUp {
    static constexpr ecs::About about{"get", "Picks up what lies underfoot, or else works the fixture there."};
};

struct Descend {
    static constexpr ecs::About about{"descend", "Takes the stairs."};
};

struct ToggleShutter {
    static constexpr ecs::About about{"shutter", "Opens a closed lantern and closes an open one, in no time."};
};

struct ToggleFlare {
    static constexpr ecs::About about{"flare", "Flares the lantern or calms it, in no time."};
};

struct UseItem {
    KnownId item = KnownId::none;
    std::optional<Cell> cell{};

    static constexpr ecs::About about{"use", "Drinks, lights, puts on, takes off: whatever the item is for."};
    static void fields(auto& list) {
        list.state(&UseItem::item, "item", "What.");
        list.state(&UseItem::cell, "cell", "Where, for an item that has a range.");
    }
};

struct BurnItem {
    KnownId item = KnownId::none;

    static constexpr ecs::About about{"burn", "Burns an item in the lantern."};
    static void fields(auto& list) { list.state(&BurnItem::item, "item", "What."); }
};

struct AssignQuickSlot {
    static constexpr int slots = 4;

    KnownId item = KnownId::none;
    int slot = 1;

    static constexpr ecs::About about{"assign", "Puts an item in a quick slot, in no time."};
    static void fields(auto& list) {
        list.state(&AssignQuickSlot::item, "item", "What.");
        list.state(&AssignQuickSlot::slot, "slot", "Which, from 1.");
    }
};

struct DropItem {
    KnownId item = KnownId::none;

    static constexpr ecs::About about{"drop", "Sets an item down."};
    static void fields(auto& list) { list.state(&DropItem::item, "item", "What."); }
};

struct ThrowItem {
    KnownId item = KnownId::none;
    Cell cell;

    static constexpr ecs::About about{"throw", "Throws one of an item."};
    static void fields(auto& list) {
        list.state(&ThrowItem::item, "item", "What.");
        list.state(&ThrowItem::cell, "cell", "Where.");
    }
};

struct ChooseBoon {
    int boon = 0;

    static constexpr ecs::About about{"choose", "Takes one of the boons on offer."};
    static void fields(auto& list) { list.state(&ChooseBoon::boon, "boon", "Which, from 0."); }
};

struct EnterPracticeMode {
    static constexpr ecs::About about{"rehearse", "Makes the run a rehearsal, for good."};
};

// The console's, which are refused unless the run is a rehearsal. They take no time.

struct DebugSpawn {
    Ref<Prototype> kind;

    static constexpr ecs::About about{"conjure", "Makes an entity."};
    static void fields(auto& list) { list.state(&DebugSpawn::kind, "kind", "What."); }
};

struct DebugRevealMap {
    static constexpr ecs::About about{"reveal", "Shows the level."};
};

struct DebugGoToDepth {
    int depth = 1;

    static constexpr ecs::About about{"warp", "Goes to a depth."};
    static void fields(auto& list) { list.state(&DebugGoToDepth::depth, "depth", "Which."); }
};

} // namespace command

/// All that can be asked of the rules. Prompts, targeting and travel come before it.
using Command =
    std::variant<command::Move, command::Attack, command::Wait, command::PickUp, command::Descend,
                 command::ToggleShutter, command::ToggleFlare, command::UseItem, command::DropItem,
                 command::ThrowItem, command::ChooseBoon, command::EnterPracticeMode, command::DebugSpawn,
                 command::DebugRevealMap, command::DebugGoToDepth, command::BurnItem, command::AssignQuickSlot>;

/// Why a command was not carried out. A refused command changes nothing.
enum class RefusalReason {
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

constexpr auto names(RefusalReason /*tag*/) {
    return std::array{"run_over",    "choose_first", "no_such_boon", "blocked",    "out_of_reach", "nothing_here",
                      "pack_full",   "no_stairs",    "lantern_left", "no_lantern", "no_oil",       "lantern_full",
                      "beacon_cost", "beacon_lit",   "no_such_item", "no_use",     "no_socket",    "no_room",
                      "no_target",   "no_effect",    "no_console",   "no_depth",   "sealed",       "locked",
                      "no_burn",     "no_slot"};
}

} // namespace game

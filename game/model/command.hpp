#pragma once

#include "game/model/cell.hpp"
#include "game/model/definition_table.hpp"
#include "game/model/enum_names.hpp"

#include <optional>
#include <string>
#include <variant>

namespace game {

struct CounterDefinition;
struct Prototype;
struct Region;

/// The id by which commands and user interfaces refer to an entity. Ids are assigned in the order in which the
/// player first perceives the entities, so an id reveals nothing about undiscovered entities.
enum class KnownEntityId : int { none };

namespace command {

struct Move {
    Cell direction;

    static constexpr ecs::About about{"move",
                                      "Moves the player to a neighbouring cell. If the cell has an enemy, the "
                                      "player attacks it; if it has a fixture, the player activates it."};
    static void fields(auto& list) { list.state(&Move::direction, "direction", "The direction of the move."); }
};

struct Attack {
    Cell cell;

    static constexpr ecs::About about{"attack", "Attacks a cell within the reach of the player's weapon."};
    static void fields(auto& list) { list.state(&Attack::cell, "cell", "The cell to attack."); }
};

struct Wait {
    static constexpr ecs::About about{"wait", "Passes one turn."};
};

struct PickUp {
    static constexpr ecs::About about{
        "get", "Picks up the items in the player's cell. If there are none, activates the fixture there."};
};

struct Descend {
    static constexpr ecs::About about{"descend", "Takes the stairs to the next depth."};
};

struct ToggleShutter {
    static constexpr ecs::About about{"shutter", "Opens or closes the lantern's shutter. This takes no game time."};
};

struct ToggleFlare {
    static constexpr ecs::About about{
        "flare", "Flares the lantern, or returns a flared lantern to the open setting. This takes no game time."};
};

struct UseItem {
    KnownEntityId item = KnownEntityId::none;
    std::optional<Cell> cell{};

    static constexpr ecs::About about{
        "use", "Uses an item in the way that suits it, such as drinking, lighting, equipping or unequipping it."};
    static void fields(auto& list) {
        list.state(&UseItem::item, "item", "The item to use.");
        list.state(&UseItem::cell, "cell", "The target cell, for an item that has a `range`.");
    }
};

struct BurnItem {
    KnownEntityId item = KnownEntityId::none;

    static constexpr ecs::About about{"burn", "Burns an item in the lantern."};
    static void fields(auto& list) { list.state(&BurnItem::item, "item", "The item to burn."); }
};

struct AssignQuickSlot {
    static constexpr int slots = 4;

    KnownEntityId item = KnownEntityId::none;
    int slot = 1;

    static constexpr ecs::About about{"assign", "Assigns an item to a quick slot. This takes no game time."};
    static void fields(auto& list) {
        list.state(&AssignQuickSlot::item, "item", "The item to assign.");
        list.state(&AssignQuickSlot::slot, "slot", "The number of the quick slot, counted from 1.");
    }
};

struct DropItem {
    KnownEntityId item = KnownEntityId::none;

    static constexpr ecs::About about{"drop", "Drops an item in the player's cell."};
    static void fields(auto& list) { list.state(&DropItem::item, "item", "The item to drop."); }
};

struct ThrowItem {
    KnownEntityId item = KnownEntityId::none;
    Cell cell;

    static constexpr ecs::About about{"throw", "Throws an item. Only one item of a stack is thrown."};
    static void fields(auto& list) {
        list.state(&ThrowItem::item, "item", "The item to throw.");
        list.state(&ThrowItem::cell, "cell", "The target cell.");
    }
};

struct ChooseOption {
    int option = 0;

    static constexpr ecs::About about{"choose", "Chooses one option of the open menu."};
    static void fields(auto& list) {
        list.state(&ChooseOption::option, "boon",
                   "The index of the option among those that are offered, counted from 0.");
    }
};

struct EnterPracticeMode {
    static constexpr ecs::About about{
        "rehearse",
        "Makes the run a rehearsal, which has the debug console and gets no score. This cannot be undone."};
};

// Commands of the debug console. They take no game time, and are refused unless the run is in practice mode.

struct DebugSpawn {
    Ref<Prototype> kind;

    static constexpr ecs::About about{
        "conjure", "Creates an entity near the player, or gives the player an item, status or boon."};
    static void fields(auto& list) {
        list.state(&DebugSpawn::kind, "kind", "The definition of the entity to create.");
    }
};

struct DebugRevealMap {
    static constexpr ecs::About about{"reveal", "Reveals the map of the level."};
};

struct DebugGoToDepth {
    int depth = 1;
    /// A side region to go to, or an empty reference for the main line.
    Ref<Region> region{};

    static constexpr ecs::About about{"warp", "Moves the player to another depth."};
    static void fields(auto& list) {
        list.state(&DebugGoToDepth::depth, "depth", "The depth to go to.");
        list.state(&DebugGoToDepth::region, "region", "The side region to go to, if any.");
    }
};

struct DebugSetCounter {
    Ref<CounterDefinition> counter;
    int value = 0;
    std::string on{};

    static constexpr ecs::About about{"set", "Sets a counter."};
    static void fields(auto& list) {
        list.state(&DebugSetCounter::counter, "counter", "The counter to set.");
        list.state(&DebugSetCounter::value, "value", "The new value.");
        list.state(&DebugSetCounter::on, "on",
                   "The tag or name of the nearest entity to change. If empty, the player is changed.");
    }
};

struct DebugTrace {
    bool on = true;
    std::string filter{};

    static constexpr ecs::About about{
        "trace", "Turns the trace of triggers on or off. The trace says why each trigger did or did not run."};
    static void fields(auto& list) {
        list.state(&DebugTrace::on, "on", "True to turn the trace on.");
        list.state(&DebugTrace::filter, "filter",
                   "If not empty, only the triggers of a mod with this id, or of an entity with this tag or name, "
                   "are traced.");
    }
};

} // namespace command

/// One action of the player, and the only kind of input that the rules accept. Prompts, targeting and automatic
/// travel happen outside the rules, and produce commands.
using Command =
    std::variant<command::Move, command::Attack, command::Wait, command::PickUp, command::Descend,
                 command::ToggleShutter, command::ToggleFlare, command::UseItem, command::DropItem,
                 command::ThrowItem, command::ChooseOption, command::EnterPracticeMode, command::DebugSpawn,
                 command::DebugRevealMap, command::DebugGoToDepth, command::BurnItem, command::AssignQuickSlot,
                 command::DebugSetCounter, command::DebugTrace>;

/// The reason why the rules refused a command. A refused command does not change the game state.
enum class CommandRefusalReason {
    run_over,
    choose_first,

    /// No open menu has the chosen option. Mods patch the message by this name.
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
    no_slot,
    cannot_pay,
    stuck,
    ability,
    no_such_entity,
    leads_nowhere
};

constexpr auto names(CommandRefusalReason tag) {
    return enumerator_names(tag);
}

} // namespace game

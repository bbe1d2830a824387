#pragma once

#include "ecs/describe.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace game {

/// What a key or a button asks for. The first eight are in the order of `compass`.
enum class Action {
    up,
    up_right,
    right,
    down_right,
    down,
    down_left,
    left,
    up_left,
    wait,
    rest,
    explore,
    fight,
    descend,
    get,
    shutter,
    flare,
    set_down,
    hurl,
    drop,
    pack,
    look,
    help,
    confirm,
    back,
    zoom_in,
    zoom_out,
    inspector,
    console
};

constexpr auto names(Action /*tag*/) {
    return std::array{"north",      "north_east", "east",     "south_east", "south",    "south_west", "west",
                      "north_west", "wait",       "rest",     "explore",    "fight",    "descend",    "get",
                      "shutter",    "flare",      "set_down", "throw",      "drop",     "pack",       "look",
                      "help",       "confirm",    "back",     "zoom_in",    "zoom_out", "inspector",  "console"};
}

struct Keys {
    std::map<Action, std::vector<std::string>> bindings;

    static constexpr ecs::About about{"keys", "The default keys. The last one loaded is used."};
    static void fields(auto& list) {
        list.required(&Keys::bindings, "bindings",
                      "For each action, typed characters (`\"?\"`) or SDL's names of keys (`\"Keypad 8\"`).");
    }
};

} // namespace game

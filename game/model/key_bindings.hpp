#pragma once

#include "ecs/describe.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace game {

/// What a key or a button asks for. The first eight are in the order of `compass`.
enum class InputAction {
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
    throw_,
    drop,
    pack,
    look,
    help,
    confirm,
    back,
    zoom_in,
    zoom_out,
    inspector,
    console,
    strike,
    burn,
    map,
    log,
    codex,
    quick_1,
    quick_2,
    quick_3,
    quick_4,
    more,
    options,
    glyphs,
    full_screen
};

constexpr auto names(InputAction /*tag*/) {
    return std::array{"north",      "north_east", "east",     "south_east", "south",    "south_west", "west",
                      "north_west", "wait",       "rest",     "explore",    "fight",    "descend",    "get",
                      "shutter",    "flare",      "set_down", "throw",      "drop",     "pack",       "look",
                      "help",       "confirm",    "back",     "zoom_in",    "zoom_out", "inspector",  "console",
                      "strike",     "burn",       "map",      "log",        "codex",    "quick_1",    "quick_2",
                      "quick_3",    "quick_4",    "more",     "options",    "glyphs",   "full_screen"};
}

/// What SDL calls the keys that type no character, but for `F1` to `F24` and `Keypad 0` to `Keypad 9`.
inline constexpr auto named_keys = std::to_array<std::string_view>(
    {"Up",        "Down",     "Left",     "Right",       "Home",       "End",  "PageUp",
     "PageDown",  "Insert",   "Delete",   "Return",      "Escape",     "Tab",  "Space",
     "Backspace", "CapsLock", "Pause",    "PrintScreen", "ScrollLock", "Menu", "Keypad Enter",
     "Keypad +",  "Keypad -", "Keypad *", "Keypad /",    "Keypad ."});

/// A controller's buttons, by where they are on an Xbox pad; and the four ways of its right stick. The left stick
/// and the cross always move.
inline constexpr auto pad_buttons = std::to_array<std::string_view>(
    {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "Select", "Start", "RUp", "RRight", "RDown", "RLeft"});

enum class InputDevice { keyboard, pad };

/// For each action, the names of the keys or buttons that ask for it.
using KeyBindings = std::map<InputAction, std::vector<std::string>>;

struct DefaultKeys {
    KeyBindings keyboard;
    KeyBindings pad;

    static constexpr ecs::About about{"keys", "The default keys. The last one loaded is used."};
    static void fields(auto& list) {
        list.required(&DefaultKeys::keyboard, "keyboard",
                      "For each action, typed characters (`\"?\"`) or SDL's names of keys (`\"Keypad 8\"`).");
        list.field(&DefaultKeys::pad, "pad",
                   "For each action, a controller's buttons: A, B, X, Y, LB, RB, LT, RT, LS, RS, Select, Start, "
                   "and RUp, RRight, RDown and RLeft for the right stick.");
    }
};

} // namespace game

#pragma once

#include "ecs/describe.hpp"
#include "game/model/enum_names.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace game {

/// The actions that can be bound to a key or a gamepad button. The first eight are the movement directions, in the
/// same order as `compass_directions`.
enum class InputAction {
    north,
    north_east,
    east,
    south_east,
    south,
    south_west,
    west,
    north_west,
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
    full_screen,
    focus,
    leave_light,
    character
};

constexpr auto names(InputAction tag) {
    return enumerator_names(tag);
}

/// SDL's names for the keys that are bound by name and not by a typed character. `F1` to `F24` and `Keypad 0` to
/// `Keypad 9` are also valid names, but are not listed here.
inline constexpr auto named_keys = std::to_array<std::string_view>(
    {"Up",        "Down",     "Left",     "Right",       "Home",       "End",  "PageUp",
     "PageDown",  "Insert",   "Delete",   "Return",      "Escape",     "Tab",  "Space",
     "Backspace", "CapsLock", "Pause",    "PrintScreen", "ScrollLock", "Menu", "Keypad Enter",
     "Keypad +",  "Keypad -", "Keypad *", "Keypad /",    "Keypad ."});

/// The names of the gamepad buttons, by their position on an Xbox controller, and of the four directions of the
/// right stick. The left stick and the D-pad are always used for movement, and cannot be rebound.
inline constexpr auto pad_buttons = std::to_array<std::string_view>(
    {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "Select", "Start", "RUp", "RRight", "RDown", "RLeft"});

/// The mouse counts as the keyboard. A touch screen has no bindings: it has buttons on the screen.
enum class InputDevice { keyboard, pad, touch };

/// Maps each input action to the names of the keys or buttons that are bound to it.
using KeyBindings = std::map<InputAction, std::vector<std::string>>;

/// The default bindings for the keyboard and the gamepad. Its mod key is `keys`.
struct DefaultKeys {
    KeyBindings keyboard;
    KeyBindings pad;

    static constexpr ecs::About about{
        "keys", "The default key bindings. If there are several definitions, the last one loaded is used."};
    static void fields(auto& list) {
        list.required(&DefaultKeys::keyboard, "keyboard",
                      "The keys for each action. A key is a typed character, such as `\"?\"`, or an SDL key name, "
                      "such as `\"Keypad 8\"`.");
        list.field(&DefaultKeys::pad, "pad",
                   "The controller buttons for each action. The buttons are A, B, X, Y, LB, RB, LT, RT, LS, RS, "
                   "Select and Start. The directions of the right stick are RUp, RRight, RDown and RLeft.");
    }
};

} // namespace game

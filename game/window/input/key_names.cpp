#include "game/window/input/key_names.hpp"

#include "game/content/unicode.hpp"
#include "game/model/key_bindings.hpp"

#include <SDL.h>

#include <algorithm>

namespace game::window {
namespace {

bool is_held(const SDL_Keysym& key, int modifiers) {
    return (key.mod & modifiers) != 0;
}

bool is_on_numpad(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD;
}

bool is_in_digit_row(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
}

/// Returns the character that the key at this physical position types on a US keyboard. For a key that types no
/// character, returns SDL's name for the key.
std::string us_layout_name(const SDL_Keysym& key) {
    constexpr std::string_view plain = "1234567890-=[]\\;'`,./";
    constexpr std::string_view with_shift = "!@#$%^&*()_+{}|:\"~<>?";
    const bool shifted = is_held(key, KMOD_SHIFT);
    std::string name = SDL_GetScancodeName(key.scancode);
    if (name.size() == 1) {
        const std::size_t symbol = plain.find(name[0]);
        name[0] = symbol != std::string_view::npos ? (shifted ? with_shift : plain)[symbol]
                  : shifted                        ? name[0]
                                                   : content::to_lower(name[0]);
    }
    return name;
}

/// Returns the character that the key types in the current keyboard layout, or an empty string if SDL's keycode
/// does not give it. Keycodes ignore Shift, so while Shift is held this works only for the letters a to z.
std::string layout_character(const SDL_Keysym& key) {
    const bool shifted = is_held(key, KMOD_SHIFT);
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return content::encode_utf8(static_cast<char32_t>(shifted ? key.sym - 'a' + 'A' : key.sym));
    }
    return key.sym > SDLK_SPACE && key.sym < SDLK_DELETE && !shifted
               ? content::encode_utf8(static_cast<char32_t>(key.sym))
               : "";
}

bool is_bindable_name(const std::string& name) {
    const SDL_Scancode named = SDL_GetScancodeFromName(name.c_str());
    return std::ranges::count(named_keys, name) > 0 || (named >= SDL_SCANCODE_F1 && named <= SDL_SCANCODE_F12) ||
           (named >= SDL_SCANCODE_F13 && named <= SDL_SCANCODE_F24);
}

/// Returns the name of a key that typed no character, or an empty string if the key cannot be bound.
std::string name_without_text(const SDL_Keysym& key) {
    const bool has_keycode = key.sym != SDLK_UNKNOWN;
    if (std::string name = has_keycode ? SDL_GetKeyName(key.sym) : us_layout_name(key); is_bindable_name(name)) {
        return name;
    }
    if (std::string character = layout_character(key); !character.empty()) {
        return character;
    }
    // Fall back to the name that this physical key has on a US keyboard, unless it is a dead key (an accent key
    // that waits for the next letter). While text input is on, a key that types nothing is a dead key.
    const std::string position = us_layout_name(key);
    return position.size() == 1 && (!has_keycode || SDL_IsTextInputActive() == SDL_FALSE) ? position : "";
}

} // namespace

bool is_desktop_shortcut(const SDL_Keysym& key, std::string_view typed) {
    if (!is_held(key, KMOD_RALT) || is_held(key, KMOD_LALT | KMOD_GUI)) {
        return is_held(key, KMOD_CTRL | KMOD_LALT | KMOD_GUI);
    }
    // The right Alt key may be AltGr, which types extra characters: SDL reports both as right Alt (on Windows,
    // AltGr also adds Ctrl). Treat the key press as an Alt shortcut if it typed nothing, or typed the key's usual
    // character.
    return typed.empty() || is_on_numpad(key) ||
           content::decode_utf8(content::to_lower(typed)).front() == static_cast<char32_t>(key.sym) ||
           (is_held(key, KMOD_SHIFT) && typed == us_layout_name(key));
}

std::vector<std::string> candidate_key_names(const SDL_Keysym& key, std::string_view typed) {
    if (is_desktop_shortcut(key, typed)) {
        return {};
    }
    // Identify the numpad keys and F13 to F24 by their physical position, and not by what they type. NumLock
    // changes what the numpad types, and X11 layouts turn F13 to F24 into multimedia keys.
    const std::string position = us_layout_name(key);
    if (is_on_numpad(key) || (key.scancode >= SDL_SCANCODE_F13 && key.scancode <= SDL_SCANCODE_F24)) {
        return {position};
    }
    const std::u32string characters = content::decode_utf8(typed);
    if (characters.size() != 1 || typed == " ") {
        const std::string name = name_without_text(key);
        return name.empty() ? std::vector<std::string>{} : std::vector{name};
    }
    std::vector names{std::string{typed}};
    if (is_held(key, KMOD_CAPS)) {
        names.insert(names.begin(), content::to_lower(typed));
    }
    if (is_held(key, KMOD_RALT | KMOD_MODE)) {
        // For a character typed with AltGr, do not also try the bindings of the physical key.
        return names;
    }
    const bool is_ascii = typed.size() == 1;
    if (const std::string letter = layout_character(key); !is_ascii && !letter.empty() && key.sym >= SDLK_a) {
        // An accent key that was pressed earlier has changed this letter, so also try the letter with no accent.
        names.push_back(letter);
    } else if (position.size() == 1 && (!is_ascii || is_in_digit_row(key))) {
        constexpr char32_t last_latin = 0x24F;
        names.insert(characters[0] > last_latin ? names.begin() : names.end(), position);
    }
    return names;
}

} // namespace game::window

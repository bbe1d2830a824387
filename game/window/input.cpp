#include "game/window/input.hpp"

#include <SDL.h>

namespace game::window {
namespace {

/// What the key in this place types on a US keyboard, or else SDL's name for it.
std::string us_name(SDL_Scancode place, bool shifted) {
    constexpr std::string_view plain = "1234567890-=[]\\;'`,./";
    constexpr std::string_view with_shift = "!@#$%^&*()_+{}|:\"~<>?";
    std::string name = SDL_GetScancodeName(place);
    if (name.size() == 1) {
        const std::size_t symbol = plain.find(name[0]);
        name[0] = symbol != std::string_view::npos ? (shifted ? with_shift : plain)[symbol]
                                                   : static_cast<char>(shifted ? name[0] : SDL_tolower(name[0]));
    }
    return name;
}

} // namespace

Keymap::Keymap(const Keys& keys) {
    for (const auto& [action, names] : keys.bindings) {
        for (const std::string& name : names) {
            actions_.emplace(name, action);
            first_keys_.emplace(action, name);
        }
    }
}

std::optional<Action> Keymap::action_for(const SDL_KeyboardEvent& key, std::string_view typed) const {
    const SDL_Scancode place = key.keysym.scancode;
    if ((key.keysym.mod & (KMOD_LCTRL | KMOD_LALT | KMOD_GUI)) != 0 && typed.empty()) {
        return std::nullopt;
    }
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        return find(SDL_GetScancodeName(place));
    }
    if (const std::optional<Action> action = find(typed)) {
        return action;
    }
    if (typed.size() == 1 && typed != " ") {
        // With CapsLock on, a capital that is not bound stands for its small letter.
        return (key.keysym.mod & KMOD_CAPS) != 0 ? find(std::string(1, static_cast<char>(SDL_tolower(typed[0]))))
                                                 : std::nullopt;
    }
    return find(us_name(place, (key.keysym.mod & KMOD_SHIFT) != 0));
}

std::string Keymap::key_for(Action action) const {
    const auto key = first_keys_.find(action);
    const std::string name = key == first_keys_.end() ? "" : key->second;
    return name == "Return" ? "Enter" : name == "Escape" ? "Esc" : name;
}

std::map<Action, std::string> Keymap::all_keys() const {
    std::map<Action, std::string> all;
    for (const auto& [action, name] : first_keys_) {
        all[action] = key_for(action);
    }
    return all;
}

std::optional<Action> Keymap::find(std::string_view name) const {
    const auto bound = actions_.find(name);
    return bound == actions_.end() ? std::nullopt : std::optional{bound->second};
}

} // namespace game::window

#include "game/window/input/keymap.hpp"

#include "game/content/unicode.hpp"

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
                  : shifted                        ? name[0]
                                                   : content::lower(name[0]);
    }
    return name;
}

/// Best first.
std::vector<std::string> names_of(const SDL_Keysym& key, std::string_view typed) {
    constexpr char32_t last_latin = 0x24F;
    const SDL_Scancode place = key.scancode;
    const std::string by_place = us_name(place, (key.mod & KMOD_SHIFT) != 0);
    const std::u32string characters = content::decode(typed);
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
        return {by_place};
    }
    if (characters.size() != 1 || typed == " ") {
        const bool nameable = by_place.size() == 1 || std::ranges::count(named_keys, by_place) > 0 ||
                              (place >= SDL_SCANCODE_F1 && place <= SDL_SCANCODE_F12) ||
                              (place >= SDL_SCANCODE_F13 && place <= SDL_SCANCODE_F24);
        return nameable && (key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) == 0 ? std::vector{by_place}
                                                                               : std::vector<std::string>{};
    }
    std::vector names{std::string{typed}};
    if ((key.mod & KMOD_CAPS) != 0) {
        names.insert(names.begin(), content::lower(typed));
    }
    if (by_place.size() == 1 && (typed.size() > 1 || (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0))) {
        names.insert(characters[0] > last_latin ? names.begin() : names.end(), by_place);
    }
    return names;
}

Bindings overlaid(Bindings usual, const Bindings& chosen) {
    for (const auto& [action, names] : chosen) {
        for (auto& [other, theirs] : usual) {
            std::erase_if(theirs,
                          [&mine = names](const std::string& name) { return std::ranges::count(mine, name) > 0; });
        }
    }
    for (const auto& [action, names] : chosen) {
        usual[action] = names;
    }
    return usual;
}

} // namespace

Keymap::Keymap(const Catalog& catalog, const Settings& settings)
    : words_{catalog}, bindings_{{Device::keyboard, overlaid(catalog.keys().keyboard, settings.keyboard)},
                                 {Device::pad, overlaid(catalog.keys().pad, settings.pad)}} {}

std::string Keymap::name_for(const SDL_KeyboardEvent& key, std::string_view typed) const {
    const std::vector<std::string> names = names_of(key.keysym, typed);
    const auto bound = std::ranges::find_if(
        names, [&](const std::string& name) { return action_for(Device::keyboard, name).has_value(); });
    return bound != names.end() ? *bound : names.empty() ? "" : names.front();
}

std::optional<Action> Keymap::action_for(Device from, std::string_view name) const {
    const std::vector<Action> users = users_of(from, name);
    return users.empty() ? std::nullopt : std::optional{users.front()};
}

std::vector<Action> Keymap::users_of(Device from, std::string_view name) const {
    std::vector<Action> users;
    for (const auto& [action, names] : bindings_.at(from)) {
        if (std::ranges::count(names, name) > 0) {
            users.push_back(action);
        }
    }
    return users;
}

const std::vector<std::string>& Keymap::bound_to(Device from, Action action) const {
    static const std::vector<std::string> none;
    const auto names = bindings_.at(from).find(action);
    return names == bindings_.at(from).end() ? none : names->second;
}

std::string Keymap::label(std::string_view name) const {
    const std::string key = "key_" + content::lower(name);
    return name.size() > 1 && words_.has(key) ? words_(key) : content::printable(name);
}

std::string Keymap::key_for(Action action) const {
    const std::vector<std::string>& names = bound_to(device, action);
    return names.empty() ? "" : label(names.front());
}

std::map<Action, std::string> Keymap::all_keys() const {
    std::map<Action, std::string> all;
    for (std::size_t number = 0; number < names(Action{}).size(); ++number) {
        const std::string key = key_for(static_cast<Action>(number));
        all[static_cast<Action>(number)] = key.empty() ? key_for(Action::more) : key;
    }
    return all;
}

} // namespace game::window

#include "game/window/input/keymap.hpp"

#include "game/content/unicode.hpp"
#include "game/window/input/key_names.hpp"

#include <SDL.h>

namespace game::window {
namespace {

KeyBindings merge_bindings(KeyBindings defaults, const KeyBindings& overrides) {
    for (const auto& [action, names] : overrides) {
        for (auto& [other, other_names] : defaults) {
            std::erase_if(other_names, [&overridden_names = names](const std::string& name) {
                return std::ranges::count(overridden_names, name) > 0;
            });
        }
    }
    for (const auto& [action, names] : overrides) {
        defaults[action] = names;
    }
    return defaults;
}

} // namespace

Keymap::Keymap(const Catalog& catalog, const Settings& settings)
    : localizer_{catalog},
      bindings_{{InputDevice::keyboard, merge_bindings(catalog.default_keys().keyboard, settings.keyboard)},
                {InputDevice::pad, merge_bindings(catalog.default_keys().pad, settings.pad)},
                {InputDevice::touch, {}}} {}

std::string Keymap::key_name_for(const SDL_KeyboardEvent& key, std::string_view typed) const {
    const std::vector<std::string> names = candidate_key_names(key.keysym, typed);
    const auto bound = std::ranges::find_if(
        names, [&](const std::string& name) { return action_for(InputDevice::keyboard, name).has_value(); });
    return bound != names.end() ? *bound : names.empty() ? "" : names.front();
}

std::optional<InputAction> Keymap::action_for(InputDevice source_device, std::string_view name) const {
    const std::vector<InputAction> actions = actions_bound_to(source_device, name);
    return actions.empty() ? std::nullopt : std::optional{actions.front()};
}

std::vector<InputAction> Keymap::actions_bound_to(InputDevice source_device, std::string_view name) const {
    std::vector<InputAction> actions;
    for (const auto& [action, names] : bindings_.at(source_device)) {
        if (std::ranges::count(names, name) > 0) {
            actions.push_back(action);
        }
    }
    return actions;
}

const std::vector<std::string>& Keymap::keys_bound_to(InputDevice source_device, InputAction action) const {
    static const std::vector<std::string> none;
    const auto names = bindings_.at(source_device).find(action);
    return names == bindings_.at(source_device).end() ? none : names->second;
}

std::string Keymap::key_label(std::string_view name) const {
    const std::string key = "key_" + content::to_lower(name);
    return name.size() > 1 && localizer_.has_text(key) ? localizer_(key) : content::to_printable(name);
}

std::string Keymap::action_key_label(InputAction action) const {
    const std::vector<std::string>& names = keys_bound_to(active_device, action);
    return names.empty() ? "" : key_label(names.front());
}

std::string Keymap::button_label(InputAction action) const {
    const std::string tool = content::text_key_for("tool", action);
    return localizer_.has_text(tool)
               ? localizer_(tool)
               : localizer_("touch_in_more", {{"name", localizer_(content::text_key_for("action", action))}});
}

std::map<InputAction, std::string> Keymap::all_key_labels() const {
    std::map<InputAction, std::string> all;
    for (std::size_t number = 0; number < names(InputAction{}).size(); ++number) {
        const std::string key = action_key_label(static_cast<InputAction>(number));
        all[static_cast<InputAction>(number)] = active_device == InputDevice::touch
                                                    ? button_label(static_cast<InputAction>(number))
                                                : key.empty() ? action_key_label(InputAction::more)
                                                              : key;
    }
    return all;
}

} // namespace game::window

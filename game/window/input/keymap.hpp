#pragma once

#include "game/content/localizer.hpp"
#include "game/profile/settings.hpp"

struct SDL_KeyboardEvent;

namespace game::window {

/// A resource that maps keys and gamepad buttons to actions, and maps actions to the key names that the UI shows.
class Keymap {
public:
    /// Combines the default key bindings with the player's bindings from the settings. A key that the player has
    /// bound to one action is removed from its default action.
    Keymap(const Catalog& catalog, const Settings& settings);

    /// Returns the binding name for a key press. The typed character has priority, so `?` works on any keyboard
    /// layout. Keys that type non-Latin letters, and the row of digits, can also match by their position on a US
    /// keyboard. The numpad ignores NumLock. The result is empty if the key cannot be bound, or if Ctrl, Alt or
    /// Super is held.
    [[nodiscard]] std::string key_name_for(const SDL_KeyboardEvent& key, std::string_view typed) const;
    [[nodiscard]] std::optional<InputAction> action_for(InputDevice source_device, std::string_view name) const;
    /// Returns the actions that a key is bound to. There is more than one only if the settings file was edited by
    /// hand, and then the key performs the first action.
    [[nodiscard]] std::vector<InputAction> actions_bound_to(InputDevice source_device, std::string_view name) const;
    [[nodiscard]] const std::vector<std::string>& keys_bound_to(InputDevice source_device,
                                                                InputAction action) const;

    /// Returns the localized display name of a key or a gamepad button.
    [[nodiscard]] std::string key_label(std::string_view name) const;
    /// Returns the display name of an action's first key on the active input device, or an empty string if the
    /// action has no key.
    [[nodiscard]] std::string action_key_label(InputAction action) const;
    /// Returns the name of an action's button on a touch screen, or the way to it through the "more actions" menu.
    [[nodiscard]] std::string button_label(InputAction action) const;
    /// Returns the key name of every action, for use in localized text. An action with no key gets the key that
    /// opens the "more actions" menu. On a touch screen, the names are those of the buttons.
    [[nodiscard]] std::map<InputAction, std::string> all_key_labels() const;

    /// The input device that the player used last.
    InputDevice active_device = InputDevice::keyboard;

    /// Returns the device whose bindings the player sees and changes.
    [[nodiscard]] InputDevice bindable_device() const {
        return active_device == InputDevice::pad ? InputDevice::pad : InputDevice::keyboard;
    }

private:
    content::Localizer localizer_;
    std::map<InputDevice, KeyBindings> bindings_;
};

} // namespace game::window

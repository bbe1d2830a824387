#pragma once

#include "game/content/localizer.hpp"
#include "game/profile/settings.hpp"

struct SDL_KeyboardEvent;

namespace game::window {

/// The resource that turns keys and a controller's buttons into actions, and back into what to show for them.
class Keymap {
public:
    /// The game's own keys, but for those of the settings. A key that the player has given to one action is taken
    /// from the action that usually has it.
    Keymap(const Catalog& catalog, const Settings& settings);

    /// What was typed counts first, so `?` is `?` on any layout. A key that types no Latin letter counts as the one
    /// in its place on a US keyboard, as does the row of digits; and the numpad ignores NumLock. Empty for a key
    /// that can have no binding, or with Ctrl or Alt.
    [[nodiscard]] std::string key_name_for(const SDL_KeyboardEvent& key, std::string_view typed) const;
    [[nodiscard]] std::optional<InputAction> action_for(InputDevice source_device, std::string_view name) const;
    /// More than one only if the settings were edited so by hand; the first then has it.
    [[nodiscard]] std::vector<InputAction> actions_bound_to(InputDevice source_device, std::string_view name) const;
    [[nodiscard]] const std::vector<std::string>& keys_bound_to(InputDevice source_device,
                                                                InputAction action) const;

    /// What is printed on a key or button.
    [[nodiscard]] std::string key_label(std::string_view name) const;
    /// The label of the action's first key, on the device that is in use; or nothing.
    [[nodiscard]] std::string action_key_label(InputAction action) const;
    /// For sentences: an action with no key has that of the list of all actions.
    [[nodiscard]] std::map<InputAction, std::string> all_key_labels() const;

    /// The one that was used last.
    InputDevice active_device = InputDevice::keyboard;

private:
    content::Localizer localizer_;
    std::map<InputDevice, KeyBindings> bindings_;
};

} // namespace game::window

#pragma once

#include "game/window/input/gamepad.hpp"
#include "game/window/input/keymap.hpp"

namespace game::window {

using InputEvent =
    std::variant<ActionPressed, TextTyped, BindingChosen, PointerMoved, LeftClicked, RightClicked, WheelScrolled>;

/// Reads SDL's events, between frames. It moves the pointer, and notes which device is in use.
struct InputTranslator {
    Keymap& keymap;
    Gamepad& gamepad;
    MousePointer& pointer;
    const TextInput& typing;

    /// `typed` is the text that came with a key, and `density` the pixels to a unit of the mouse's position.
    [[nodiscard]] std::optional<InputEvent> translate(const SDL_Event& event, std::string_view typed,
                                                      float density) const;
    /// What a controller asks for by being held.
    [[nodiscard]] std::optional<InputEvent> advance(double seconds) const;

private:
    [[nodiscard]] std::optional<InputEvent> translate_press(InputDevice device, const std::string& name,
                                                            bool is_repeat) const;
    void set_active_device(InputDevice device) const;
};

} // namespace game::window

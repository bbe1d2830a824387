#pragma once

#include "game/window/input/gamepad.hpp"
#include "game/window/input/keymap.hpp"
#include "game/window/input/touch_gestures.hpp"
#include "render/camera.hpp"

namespace game::window {

using InputEvent = std::variant<ActionPressed, TextTyped, KeyBindingChosen, PointerMoved, PointerDragged,
                                LeftClicked, RightClicked, WheelScrolled, FileDropped, ScreenTouched>;

/// Translates SDL events into the game's input events, between frames. The translator also updates the mouse
/// position and records which input device was used last.
struct InputTranslator {
    Keymap& keymap;
    Gamepad& gamepad;
    TouchGestures& gestures;
    MousePointer& pointer;
    const KeyboardInputState& text_input;
    const render::Camera& camera;

    /// Translates one SDL event. `typed` is the text that a key press produced.
    [[nodiscard]] std::optional<InputEvent> translate(const SDL_Event& event, std::string_view typed) const;
    /// Advances time, and returns a gesture, or a move by the gamepad's stick or D-pad, if one is due.
    [[nodiscard]] std::optional<InputEvent> advance(double seconds) const;

private:
    [[nodiscard]] std::optional<InputEvent> translate_key(const SDL_KeyboardEvent& key,
                                                          std::string_view typed) const;
    [[nodiscard]] std::optional<InputEvent> translate_press(InputDevice device, const std::string& name,
                                                            bool is_repeat) const;
    [[nodiscard]] InputEvent translate_motion() const;
    [[nodiscard]] std::optional<InputEvent> translate_finger(const SDL_Event& event) const;
    [[nodiscard]] std::optional<InputEvent> report(const std::optional<TouchGestures::Gesture>& gesture) const;
    void set_active_device(InputDevice device) const;
};

} // namespace game::window

#pragma once

// The events and resources through which scenes receive keyboard, mouse, touch and gamepad input.
//
//     input_translator    turns SDL events into the events in this file
//     key_names           works out which key was pressed, in the player's keyboard layout
//     keymap              maps keys and buttons to actions, and gives their display names
//     gamepad             turns sticks, triggers and the D-pad into presses, and repeats held directions
//     touch_gestures      turns fingers into taps, long presses, drags and pinches
//     key_repeat_guard    blocks key repeat when the player is in danger

#include "ecs/events.hpp"
#include "game/content/localizer.hpp"
#include "game/model/cell.hpp"
#include "game/model/key_bindings.hpp"
#include "render/geometry.hpp"

#include <filesystem>
#include <optional>

namespace game::window {

/// An event for an input action from a key, a gamepad button or a button on the screen.
struct ActionPressed {
    InputAction action;
    bool is_repeat = false;
};
/// An event for typed text, which is sent instead of `ActionPressed` while a text prompt is open. Empty text means
/// Backspace.
struct TextTyped {
    std::string text;
};
/// An event with the name of the key or button that was pressed. The event is sent instead of `ActionPressed` while
/// the player is choosing a new key binding.
struct KeyBindingChosen {
    InputDevice device;
    std::string name;
};
struct PointerMoved {};
/// An event for a movement of a finger, or of the mouse while its left button is held. `by` is in screen pixels.
struct PointerDragged {
    render::Vec2 by;
    /// The point that is being dragged: where the finger came down, or where the mouse is.
    render::Vec2 start{};
};
/// An event for a short touch, or for a finger that is held still. `point_by_touch` turns them into a click and a
/// hover.
struct ScreenTouched {
    render::Vec2 at;
    bool is_long_press = false;
};
/// Events for a click. A left click is sent when the button is released, and only if the mouse was not dragged.
struct LeftClicked {};
struct RightClicked {};
/// An event for a file that was dropped on the window.
struct FileDropped {
    std::filesystem::path file;
};

/// An event for a turn of the mouse wheel. `notches` is positive when the wheel turns away from the player.
struct WheelScrolled {
    int notches;
};

/// A resource with the position of the mouse, in screen pixels.
struct MousePointer {
    /// The position is `nullopt` while the mouse is outside the window, or if a key or the gamepad was used after
    /// the mouse.
    std::optional<render::Vec2> position;
    /// While the left button is held: the position where it was pressed, or where the last drag ended.
    std::optional<render::Vec2> held_at{};
    bool is_dragging = false;
};

/// A resource that says whether keys are read as actions, as text or as a new key binding. The resource also holds
/// the line that is being typed.
struct KeyboardInputState {
    enum class KeyboardInputMode { actions, text, binding };

    KeyboardInputMode mode = KeyboardInputMode::actions;
    std::string line{};
    /// The answer to the line that was last submitted, such as an error message.
    std::optional<content::MessageLine> answer{};
};

/// A system that sets the input mode and clears the typed line. Scenes that read text or a key binding run this
/// system when they are entered and left.
template <KeyboardInputState::KeyboardInputMode NewMode>
void set_input_mode(KeyboardInputState& text_input) {
    text_input = {NewMode};
}

/// A resource that holds an action to press at the start of the next frame. A scene uses it to pass an action to
/// the next scene, because a scene does not see events that were sent before it became active.
struct DeferredInputAction {
    std::optional<InputAction> action;
};

/// Consumes all pending key events, and returns true if the given action was pressed. Key repeat does not count.
inline bool was_pressed(const ecs::Reader<ActionPressed>& keys, InputAction target_action) {
    bool pressed = false;
    for (const auto [action, is_repeat] : keys) {
        pressed = pressed || (action == target_action && !is_repeat);
    }
    return pressed;
}

inline std::optional<Cell> direction_of(InputAction action) {
    const auto index = static_cast<std::size_t>(action);
    return index < compass_directions.size() ? std::optional{compass_directions.at(index)} : std::nullopt;
}
inline InputAction action_toward(Cell direction) {
    return static_cast<InputAction>(std::ranges::find(compass_directions, direction) - compass_directions.begin());
}

/// Returns the quick slot number (from 1) for a quick slot action, or zero for any other action.
inline int quick_slot_of(InputAction action) {
    return action >= InputAction::quick_1 && action <= InputAction::quick_4
               ? static_cast<int>(action) - static_cast<int>(InputAction::quick_1) + 1
               : 0;
}
inline InputAction action_for_slot(int slot) {
    return static_cast<InputAction>(static_cast<int>(InputAction::quick_1) + slot - 1);
}

} // namespace game::window

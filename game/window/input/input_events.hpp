#pragma once

// What scenes know of the keyboard, the mouse and the controller:
//
//     devices    SDL's events → those here
//     keymap     which key or button asks for which action, and what it is called
//     pad        sticks, triggers and the cross, as presses that repeat

#include "ecs/events.hpp"
#include "game/model/cell.hpp"
#include "game/model/key_bindings.hpp"
#include "render/geometry.hpp"

#include <optional>

namespace game::window {

/// By a key, a controller, or a button on the screen.
struct ActionPressed {
    InputAction action;
    bool is_repeat = false;
};
/// In place of `Pressed`, while a line is being typed. Empty for the key that rubs out.
struct TextTyped {
    std::string text;
};
/// In place of `Pressed`, while one is being chosen: the name that this key or button would be bound by.
struct BindingChosen {
    InputDevice device;
    std::string name;
};
struct PointerMoved {};
/// The left button, and the right.
struct LeftClicked {};
struct RightClicked {};
/// Notches of the wheel, away from the player.
struct WheelScrolled {
    int notches;
};

/// The resource that says where the mouse is.
struct MousePointer {
    /// Nothing while it is outside the window, or another device was used last.
    std::optional<render::Vec2> position;
};

/// The resource that says what keys are taken for, and holds the line being typed.
struct TextInput {
    enum class InputMode { actions, text, binding };

    InputMode mode = InputMode::actions;
    std::string line{};
    /// What was wrong with it when it was last given.
    std::string error{};
};

/// The system for entering and leaving a scene that takes keys for something other than actions.
template <TextInput::InputMode NewMode>
void set_input_mode(TextInput& typing) {
    typing = {NewMode};
}

/// The resource that holds an action for the next frame's scene, which would not see an event sent before it came
/// on.
struct DeferredAction {
    std::optional<InputAction> action;
};

/// Reads all the keys, and says whether this one went down. A key that is only held does not count.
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

/// From 1; or zero, for any other action.
inline int quick_slot_of(InputAction action) {
    return action >= InputAction::quick_1 && action <= InputAction::quick_4
               ? static_cast<int>(action) - static_cast<int>(InputAction::quick_1) + 1
               : 0;
}
inline InputAction action_for_slot(int slot) {
    return static_cast<InputAction>(static_cast<int>(InputAction::quick_1) + slot - 1);
}

} // namespace game::window

#pragma once

// What scenes know of the keyboard, the mouse and the controller:
//
//     devices    SDL's events → those here
//     keymap     which key or button asks for which action, and what it is called
//     pad        sticks, triggers and the cross, as presses that repeat

#include "ecs/events.hpp"
#include "game/model/cell.hpp"
#include "game/model/keys.hpp"
#include "render/geometry.hpp"

#include <optional>

namespace game::window {

/// By a key, a controller, or a button on the screen.
struct Pressed {
    Action action;
    bool held = false;
};
/// In place of `Pressed`, while a line is being typed. Empty for the key that rubs out.
struct Typed {
    std::string text;
};
/// In place of `Pressed`, while one is being chosen: the name that this key or button would be bound by.
struct Offered {
    Device device;
    std::string name;
};
struct PointerMoved {};
/// The left button, and the right.
struct Clicked {};
struct Dismissed {};
/// Notches of the wheel, away from the player.
struct Wheeled {
    int notches;
};

/// The resource that says where the mouse is.
struct Pointer {
    /// Nothing while it is outside the window, or another device was used last.
    std::optional<render::Vec2> at;
};

/// The resource that says what keys are taken for, and holds the line being typed.
struct Typing {
    enum class Wants { actions, text, binding };

    Wants wants = Wants::actions;
    std::string line{};
    /// What was wrong with it when it was last given.
    std::string complaint{};
};

/// The system for entering and leaving a scene that takes keys for something other than actions.
template <Typing::Wants What>
void listen_for(Typing& typing) {
    typing = {What};
}

/// The resource that holds an action for the next frame's scene, which would not see an event sent before it came
/// on.
struct Deferred {
    std::optional<Action> action;
};

/// Reads all the keys, and says whether this one went down. A key that is only held does not count.
inline bool was_pressed(const ecs::Reader<Pressed>& keys, Action wanted) {
    bool pressed = false;
    for (const auto [action, held] : keys) {
        pressed = pressed || (action == wanted && !held);
    }
    return pressed;
}

inline std::optional<Cell> direction_of(Action action) {
    const auto number = static_cast<std::size_t>(action);
    return number < compass.size() ? std::optional{compass.at(number)} : std::nullopt;
}
inline Action action_toward(Cell way) {
    return static_cast<Action>(std::ranges::find(compass, way) - compass.begin());
}

/// From 1; or zero, for any other action.
inline int quick_slot_of(Action action) {
    return action >= Action::quick_1 && action <= Action::quick_4
               ? static_cast<int>(action) - static_cast<int>(Action::quick_1) + 1
               : 0;
}
inline Action action_for_slot(int slot) {
    return static_cast<Action>(static_cast<int>(Action::quick_1) + slot - 1);
}

} // namespace game::window

#pragma once

#include "ecs/events.hpp"
#include "game/model/cell.hpp"
#include "game/model/keys.hpp"
#include "render/geometry.hpp"

#include <optional>

struct SDL_KeyboardEvent;

namespace game::window {

// The events that scenes read.

/// By a key, or by a button on the screen.
struct Pressed {
    Action action;
    bool held = false;
};
/// In place of `Pressed`, while a line is being typed. Empty for the key that rubs out.
struct Typed {
    std::string text;
};
struct PointerMoved {};
/// The left button, and the right.
struct Clicked {};
struct Dismissed {};

/// The resource that says where the mouse is.
struct Pointer {
    /// Nothing while it is outside the window, or the keyboard was used last.
    std::optional<render::Vec2> at;
    bool over_widget = false;
};

/// The resource that holds the line being typed.
struct Typing {
    bool on = false;
    std::string line{};
    /// What was wrong with it when it was last given.
    std::string complaint{};
};

inline std::optional<Cell> direction_of(Action action) {
    const auto number = static_cast<std::size_t>(action);
    return number < compass.size() ? std::optional{compass.at(number)} : std::nullopt;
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

/// The resource that turns keys into actions.
class Keymap {
public:
    explicit Keymap(const Keys& keys);

    /// What was typed counts first, so `?` is `?` on any layout. A key that types no Latin letter
    /// counts as the one in its place on a US keyboard, and the numpad ignores NumLock.
    [[nodiscard]] std::optional<Action> action_for(const SDL_KeyboardEvent& key, std::string_view typed) const;
    /// The name of the action's first key, to show.
    [[nodiscard]] std::string key_for(Action action) const;
    [[nodiscard]] std::map<Action, std::string> all_keys() const;

private:
    [[nodiscard]] std::optional<Action> find(std::string_view name) const;

    std::map<std::string, Action, std::less<>> actions_;
    std::map<Action, std::string> first_keys_;
};

} // namespace game::window

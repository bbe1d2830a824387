#pragma once

#include "game/window/input/keymap.hpp"
#include "game/window/input/pad.hpp"

namespace game::window {

using Input = std::variant<Pressed, Typed, Offered, PointerMoved, Clicked, Dismissed, Wheeled>;

/// Reads SDL's events, between frames. It moves the pointer, and notes which device is in use.
struct Devices {
    Keymap& keymap;
    Pad& pad;
    Pointer& pointer;
    const Typing& typing;

    /// `typed` is the text that came with a key, and `density` the pixels to a unit of the mouse's position.
    [[nodiscard]] std::optional<Input> read(const SDL_Event& event, std::string_view typed, float density) const;
    /// What a controller asks for by being held.
    [[nodiscard]] std::optional<Input> advance(double seconds) const;

private:
    [[nodiscard]] std::optional<Input> press(Device device, const std::string& name, bool held) const;
    void take_up(Device device) const;
};

} // namespace game::window

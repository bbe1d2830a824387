#pragma once

#include "game/window/input/input_events.hpp"

#include <memory>
#include <set>

union SDL_Event;

namespace game::window {

/// A resource that combines all connected game controllers, including those plugged in later, into one input
/// device.
class Gamepad {
public:
    /// Handles a controller event. If a button was pressed, returns its name, which is one of `pad_buttons`.
    std::optional<std::string_view> handle_event(const SDL_Event& event);
    /// Advances time, and returns a movement action if the left stick or the D-pad produces one. The first step is
    /// delayed briefly, so that two D-pad buttons can combine into a diagonal. A held direction repeats.
    std::optional<ActionPressed> advance(double seconds);

    [[nodiscard]] bool is_plugged_in() const { return !controllers_.empty(); }
    /// Returns true if a direction is held or a step is pending, so `advance` must keep being called.
    [[nodiscard]] bool has_pending_move() const {
        return state_.direction != Cell{} || state_.pending_direction != Cell{};
    }

private:
    struct GamepadState {
        render::Vec2 left_stick;
        render::Vec2 right_stick;
        Cell dpad;
        /// The analog inputs (the triggers and the right stick) that are pressed and have not been released yet.
        std::set<std::string_view> pressed_analog_buttons;
        Cell direction;
        /// The direction of a move that the player has requested with the stick or the D-pad, but that has not been
        /// sent yet. The move is sent even if the player has already released the stick.
        Cell pending_direction;
        float deflection = 0;
        double seconds_until_step = 0;
    };

    std::optional<std::string_view> handle_axis(int axis, float value);
    std::optional<std::string_view> update_analog_button(std::string_view name, float amount);
    void update_direction();

    std::map<int, std::shared_ptr<void>> controllers_;
    GamepadState state_;
};

} // namespace game::window

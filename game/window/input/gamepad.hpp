#pragma once

#include "game/window/input/input_events.hpp"

#include <memory>
#include <set>

union SDL_Event;

namespace game::window {

/// Every controller that is plugged in, now or later, as one.
class Gamepad {
public:
    /// The name of the button that was pushed, if one was: one of `pad_buttons`.
    std::optional<std::string_view> handle_event(const SDL_Event& event);
    /// The step that the left stick or the cross asks for. It waits a moment for the other half of a diagonal,
    /// and repeats while it is held.
    std::optional<ActionPressed> advance(double seconds);

    [[nodiscard]] bool is_plugged_in() const { return !controllers_.empty(); }
    /// A step is on its way, so time must pass.
    [[nodiscard]] bool has_pending_move() const {
        return state_.direction != Cell{} || state_.pending_direction != Cell{};
    }

private:
    struct GamepadState {
        render::Vec2 left_stick;
        render::Vec2 right_stick;
        Cell dpad;
        /// Triggers and ways of the right stick that have not yet come back.
        std::set<std::string_view> pressed_analog_buttons;
        Cell direction;
        /// The step of a push that has not been answered, even if it has been let go.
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

#include "game/window/input/gamepad.hpp"

#include <SDL.h>

#include <numbers>

namespace game::window {
namespace {

/// The fractions of a stick's or trigger's full range at which it counts as pressed and as released. The gap
/// between the two values stops a shaking thumb from causing a second press.
constexpr float press_threshold = 0.6F;
constexpr float release_threshold = 0.35F;

constexpr double diagonal_delay = 0.04;
constexpr double first_repeat_delay = 0.3;
constexpr double repeat_interval = 0.12;

constexpr auto button_names =
    std::to_array<std::pair<int, std::string_view>>({{SDL_CONTROLLER_BUTTON_A, "A"},
                                                     {SDL_CONTROLLER_BUTTON_B, "B"},
                                                     {SDL_CONTROLLER_BUTTON_X, "X"},
                                                     {SDL_CONTROLLER_BUTTON_Y, "Y"},
                                                     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
                                                     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
                                                     {SDL_CONTROLLER_BUTTON_LEFTSTICK, "LS"},
                                                     {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "RS"},
                                                     {SDL_CONTROLLER_BUTTON_BACK, "Select"},
                                                     {SDL_CONTROLLER_BUTTON_START, "Start"}});

} // namespace

std::optional<std::string_view> Gamepad::handle_event(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (SDL_GameController* opened = SDL_GameControllerOpen(event.cdevice.which)) {
            controllers_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = {opened, SDL_GameControllerClose};
        }
        return std::nullopt;
    case SDL_CONTROLLERDEVICEREMOVED:
        controllers_.erase(event.cdevice.which);
        state_ = {};
        return std::nullopt;
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: break;
    default: return std::nullopt;
    }
    const int down = event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0;
    switch (event.cbutton.button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: state_.dpad.y = -down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: state_.dpad.y = down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: state_.dpad.x = -down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: state_.dpad.x = down; break;
    default: break;
    }
    update_direction();
    const auto button =
        std::ranges::find(button_names, event.cbutton.button, &std::pair<int, std::string_view>::first);
    return down != 0 && button != button_names.end() ? std::optional{button->second} : std::nullopt;
}

std::optional<ActionPressed> Gamepad::advance(double seconds) {
    state_.seconds_until_step -= seconds;
    if (!has_pending_move() || state_.seconds_until_step > 0) {
        return std::nullopt;
    }
    const Cell pending_direction = std::exchange(state_.pending_direction, {});
    const bool is_repeat = pending_direction == Cell{};
    state_.seconds_until_step = is_repeat ? repeat_interval : first_repeat_delay;
    return ActionPressed{action_toward(is_repeat ? state_.direction : pending_direction), is_repeat};
}

std::optional<std::string_view> Gamepad::handle_axis(int axis, float value) {
    render::Vec2& right = state_.right_stick;
    switch (axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return update_analog_button("LT", value);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return update_analog_button("RT", value);
    case SDL_CONTROLLER_AXIS_LEFTX: state_.left_stick.x = value; break;
    case SDL_CONTROLLER_AXIS_LEFTY: state_.left_stick.y = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: right.x = value; break;
    default: right.y = value;
    }
    update_direction();
    if (!update_analog_button("R", std::hypot(right.x, right.y))) {
        return std::nullopt;
    }
    return std::abs(right.x) > std::abs(right.y) ? (right.x > 0 ? "RRight" : "RLeft")
                                                 : (right.y > 0 ? "RDown" : "RUp");
}

std::optional<std::string_view> Gamepad::update_analog_button(std::string_view name, float amount) {
    if (amount < release_threshold) {
        state_.pressed_analog_buttons.erase(name);
    }
    return amount > press_threshold && state_.pressed_analog_buttons.insert(name).second ? std::optional{name}
                                                                                         : std::nullopt;
}

void Gamepad::update_direction() {
    const auto [x, y] = state_.left_stick;
    const bool had_direction = state_.direction != Cell{};
    const auto eighths = static_cast<int>(std::lround(std::atan2(x, -y) * 4 / std::numbers::pi));
    const Cell direction = state_.dpad != Cell{} ? state_.dpad
                           : std::hypot(x, y) > (had_direction ? release_threshold : press_threshold)
                               ? rotated(compass::north, eighths)
                               : Cell{};
    // A move is sent after a short delay. During that delay, keep the direction in which the stick or the D-pad was
    // pushed furthest, so that releasing it does not change the direction of the move.
    const float deflection = std::hypot(x, y) + static_cast<float>(distance_squared({}, state_.dpad));
    if (direction != Cell{} &&
        (!had_direction || (state_.pending_direction != Cell{} && deflection > state_.deflection))) {
        state_.seconds_until_step = had_direction ? state_.seconds_until_step : diagonal_delay;
        state_.pending_direction = direction;
        state_.deflection = deflection;
    }
    state_.direction = direction;
}

} // namespace game::window

#include "game/window/input/pad.hpp"

#include <SDL.h>

#include <numbers>

namespace game::window {
namespace {

/// Parts of a full throw. The gap between them keeps a trembling thumb from pushing twice.
constexpr float pushed_at = 0.6F;
constexpr float released_at = 0.35F;

constexpr double diagonal_wait = 0.04;
constexpr double first_repeat = 0.3;
constexpr double next_repeat = 0.12;

constexpr auto plain_buttons =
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

std::optional<std::string_view> Pad::handle(const SDL_Event& event) {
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
        return move_axis(event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: break;
    default: return std::nullopt;
    }
    const int down = event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0;
    switch (event.cbutton.button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: state_.cross.y = -down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: state_.cross.y = down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: state_.cross.x = -down; break;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: state_.cross.x = down; break;
    default: break;
    }
    lean();
    const auto* button =
        std::ranges::find(plain_buttons, event.cbutton.button, &std::pair<int, std::string_view>::first);
    return down != 0 && button != plain_buttons.end() ? std::optional{button->second} : std::nullopt;
}

std::optional<Pressed> Pad::advance(double seconds) {
    state_.wait -= seconds;
    if (!is_leaning() || state_.wait > 0) {
        return std::nullopt;
    }
    const Cell owed = std::exchange(state_.owed, {});
    const bool held = owed == Cell{};
    state_.wait = held ? next_repeat : first_repeat;
    return Pressed{action_toward(held ? state_.way : owed), held};
}

std::optional<std::string_view> Pad::move_axis(int axis, float value) {
    render::Vec2& right = state_.right_stick;
    switch (axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return push_past("LT", value);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return push_past("RT", value);
    case SDL_CONTROLLER_AXIS_LEFTX: state_.left_stick.x = value; break;
    case SDL_CONTROLLER_AXIS_LEFTY: state_.left_stick.y = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: right.x = value; break;
    default: right.y = value;
    }
    lean();
    if (!push_past("R", std::hypot(right.x, right.y))) {
        return std::nullopt;
    }
    return std::abs(right.x) > std::abs(right.y) ? (right.x > 0 ? "RRight" : "RLeft")
                                                 : (right.y > 0 ? "RDown" : "RUp");
}

std::optional<std::string_view> Pad::push_past(std::string_view name, float amount) {
    if (amount < released_at) {
        state_.pushed.erase(name);
    }
    return amount > pushed_at && state_.pushed.insert(name).second ? std::optional{name} : std::nullopt;
}

void Pad::lean() {
    const auto [x, y] = state_.left_stick;
    const bool leant = state_.way != Cell{};
    const auto eighths = static_cast<int>(std::lround(std::atan2(x, -y) * 4 / std::numbers::pi));
    const Cell way = state_.cross != Cell{}                                 ? state_.cross
                     : std::hypot(x, y) > (leant ? released_at : pushed_at) ? turned(north, eighths)
                                                                            : Cell{};
    // While a step waits, it goes the way of the furthest push; letting go is not a change of mind.
    const float reach = std::hypot(x, y) + static_cast<float>(distance_squared({}, state_.cross));
    if (way != Cell{} && (!leant || (state_.owed != Cell{} && reach > state_.reach))) {
        state_.wait = leant ? state_.wait : diagonal_wait;
        state_.owed = way;
        state_.reach = reach;
    }
    state_.way = way;
}

} // namespace game::window

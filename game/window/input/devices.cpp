#include "game/window/input/devices.hpp"

#include "game/content/unicode.hpp"

#include <SDL.h>

namespace game::window {

std::optional<Input> Devices::read(const SDL_Event& event, std::string_view typed, float density) const {
    const auto point_at = [&](int x, int y) {
        pointer.at = render::Vec2{static_cast<float>(x), static_cast<float>(y)} * density;
    };
    // An input method would take every letter for itself, so it is put away until a line is to be typed. Keys then
    // go by their places.
    if (typing.wants == Typing::Wants::text && SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    } else if (typing.wants != Typing::Wants::text && event.type == SDL_TEXTEDITING && event.edit.text[0] != '\0') {
        SDL_StopTextInput();
    }
    switch (event.type) {
    case SDL_KEYDOWN:
        if (typing.wants == Typing::Wants::text &&
            (!typed.empty() || event.key.keysym.scancode == SDL_SCANCODE_BACKSPACE)) {
            return Typed{content::printable(typed)};
        }
        return press(Device::keyboard, keymap.name_for(event.key, typed), event.key.repeat != 0);
    case SDL_TEXTINPUT:
        // It came with no key: from an input method, or a keyboard on the screen.
        if (typing.wants == Typing::Wants::text && event.text.text[0] != '\0') {
            return Typed{content::printable(static_cast<const char*>(event.text.text))};
        }
        return std::nullopt;
    case SDL_MOUSEMOTION: point_at(event.motion.x, event.motion.y); return PointerMoved{};
    case SDL_MOUSEBUTTONDOWN:
        take_up(Device::keyboard);
        point_at(event.button.x, event.button.y);
        return event.button.button == SDL_BUTTON_LEFT    ? std::optional<Input>{Clicked{}}
               : event.button.button == SDL_BUTTON_RIGHT ? std::optional<Input>{Dismissed{}}
                                                         : std::nullopt;
    case SDL_MOUSEWHEEL: return Wheeled{std::clamp(event.wheel.y, -1, 1)};
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            pointer.at.reset();
        }
        return std::nullopt;
    default: break;
    }
    const std::optional<std::string_view> button = pad.handle(event);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && !pad.is_plugged_in()) {
        keymap.device = Device::keyboard;
    }
    return button ? press(Device::pad, std::string{*button}, false) : std::nullopt;
}

std::optional<Input> Devices::advance(double seconds) const {
    const std::optional<Pressed> step = pad.advance(seconds);
    if (step) {
        take_up(Device::pad);
    }
    return step;
}

std::optional<Input> Devices::press(Device device, const std::string& name, bool held) const {
    const std::optional<Action> action = keymap.action_for(device, name);
    const bool binds = typing.wants == Typing::Wants::binding && name != "Escape";
    if (binds ? name.empty() || held : !action) {
        return std::nullopt;
    }
    take_up(device);
    return binds ? Input{Offered{device, name}} : Pressed{action.value_or(Action::back), held};
}

void Devices::take_up(Device device) const {
    keymap.device = device;
    pointer.at.reset();
}

} // namespace game::window

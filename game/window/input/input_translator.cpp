#include "game/window/input/input_translator.hpp"

#include "game/content/unicode.hpp"

#include <SDL.h>

namespace game::window {

std::optional<InputEvent> InputTranslator::translate(const SDL_Event& event, std::string_view typed,
                                                     float density) const {
    const auto move_pointer = [&](int x, int y) {
        pointer.position = render::Vec2{static_cast<float>(x), static_cast<float>(y)} * density;
    };
    // An input method editor (IME) would capture every letter key, so SDL text input is turned off when an IME
    // starts composing outside a text prompt. While text input is off, keys are identified by their physical
    // position.
    if (text_input.mode == TextInput::InputMode::text && SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    } else if (text_input.mode != TextInput::InputMode::text && event.type == SDL_TEXTEDITING &&
               event.edit.text[0] != '\0') {
        SDL_StopTextInput();
    }
    switch (event.type) {
    case SDL_KEYDOWN:
        if (text_input.mode == TextInput::InputMode::text &&
            (!typed.empty() || event.key.keysym.scancode == SDL_SCANCODE_BACKSPACE)) {
            return TextTyped{content::to_printable(typed)};
        }
        return translate_press(InputDevice::keyboard, keymap.key_name_for(event.key, typed), event.key.repeat != 0);
    case SDL_TEXTINPUT:
        // This text did not come from a key press, but from an input method editor or an on-screen keyboard.
        if (text_input.mode == TextInput::InputMode::text && event.text.text[0] != '\0') {
            return TextTyped{content::to_printable(static_cast<const char*>(event.text.text))};
        }
        return std::nullopt;
    case SDL_MOUSEMOTION: move_pointer(event.motion.x, event.motion.y); return PointerMoved{};
    case SDL_MOUSEBUTTONDOWN:
        set_active_device(InputDevice::keyboard);
        move_pointer(event.button.x, event.button.y);
        return event.button.button == SDL_BUTTON_LEFT    ? std::optional<InputEvent>{LeftClicked{}}
               : event.button.button == SDL_BUTTON_RIGHT ? std::optional<InputEvent>{RightClicked{}}
                                                         : std::nullopt;
    case SDL_MOUSEWHEEL: return WheelScrolled{std::clamp(event.wheel.y, -1, 1)};
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            pointer.position.reset();
        }
        return std::nullopt;
    default: break;
    }
    const std::optional<std::string_view> button = gamepad.handle_event(event);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && !gamepad.is_plugged_in()) {
        keymap.active_device = InputDevice::keyboard;
    }
    return button ? translate_press(InputDevice::pad, std::string{*button}, false) : std::nullopt;
}

std::optional<InputEvent> InputTranslator::advance(double seconds) const {
    const std::optional<ActionPressed> step = gamepad.advance(seconds);
    if (step) {
        set_active_device(InputDevice::pad);
    }
    return step;
}

std::optional<InputEvent> InputTranslator::translate_press(InputDevice device, const std::string& name,
                                                           bool is_repeat) const {
    const std::optional<InputAction> action = keymap.action_for(device, name);
    const bool is_rebinding = text_input.mode == TextInput::InputMode::binding && name != "Escape";
    if (is_rebinding ? name.empty() || is_repeat : !action) {
        return std::nullopt;
    }
    set_active_device(device);
    return is_rebinding ? InputEvent{BindingChosen{device, name}}
                        : ActionPressed{action.value_or(InputAction::back), is_repeat};
}

void InputTranslator::set_active_device(InputDevice device) const {
    keymap.active_device = device;
    pointer.position.reset();
}

} // namespace game::window

#include "game/window/input/input_translator.hpp"

#include "game/content/unicode.hpp"
#include "game/window/input/key_names.hpp"

#include <SDL.h>

#include <memory>

namespace game::window {
namespace {

/// Returns true if the text that is still being composed is an accent from a dead key (a key that waits for the
/// next letter), or the symbol of the Compose key. Returns false for text from an input method editor (IME), which
/// starts with a letter or with a character of a script such as Japanese.
bool is_pending_accent(std::string_view unfinished_text) {
    constexpr char32_t last_accent = 0x36F;
    constexpr char32_t compose_sign = 0x2384;
    const char32_t first = content::decode_utf8(content::to_lower(unfinished_text)).front();
    return (first <= last_accent && (first < U'a' || first > U'z')) || first == compose_sign;
}

/// Turns SDL's text input on or off. It is on whenever possible, because only text events tell which character a
/// key types with Shift. Outside a text prompt, a partly composed character is cancelled, so that it does not
/// consume the next key press. An input method editor (IME) would consume every letter key, so if one is active,
/// text input stays off until a prompt opens or the keyboard layout changes.
void update_sdl_text_input(const SDL_Event& event, bool is_in_prompt) {
    if (!is_in_prompt && event.type == SDL_TEXTEDITING && event.edit.text[0] != '\0') {
        SDL_StopTextInput();
        if (is_pending_accent(static_cast<const char*>(event.edit.text))) {
            SDL_StartTextInput();
        }
    } else if ((is_in_prompt || event.type == SDL_KEYMAPCHANGED) && SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    }
}

/// True for the mouse events that SDL adds to each touch.
bool is_made_from_touch(const SDL_Event& event) {
    return (event.type == SDL_MOUSEMOTION && event.motion.which == SDL_TOUCH_MOUSEID) ||
           ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
            event.button.which == SDL_TOUCH_MOUSEID);
}

} // namespace

std::optional<InputEvent> InputTranslator::translate(const SDL_Event& event, std::string_view typed) const {
    if (is_made_from_touch(event)) {
        return std::nullopt;
    }
    const auto move_pointer = [&](int x, int y) {
        pointer.position = render::Vec2{static_cast<float>(x), static_cast<float>(y)} * camera.density;
    };
    update_sdl_text_input(event, text_input.mode == KeyboardInputState::KeyboardInputMode::text);
    switch (event.type) {
    case SDL_KEYDOWN: return translate_key(event.key, typed);
    case SDL_TEXTINPUT:
        // This text did not come from a key press, but from an input method editor or an on-screen keyboard.
        if (text_input.mode == KeyboardInputState::KeyboardInputMode::text && event.text.text[0] != '\0') {
            return TextTyped{content::to_printable(static_cast<const char*>(event.text.text))};
        }
        return std::nullopt;
    case SDL_MOUSEMOTION: move_pointer(event.motion.x, event.motion.y); return translate_motion();
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translate_finger(event);
    case SDL_MOUSEBUTTONDOWN:
        set_active_device(InputDevice::keyboard);
        move_pointer(event.button.x, event.button.y);
        if (event.button.button == SDL_BUTTON_LEFT) {
            pointer.held_at = pointer.position;
            pointer.is_dragging = false;
        }
        return event.button.button == SDL_BUTTON_RIGHT ? std::optional<InputEvent>{RightClicked{}} : std::nullopt;
    case SDL_MOUSEBUTTONUP:
        if (event.button.button != SDL_BUTTON_LEFT || !std::exchange(pointer.held_at, std::nullopt)) {
            return std::nullopt;
        }
        move_pointer(event.button.x, event.button.y);
        return std::exchange(pointer.is_dragging, false) ? InputEvent{PointerMoved{}} : LeftClicked{};
    case SDL_MOUSEWHEEL: return WheelScrolled{std::clamp(event.wheel.y, -1, 1)};
    case SDL_DROPFILE: {
        const std::unique_ptr<char, decltype(&SDL_free)> path{event.drop.file, SDL_free};
        return FileDropped{path.get()};
    }
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            pointer.position.reset();
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            gestures.cancel();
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

/// A movement becomes a drag once the mouse is this far from where its button was pressed, so that an unsteady
/// click is still a click.
InputEvent InputTranslator::translate_motion() const {
    constexpr float min_drag = 12;
    if (!pointer.held_at || !pointer.position) {
        return PointerMoved{};
    }
    const render::Vec2 by = *pointer.position - *pointer.held_at;
    pointer.is_dragging = pointer.is_dragging || std::hypot(by.x, by.y) > min_drag * camera.density;
    if (!pointer.is_dragging) {
        return PointerMoved{};
    }
    pointer.held_at = pointer.position;
    return PointerDragged{by, *pointer.position};
}

std::optional<InputEvent> InputTranslator::translate_finger(const SDL_Event& event) const {
    const SDL_TouchFingerEvent& finger = event.tfinger;
    const render::Vec2 at = render::Vec2{finger.x, finger.y} * camera.screen;
    if (event.type == SDL_FINGERDOWN) {
        gestures.press(finger.fingerId, at);
        return std::nullopt;
    }
    return report(event.type == SDL_FINGERUP ? gestures.lift(finger.fingerId)
                                             : gestures.move(finger.fingerId, at, camera.density));
}

std::optional<InputEvent> InputTranslator::report(const std::optional<TouchGestures::Gesture>& gesture) const {
    if (!gesture) {
        return std::nullopt;
    }
    if (keymap.active_device != InputDevice::touch || !std::holds_alternative<ScreenTouched>(*gesture)) {
        set_active_device(InputDevice::touch);
    }
    return std::visit([](const auto& event) { return InputEvent{event}; }, *gesture);
}

std::optional<InputEvent> InputTranslator::advance(double seconds) const {
    if (gestures.is_active()) {
        return report(gestures.advance(seconds));
    }
    const std::optional<ActionPressed> step = gamepad.advance(seconds);
    if (step) {
        set_active_device(InputDevice::pad);
    }
    return step;
}

std::optional<InputEvent> InputTranslator::translate_key(const SDL_KeyboardEvent& key,
                                                         std::string_view typed) const {
    if (is_desktop_shortcut(key.keysym, typed)) {
        return std::nullopt;
    }
    const std::string name = keymap.key_name_for(key, typed);
    const bool is_in_prompt = text_input.mode == KeyboardInputState::KeyboardInputMode::text;
    if (is_in_prompt && (!typed.empty() || name == "Backspace")) {
        return TextTyped{content::to_printable(typed)};
    }
    if (is_in_prompt && name.size() == 1) {
        // A character key typed no text, because it is part of an accented letter that is still being composed.
        // Ignore the key, so that it does not act as a game command.
        return std::nullopt;
    }
    return translate_press(InputDevice::keyboard, name, key.repeat != 0);
}

std::optional<InputEvent> InputTranslator::translate_press(InputDevice device, const std::string& name,
                                                           bool is_repeat) const {
    const std::optional<InputAction> action = keymap.action_for(device, name);
    const bool is_rebinding = text_input.mode == KeyboardInputState::KeyboardInputMode::binding && name != "Escape";
    if (is_rebinding ? name.empty() || is_repeat : !action) {
        return std::nullopt;
    }
    set_active_device(device);
    return is_rebinding ? InputEvent{KeyBindingChosen{device, name}}
                        : ActionPressed{action.value_or(InputAction::back), is_repeat};
}

void InputTranslator::set_active_device(InputDevice device) const {
    keymap.active_device = device;
    pointer.position.reset();
}

} // namespace game::window

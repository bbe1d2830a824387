#include "game/content/key_binding_checks.hpp"

#include "game/content/unicode.hpp"
#include "game/model/enum_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// Returns the names of the keyboard keys or gamepad buttons that a key binding may use. Keys that type a
/// character, such as "a", are also valid, but are not in the list.
std::vector<std::string> valid_key_names(InputDevice device) {
    constexpr int function_keys = 24;
    constexpr int digits = 10;
    if (device == InputDevice::pad) {
        return {pad_buttons.begin(), pad_buttons.end()};
    }
    std::vector<std::string> all{named_keys.begin(), named_keys.end()};
    for (int n = 0; n < function_keys; ++n) {
        all.push_back(fmt::format("F{}", n + 1));
        if (n < digits) {
            all.push_back(fmt::format("Keypad {}", n));
        }
    }
    return all;
}

std::string unknown_key_message(std::string_view name, InputDevice device,
                                std::span<const std::string_view> known) {
    const bool pad = device == InputDevice::pad;
    std::string hint = did_you_mean(name, known);
    if (hint.empty()) {
        hint = pad ? fmt::format("; give one of {}", fmt::join(pad_buttons, ", "))
                   : fmt::format("; give one character, F1, Keypad 1 or one of {}", fmt::join(named_keys, ", "));
    }
    return fmt::format("no {} is called '{}'{}", pad ? "button" : "key", name, hint);
}

} // namespace

std::vector<InputAction> check_key_names(const TomlValue& table, const KeyBindings& bindings, InputDevice device,
                                         ModLoadProblems& problems) {
    const std::vector<std::string> valid_names = valid_key_names(device);
    const std::vector<std::string_view> known{valid_names.begin(), valid_names.end()};
    const auto is_known = [&](std::string_view name) {
        return (device == InputDevice::keyboard && decode_utf8(name).size() == 1) ||
               std::ranges::count(known, name) > 0;
    };
    std::vector<InputAction> invalid_actions;
    for (const auto& [action, names] : bindings) {
        const TomlValue& list = table[name_of(action)];
        if (list.as<TomlValue::TomlList>() == nullptr) {
            invalid_actions.push_back(action);
        }
        for (std::size_t n = 0; n < names.size(); ++n) {
            if (list[n].text() == names[n] && !is_known(names[n])) {
                invalid_actions.push_back(action);
                problems.add_error(list[n].origin, unknown_key_message(names[n], device, known));
            }
        }
    }
    return invalid_actions;
}

} // namespace game::content

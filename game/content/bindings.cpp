#include "game/content/bindings.hpp"

#include "game/content/unicode.hpp"
#include "game/model/choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// Of all but the keys that type a character.
std::vector<std::string> key_names(Device device) {
    constexpr int function_keys = 24;
    constexpr int digits = 10;
    if (device == Device::pad) {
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

std::string no_such_key(std::string_view name, Device device, std::span<const std::string_view> known) {
    const bool pad = device == Device::pad;
    std::string hint = suggest(name, known);
    if (hint.empty()) {
        hint = pad ? fmt::format("; give one of {}", fmt::join(pad_buttons, ", "))
                   : fmt::format("; give one character, F1, Keypad 1 or one of {}", fmt::join(named_keys, ", "));
    }
    return fmt::format("no {} is called '{}'{}", pad ? "button" : "key", name, hint);
}

} // namespace

std::vector<Action> check_key_names(const Value& table, const Bindings& bindings, Device device,
                                    Problems& problems) {
    const std::vector<std::string> spelt = key_names(device);
    const std::vector<std::string_view> known{spelt.begin(), spelt.end()};
    const auto is_known = [&](std::string_view name) {
        return (device == Device::keyboard && decode(name).size() == 1) || std::ranges::count(known, name) > 0;
    };
    std::vector<Action> mistaken;
    for (const auto& [action, names] : bindings) {
        const Value& list = table[name_of(action)];
        if (list.as<Value::List>() == nullptr) {
            mistaken.push_back(action);
        }
        for (std::size_t n = 0; n < names.size(); ++n) {
            if (list[n].text() == names[n] && !is_known(names[n])) {
                mistaken.push_back(action);
                problems.add(list[n].origin, no_such_key(names[n], device, known));
            }
        }
    }
    return mistaken;
}

} // namespace game::content

#pragma once

// Mods, saves and JSON output write an enum value as the name of its enumerator, so renaming such an enumerator
// changes a file format. An enum has names if one of these functions is declared beside it:
//
//     names      returns `enumerator_names(tag)`
//     choices    returns a name and a description for each value, for the mod reference
//
// A `choices` table that does not match its enum fails to compile.

#include "ecs/describe.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace game {

/// Returns the name of the enumerator that has this value, or an empty string if there is none. A trailing `_` is
/// removed, so that a C++ keyword such as `throw` can be a name.
template <auto Value>
constexpr auto enumerator_name() {
    // Extract the enumerator's name from this function's signature. GCC and Clang end the signature with "Value =
    // game::Shutter::open]", or with "Value = (game::Shutter)3]" if the value has no enumerator.
    std::string_view name = __PRETTY_FUNCTION__;
    name.remove_suffix(name.ends_with("_]") ? 2 : 1);
    name.remove_prefix(name.find_last_of(":) ") + 1);
    return name.front() >= '0' && name.front() <= '9' ? std::string_view{} : name;
}

/// Returns the names of all values of an enum, in order. The values must count up from zero.
template <class Enum, std::size_t... Found>
constexpr auto enumerator_names(Enum tag) {
    if constexpr (enumerator_name<static_cast<Enum>(sizeof...(Found))>().empty()) {
        return std::array{enumerator_name<static_cast<Enum>(Found)>()...};
    } else {
        return enumerator_names<Enum, Found..., sizeof...(Found)>(tag);
    }
}

template <class Enum>
concept HasChoices = requires(Enum value) { choices(value); };

template <HasChoices Enum>
constexpr auto names(Enum /*tag*/) {
    constexpr auto all = choices(Enum{});
    // Check that each documented name equals the name of its enumerator. Ignore an argument list, as in "is(WORD)".
    // A documented name in capitals is a placeholder, and matches any enumerator.
    constexpr auto matches = [](const ecs::About& choice, std::string_view enumerator) {
        return choice.name.substr(0, choice.name.find('(')) == enumerator ||
               (choice.name[0] >= 'A' && choice.name[0] <= 'Z');
    };
    static_assert(std::ranges::equal(all, enumerator_names(Enum{}), matches),
                  "`choices` must have one row for each enumerator, with the same name and in the same order");
    std::array<std::string_view, all.size()> result;
    std::ranges::transform(all, result.begin(), &ecs::About::name);
    return result;
}

template <class Enum>
std::string_view name_of(Enum value) {
    static constexpr auto all = names(Enum{});
    return all[static_cast<std::size_t>(value)];
}

} // namespace game

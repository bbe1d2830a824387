#pragma once

// Mods write enum values by name. Each such enum has a function `names` that lists its names in order, or a
// function `choices` that also gives a description of each name for the mod reference.

#include "ecs/describe.hpp"

#include <algorithm>
#include <array>

namespace game {

template <class Enum>
concept HasChoices = requires(Enum value) { choices(value); };

template <HasChoices Enum>
constexpr auto names(Enum /*tag*/) {
    constexpr auto all = choices(Enum{});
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

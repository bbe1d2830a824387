#pragma once

// An enum is written in a mod by name. Each has beside it a function `names`, or else `choices`,
// which also says what each name means, for the reference page.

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

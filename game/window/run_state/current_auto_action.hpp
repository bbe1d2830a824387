#pragma once

#include "game/assist/auto_action.hpp"

namespace game::window {

/// A resource that holds the auto action (explore, travel, rest or descend) that is in progress, if there is one.
struct CurrentAutoAction {
    std::optional<assist::AutoAction> action;
};

} // namespace game::window

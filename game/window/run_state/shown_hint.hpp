#pragma once

#include <string>

namespace game::window {

/// A resource that holds the tutorial hint at the top of the screen, and the turn on which the hint disappears.
struct ShownHint {
    std::string text;
    int until_turn = 0;
};

} // namespace game::window

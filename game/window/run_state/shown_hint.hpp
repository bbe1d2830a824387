#pragma once

#include "game/model/cell.hpp"

#include <optional>
#include <string>

namespace game::window {

/// A resource that holds the tutorial hint at the top of the screen, and the turn on which the hint disappears.
struct ShownHint {
    std::string text;
    int until_turn = 0;
    /// The cell of what the hint speaks of, which the camera keeps uncovered.
    std::optional<Cell> subject{};
};

} // namespace game::window

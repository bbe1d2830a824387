#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// What a throw, an aimed item or a blow would do, for all that the player knows.
struct Forecast {
    std::vector<Cell> path{};
    /// Where it would strike or take effect.
    std::vector<Cell> area{};
    /// Where it would cast light.
    std::vector<Cell> light{};

    bool operator==(const Forecast&) const = default;
};

/// Empty for a command that is not aimed.
Forecast forecast(const Command& command, const Catalog& catalog, const Perception& now);

enum class Handling { use, aim, hurl };
/// What the pack's first button does with an item: it is used if it can be, and else thrown.
Handling handling_of(const Prototype& item);
/// What its quick slot does: the same, but what is chiefly good for harming others is thrown.
Handling quick_handling_of(const Catalog& catalog, const Prototype& item);

} // namespace game::assist

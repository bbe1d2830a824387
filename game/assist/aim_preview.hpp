#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// What a throw, an aimed item or a blow would do, for all that the player knows.
struct AimPreview {
    std::vector<Cell> path{};
    /// Where it would strike or take effect.
    std::vector<Cell> area{};
    /// Where it would cast light.
    std::vector<Cell> light{};

    bool operator==(const AimPreview&) const = default;
};

/// Empty for a command that is not aimed.
AimPreview preview_command(const Command& command, const Catalog& catalog, const Perception& now);

enum class ItemUseMode { use, aim, throw_item };
/// What the pack's first button does with an item: it is used if it can be, and else thrown.
ItemUseMode default_use_mode(const Prototype& item);
/// What its quick slot does: the same, but what is chiefly good for harming others is thrown.
ItemUseMode quick_slot_use_mode(const Catalog& catalog, const Prototype& item);

} // namespace game::assist

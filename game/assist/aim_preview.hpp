#pragma once

#include "game/model/perception.hpp"

namespace game::assist {

/// The predicted result of a throw, an aimed item or an attack, based only on what the player knows.
struct AimPreview {
    /// The cells that the projectile or attack would pass through, in order.
    std::vector<Cell> path{};
    /// The cells that the attack or item would hit or affect.
    std::vector<Cell> area{};
    /// The cells that the thrown or used item would light.
    std::vector<Cell> light{};

    bool operator==(const AimPreview&) const = default;
};

/// Predicts which cells a command would affect. Returns an empty preview if the command is not aimed at a cell.
AimPreview preview_command(const Command& command, const Catalog& catalog, const Perception& now);

/// The ways to use an item from the inventory: use it at once, choose a target first, or throw it.
enum class ItemUseMode { use, aim, throw_item };
/// Returns the default action for an item in the inventory screen: use the item if it is usable or equippable, and
/// otherwise throw it.
ItemUseMode default_use_mode(const Prototype& item);
/// Returns the action for an item in a quick slot. The result matches `default_use_mode`, except that a fragile
/// item that is mainly useful for damaging enemies is thrown.
ItemUseMode quick_slot_use_mode(const Catalog& catalog, const Prototype& item);

} // namespace game::assist

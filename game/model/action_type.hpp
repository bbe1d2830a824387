#pragma once

#include "game/model/enum_names.hpp"

namespace game {

/// The actions that the triggers `try` and `targeted` run for. A formula tests the action with `doing(ACTION)`.
enum class ActionType { move, attack, cast, use, throw_, burn, equip, get, drop, descend };
constexpr auto choices(ActionType /*tag*/) {
    return std::to_array<ecs::About>({
        {"move", "A step. `other` is the cell."},
        {"attack", "An attack. `chosen` is the weapon, or else the attacker."},
        {"cast", "A monster's urge `cast`."},
        {"use", "The player uses the item or ability `chosen`."},
        {"throw", "The player throws the item `chosen`."},
        {"burn", "The player burns the item `chosen` in the lantern."},
        {"equip", "The player puts on or takes off the item `chosen`."},
        {"get", "The player picks up the item `chosen`."},
        {"drop", "The player drops the item `chosen`."},
        {"descend", "The player takes stairs."},
    });
}

} // namespace game

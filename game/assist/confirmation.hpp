#pragma once

#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {

/// A risk that the player must confirm before a command is executed. The question has the text key `ask_` followed
/// by the name of the risk.
struct Confirmation {
    enum class RiskKind { danger, chasm, gas, beacon, staying };

    RiskKind risk;
    /// The oil needed to light the beacon, if the player is asked to confirm lighting one.
    int oil_cost = 0;
};
constexpr auto names(Confirmation::RiskKind tag) {
    return enumerator_names(tag);
}

/// Returns the confirmation that a risky command needs, or nothing if the command needs none. The caller must not
/// submit the command until the player has confirmed it.
std::optional<Confirmation> confirmation_for(const Command& command, const Catalog& catalog, const Perception& now);

} // namespace game::assist

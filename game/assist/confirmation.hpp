#pragma once

#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {

/// Why a command might be regretted. The question for each is `ask_` and its name.
struct Confirmation {
    enum class RiskKind { danger, chasm, gas, beacon, staying };

    RiskKind risk;
    /// What a beacon costs.
    int oil_cost = 0;
};
constexpr auto names(Confirmation::RiskKind /*tag*/) {
    return std::array{"danger", "chasm", "gas", "beacon", "staying"};
}

/// What to ask the player first, if anything. Nothing reaches the rules until it is answered.
std::optional<Confirmation> confirmation_for(const Command& command, const Catalog& catalog, const Perception& now);

} // namespace game::assist

#pragma once

#include "game/assist/routes.hpp"

namespace game::assist {

/// Why a command might be regretted. The question for each is `ask_` and its name.
struct Doubt {
    enum class Worry { danger, chasm, gas, beacon, staying };

    Worry worry;
    /// What a beacon costs.
    int cost = 0;
};
constexpr auto names(Doubt::Worry /*tag*/) {
    return std::array{"danger", "chasm", "gas", "beacon", "staying"};
}

/// What to ask the player first, if anything. Nothing reaches the rules until it is answered.
std::optional<Doubt> doubt_about(const Command& command, const Catalog& catalog, const Perception& now);

} // namespace game::assist

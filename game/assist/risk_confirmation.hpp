#pragma once

#include "game/assist/danger.hpp"
#include "game/assist/safe_pathfinder.hpp"

namespace game::assist {

/// A risk that the player must confirm before a command is executed. The question has the text key `ask_` followed
/// by the name of the risk.
struct RiskConfirmation {
    enum class CommandRiskKind {
        /// The player would step into a cell where they will be harmed.
        danger,
        chasm,
        /// Opening the lantern would cause harm, for example because its flame would ignite a gas.
        gas,
        /// The player would light a beacon (a large lamp), which costs oil and wakes the level's monsters.
        beacon,
        /// The player would stay in a cell where harm is coming.
        staying,
        /// Any other command that harms the player or an ally.
        harm,
        /// An attack on a creature that is not hostile.
        peaceful,
        /// Going down would leave a beacon unlit, although the player has the oil for it.
        unlit_beacon,
        /// The charge of a reusable item would be spent on healing that nobody needs.
        wasted
    };
    CommandRiskKind risk;
    /// The oil needed to light the beacon, for the two questions about beacons.
    int oil_cost = 0;
    ForeseenDanger danger{};
    /// The creature or item that the question is about.
    Ref<Prototype> about{};
};
constexpr auto names(RiskConfirmation::CommandRiskKind tag) {
    return enumerator_names(tag);
}

/// Returns the confirmation that a risky command needs, or nothing if the command needs none. The caller must not
/// submit the command until the player has confirmed it.
std::optional<RiskConfirmation> confirmation_for(const Command& command, const Catalog& catalog,
                                                 const Perception& now);

} // namespace game::assist

#pragma once

// The text of warnings: why an auto action stopped, what a risky command would do, and the way out of a hazard.

#include "game/assist/next_step.hpp"
#include "game/assist/risk_confirmation.hpp"
#include "game/messages/messages.hpp"

namespace game::messages {

/// Returns one sentence for each foreseen harm, and a last one if the harm can kill the player.
std::string danger_text(const Localizer& localizer, const forecast::ForeseenDanger& danger);

/// Returns why an auto action stopped. The text is empty if the log already shows the reason.
std::string stop_text(const Localizer& localizer, const assist::AutoActionStop& stop);

/// Returns the text that asks the player to confirm a risky command: what the command would do, and then the
/// question.
std::string confirmation_text(const Localizer& localizer, const assist::RiskConfirmation& confirmation);

/// Names the hazard that the player stands in, and the shortest way out. The text is empty if the cell is safe, or
/// if its only danger is an announced attack, which has its own warning.
std::string way_out_text(const Localizer& localizer, const Perception& perception);

/// Returns the name of one of the eight compass directions.
std::string direction_name(const Localizer& localizer, Cell direction);

} // namespace game::messages

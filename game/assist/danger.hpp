#pragma once

// Decides which parts of a forecast the player should be warned about. Every auto action and every confirmation
// question gets its answer from here.

#include "game/forecast/forecast.hpp"

namespace game::assist {

using forecast::ForeseenDanger;

/// Whether a command came from the player or from an auto action. An auto action accepts less harm without a
/// warning than the player's own command does.
enum class CommandSource {
    /// The player's own command. Harm that is the command's purpose or its usual price is accepted: the effects of
    /// the item that is used, an enemy's counter-attack, and the steps that lead out of a hazard.
    player,
    /// A step of the auto action `fight`. Attacks by monsters are expected, but any other harm stops the action.
    auto_fight,
    /// A step of the auto action explore, travel or descend. These also stop before they enter the attack range of
    /// a monster that cannot move.
    auto_travel,
    /// One turn of automatic resting. The player's cell must stay safe even after everything with a known timer,
    /// such as a fuse or a temporary immunity, has run out.
    auto_rest
};

/// Returns the foreseeable harm of a command that needs a warning, or an empty `ForeseenDanger`. Harm that
/// continues whatever the player does, such as poison, is included only if it can kill or if the player is resting.
ForeseenDanger danger_of(const Command& command, CommandSource source, const Catalog& catalog,
                         const Perception& perception);

} // namespace game::assist

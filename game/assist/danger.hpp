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
    /// A step of `fight`. Only attacks by monsters are accepted.
    auto_fight,
    /// A step of explore, travel or descend. A rooted monster's reach is also avoided.
    auto_travel,
    /// A turn of rest. The cell must stay safe even after every known timer has run out.
    auto_rest
};

/// Returns the foreseeable harm of a command that needs a warning, or an empty `ForeseenDanger`. Harm that goes on
/// whatever the player does, such as poison, is included only if it can kill, or for rest.
ForeseenDanger danger_of(const Command& command, CommandSource source, const Catalog& catalog,
                         const Perception& perception);

} // namespace game::assist

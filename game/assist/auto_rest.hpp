#pragma once

#include "game/assist/next_step.hpp"

namespace game::assist {

/// The steps of the auto action "rest". It waits until the player is healed, and it wastes neither turns nor oil:
///
/// - It does not start, or stops, if waiting does not heal the player or is not safe.
/// - It first turns a flared lantern down from its brightest setting. If another light shines on the player, it
///   also closes the lantern to save oil, and opens it again at the end.
/// - One rest burns at most a quarter of the lantern's oil.
class AutoRest {
public:
    NextStep next(const Catalog& catalog, const Perception& perception);

    /// Returns the command that opens the lantern again, if this rest has closed it and opening it is safe. Only
    /// the first call can return the command.
    std::optional<Command> reopen_shutter(const Catalog& catalog, const Perception& perception);

private:
    std::optional<int> oil_at_start_;
    /// The turn on which the rest will next check that waiting still heals the player.
    int next_check_turn_ = 0;
    bool closed_shutter_ = false;
};

} // namespace game::assist

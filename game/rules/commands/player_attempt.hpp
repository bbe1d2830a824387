#pragma once

#include "game/rules/commands/command_result.hpp"
#include "game/rules/effects/triggers.hpp"

namespace game::rules {

/// The result of the `try` and `targeted` triggers for an action of the player.
struct PlayerAttempt : Interception {
    /// The result of the command, if a trigger has stopped it.
    std::optional<CommandResult> stopped;
};

/// Runs the triggers that can stop or redirect an action, and tells the player if one stops it. Triggers change the
/// game, so call this only when the command can no longer be refused.
PlayerAttempt try_action(ecs::World& world, ActionType action, ecs::Entity item = {},
                         std::optional<Cell> target = {});

} // namespace game::rules

#pragma once

#include "game/model/command.hpp"

#include <optional>

namespace game::rules {

/// The result of a player command: either the reason why it was refused, or whether it takes a turn.
struct CommandResult {
    std::optional<CommandRefusalReason> refusal;
    bool takes_turn = false;
};

inline constexpr CommandResult takes_a_turn{std::nullopt, true};
inline constexpr CommandResult takes_no_time{std::nullopt, false};

constexpr CommandResult refuse(CommandRefusalReason refusal) {
    return {refusal, false};
}

} // namespace game::rules

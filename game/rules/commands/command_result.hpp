#pragma once

#include "game/model/command.hpp"

#include <optional>

namespace game::rules {

/// What became of a command.
struct CommandResult {
    std::optional<RefusalReason> refusal;
    bool takes_turn = false;
};

inline constexpr CommandResult takes_a_turn{std::nullopt, true};
inline constexpr CommandResult takes_no_time{std::nullopt, false};

constexpr CommandResult refuse(RefusalReason refusal) {
    return {refusal, false};
}

} // namespace game::rules

#pragma once

#include "game/model/command.hpp"

#include <optional>

namespace game::rules {

/// What became of a command.
struct Verdict {
    std::optional<Refusal> refusal;
    bool takes_turn = false;
};

inline constexpr Verdict takes_a_turn{std::nullopt, true};
inline constexpr Verdict takes_no_time{std::nullopt, false};

constexpr Verdict refuse(Refusal refusal) {
    return {refusal, false};
}

} // namespace game::rules

#pragma once

#include "game/messages/messages.hpp"

#include <deque>

namespace game::messages {

/// Keeps the last turns in which something went badly, to explain a death.
class DeathRecap {
public:
    /// With the lines that were told of it.
    void record(const Update& update, const std::vector<MessageLine>& lines);

    /// Those turns, each with the health that it left; then how the light stood, and what was left unused.
    [[nodiscard]] std::vector<MessageLine> recap_lines(const Localizer& localizer, const Perception& end) const;

private:
    struct DeathRecapTurn {
        int number;
        int health;
        std::string text;
    };

    std::deque<DeathRecapTurn> turns_;
};

} // namespace game::messages

#pragma once

#include "game/messages/messages.hpp"

#include <deque>

namespace game::messages {

/// Records the last few turns in which something bad happened to the player, to explain the player's death.
class DeathRecap {
public:
    /// Records the turn if any of its log messages, `lines`, has the tone `bad`.
    void record(const Update& update, const std::vector<MessageLine>& lines);

    /// Returns the summary of a death: the recorded turns with the player's health after each, the player's light
    /// and oil, and the usable items left in the inventory. Empty if the player did not die.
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

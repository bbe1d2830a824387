#pragma once

#include "game/prose/prose.hpp"

#include <deque>

namespace game::prose {

/// Keeps the last turns in which something went badly, to explain a death.
class Inquest {
public:
    /// With the lines that were told of it.
    void note(const Update& update, const std::vector<Line>& lines);

    /// Those turns, each with the health that it left; then how the light stood, and what was left unused.
    [[nodiscard]] std::vector<Line> findings(const Words& words, const Perception& end) const;

private:
    struct Turn {
        int number;
        int health;
        std::string told;
    };

    std::deque<Turn> turns_;
};

} // namespace game::prose

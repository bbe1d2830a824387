#pragma once

#include "game/assist/errand.hpp"
#include "game/content/words.hpp"

namespace game::text {

struct Quit {
    /// The run is ended, and not kept for later.
    bool for_good = false;
};
struct Misunderstood {
    std::string why;
};
/// Takes no turn.
struct Answer {
    std::vector<std::string> lines;
};

using Request = std::variant<assist::Advice, assist::Errand, Answer, Quit, Misunderstood>;

Request interpret(std::string_view line, const content::Words& words, const Perception& perception);

} // namespace game::text

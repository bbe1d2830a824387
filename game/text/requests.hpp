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

/// What only a front end with a memory can answer.
struct Recall {
    enum class Of { log, codex };

    Of of;
    /// Of the entry; none for the list.
    std::string name{};
};

/// Go on with the command that was asked about.
struct Yes {};

using Request = std::variant<assist::Advice, assist::Errand, Answer, Recall, Yes, Quit, Misunderstood>;

Request interpret(std::string_view line, const content::Words& words, const Perception& perception);

} // namespace game::text

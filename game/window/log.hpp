#pragma once

#include "game/content/words.hpp"

#include <deque>

namespace game::window {

/// The resource that holds what the player has been told, oldest first.
struct Log {
    struct Entry {
        content::Line line;
        /// It was shown at the top of the screen, so the HUD leaves it out of the log.
        bool is_tip = false;
        int repeats = 1;
        /// Lines are fresh until the player next does something by hand.
        bool fresh = true;
    };

    std::deque<Entry> entries;

    void add(content::Line line, bool is_tip = false);
    void add_all(std::vector<content::Line> lines);
    void age();
};

/// Its line, and how often that came if more than once.
std::string text_of(const content::Words& words, const Log::Entry& entry);

} // namespace game::window

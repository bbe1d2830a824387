#pragma once

#include "game/content/localizer.hpp"

#include <deque>

namespace game::window {

/// The resource that holds what the player has been told, oldest first.
struct MessageLog {
    struct LogEntry {
        content::MessageLine line;
        /// It was shown at the top of the screen, so the HUD leaves it out of the log.
        bool is_tip = false;
        int repeats = 1;
        /// Lines are fresh until the player next does something by hand.
        bool is_new = true;
    };

    std::deque<LogEntry> entries;

    void add(content::MessageLine line, bool is_tip = false);
    void add_all(std::vector<content::MessageLine> lines);
    void mark_all_old();
};

/// Its line, and how often that came if more than once.
std::string format_log_entry(const content::Localizer& localizer, const MessageLog::LogEntry& entry);

} // namespace game::window

#pragma once

#include "game/content/localizer.hpp"

#include <deque>

namespace game::window {

/// A resource that holds the messages that the player has been shown, oldest first.
struct MessageLog {
    struct LogEntry {
        content::MessageLine line;
        /// True if the message is a hint that was shown at the top of the screen. The HUD's short log omits hints.
        bool is_tip = false;
        int repeats = 1;
        /// True until the player's next key press or click. The HUD dims messages that are no longer new.
        bool is_new = true;
    };

    std::deque<LogEntry> entries;

    void add(content::MessageLine line, bool is_tip = false);
    void add_all(std::vector<content::MessageLine> lines);
    void mark_all_old();
};

/// Returns the text of a log entry, with a repeat count if the message occurred several times in a row.
std::string format_log_entry(const content::Localizer& localizer, const MessageLog::LogEntry& entry);

} // namespace game::window

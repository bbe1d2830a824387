#include "game/window/message_log.hpp"

namespace game::window {

void MessageLog::add(content::MessageLine line, bool is_tip) {
    constexpr std::size_t max_entries = 1000;
    if (!entries.empty() && entries.back().line.text == line.text) {
        ++entries.back().repeats;
        entries.back().is_new = true;
        return;
    }
    entries.push_back({std::move(line), is_tip});
    if (entries.size() > max_entries) {
        entries.pop_front();
    }
}

void MessageLog::add_all(std::vector<content::MessageLine> lines) {
    for (content::MessageLine& line : lines) {
        add(std::move(line));
    }
}

void MessageLog::mark_all_old() {
    for (LogEntry& entry : entries) {
        entry.is_new = false;
    }
}

std::string format_log_entry(const content::Localizer& localizer, const MessageLog::LogEntry& entry) {
    return entry.repeats > 1 ? localizer("hud_repeat", {{"text", entry.line.text}, {"count", entry.repeats}})
                             : entry.line.text;
}

} // namespace game::window

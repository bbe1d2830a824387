#include "game/window/log.hpp"

namespace game::window {

void Log::add(content::Line line, bool is_tip) {
    constexpr std::size_t longest = 1000;
    if (!entries.empty() && entries.back().line.text == line.text) {
        ++entries.back().repeats;
        entries.back().fresh = true;
        return;
    }
    entries.push_back({std::move(line), is_tip});
    if (entries.size() > longest) {
        entries.pop_front();
    }
}

void Log::add_all(std::vector<content::Line> lines) {
    for (content::Line& line : lines) {
        add(std::move(line));
    }
}

void Log::age() {
    for (Entry& entry : entries) {
        entry.fresh = false;
    }
}

std::string text_of(const content::Words& words, const Log::Entry& entry) {
    return entry.repeats > 1 ? words("hud_repeat", {{"text", entry.line.text}, {"count", entry.repeats}})
                             : entry.line.text;
}

} // namespace game::window

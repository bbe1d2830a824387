#include "game/window/run_state/earlier_log.hpp"

namespace game::window {

void restore_earlier_log(CurrentRun& current, MessageLog& log) {
    const std::vector<content::MessageLine> lines =
        current.run ? current.run->take_earlier_log() : std::vector<content::MessageLine>{};
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (!log.entries.empty() && log.entries.front().line.text == line->text) {
            ++log.entries.front().repeats;
        } else {
            log.entries.push_front({.line = *line, .is_new = false});
        }
    }
}

} // namespace game::window

#include "game/prose/inquest.hpp"

#include "game/prose/explain.hpp"

namespace game::prose {

void Inquest::note(const Update& update, const std::vector<Line>& lines) {
    constexpr std::size_t most_turns = 5;
    constexpr std::size_t most_bytes = 120;
    Turn turn{update.perception.turn, update.perception.vitals.health, {}};
    for (const Line& line : lines) {
        if (line.tone == Tone::bad && turn.told.size() < most_bytes) {
            turn.told += (turn.told.empty() ? "" : " ") + line.text;
        }
    }
    if (!turn.told.empty()) {
        turns_.push_back(std::move(turn));
    }
    if (turns_.size() > most_turns) {
        turns_.pop_front();
    }
}

std::vector<Line> Inquest::findings(const Words& words, const Perception& end) const {
    std::vector<Line> lines;
    if (end.fate != Fate::died) {
        return lines;
    }
    for (const auto& [number, health, told] : turns_) {
        lines.push_back({words("inquest_turn", {{"turn", number}, {"health", health}, {"text", told}}), Tone::bad});
    }
    if (end.lantern.exists()) {
        lines.push_back(
            {words("inquest_light", {{"light", light_on_you(words, end)}, {"oil", end.lantern.oil}}), Tone::faint});
    }
    std::vector<std::string> unused;
    for (const Belonging& item : end.pack) {
        if (!item.equipped && item.ready && words.catalog()[item.kind].may_answer(When::use)) {
            unused.push_back(words.name(item.kind, item.count));
        }
    }
    if (!unused.empty()) {
        lines.push_back({words("inquest_unused", {{"list", words.join(unused)}}), Tone::faint});
    }
    return lines;
}

} // namespace game::prose

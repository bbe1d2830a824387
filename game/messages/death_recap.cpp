#include "game/messages/death_recap.hpp"

#include "game/messages/entity_descriptions.hpp"

namespace game::messages {

void DeathRecap::record(const Update& update, const std::vector<MessageLine>& lines) {
    constexpr std::size_t max_turns = 5;
    constexpr std::size_t max_bytes = 120;
    DeathRecapTurn turn{update.perception.turn, update.perception.info.health, {}};
    for (const MessageLine& line : lines) {
        if (line.tone == MessageTone::bad && turn.text.size() < max_bytes) {
            turn.text += (turn.text.empty() ? "" : " ") + line.text;
        }
    }
    if (!turn.text.empty()) {
        turns_.push_back(std::move(turn));
    }
    if (turns_.size() > max_turns) {
        turns_.pop_front();
    }
}

std::vector<MessageLine> DeathRecap::recap_lines(const Localizer& localizer, const Perception& end) const {
    std::vector<MessageLine> lines;
    if (end.status != RunStatus::died) {
        return lines;
    }
    for (const auto& [number, health, text] : turns_) {
        lines.push_back(
            {localizer("inquest_turn", {{"turn", number}, {"health", health}, {"text", text}}), MessageTone::bad});
    }
    if (end.lantern.exists()) {
        lines.push_back(
            {localizer("inquest_light", {{"light", player_light_text(localizer, end)}, {"oil", end.lantern.oil}}),
             MessageTone::faint});
    }
    std::vector<std::string> unused;
    for (const CarriedItem& item : end.inventory) {
        if (!item.equipped && item.ready && localizer.catalog()[item.kind].may_have_trigger(TriggerType::use)) {
            unused.push_back(localizer.entity_name(item.instance()));
        }
    }
    if (!unused.empty()) {
        lines.push_back({localizer("inquest_unused", {{"list", localizer.join(unused)}}), MessageTone::faint});
    }
    return lines;
}

} // namespace game::messages

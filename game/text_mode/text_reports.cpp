#include "game/text_mode/text_reports.hpp"

#include "game/content/unicode.hpp"
#include "game/profile/discoveries.hpp"
#include "game/text_mode/typed_target_resolver.hpp"

#include <fmt/format.h>

namespace game::text_mode {

using content::capitalized;
using content::Localizer;
using content::text_key_for;

std::string format_status_line(const Localizer& localizer, const Perception& perception) {
    TextLines parts{localizer("health", {{"health", perception.info.health}, {"max", perception.info.max_health}})};
    if (perception.lantern.exists()) {
        parts.push_back(localizer(perception.lantern.oil == perception.lantern.turns_left ? "oil" : "oil_for",
                                  {{"oil", perception.lantern.oil}, {"turns", perception.lantern.turns_left}}));
        parts.push_back(localizer(perception.lantern.held ? text_key_for("lantern", perception.lantern.shutter)
                                                          : "lantern_down"));
    }
    for (const CounterValue& count : perception.info.counters) {
        if (localizer.catalog()[count.counter].bar) {
            parts.push_back(localizer.counter_text(count));
        }
    }
    parts.push_back(messages::player_light_text(localizer, perception));
    if (constexpr int gloom_warning_level = 50; perception.gloom >= gloom_warning_level) {
        parts.push_back(localizer("gloom", {{"gloom", perception.gloom}}));
    }
    if (const std::string condition = messages::condition_text(localizer, perception.info); !condition.empty()) {
        parts.push_back(condition);
    }
    return localizer("text_status", {{"status", capitalized(localizer.join(parts))}});
}

TextLines list_status(const Localizer& localizer, const Perception& perception) {
    TextLines lines{format_status_line(localizer, perception),
                    localizer("text_progress", {{"depth", perception.depth}, {"turn", perception.turn}})};
    if (perception.lantern.exists()) {
        lines.push_back(
            localizer("text_reserves", {{"turns", perception.lantern.turns_left}, {"gloom", perception.gloom}}));
    }
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        std::ranges::copy(format_descriptions({messages::build_description(localizer, trait.kind)}, localizer),
                          std::back_inserter(lines));
    }
    return lines;
}

TextLines list_inventory(const Localizer& localizer, const Perception& perception) {
    TextLines lines;

    for (const CarriedItem& item : perception.inventory) {
        lines.push_back(
            localizer(item.equipped ? "text_equipped" : "text_carried",
                      {{"letter", letter_of(item)},
                       {"name", item.quick_slot == 0
                                    ? messages::item_label(localizer, item)
                                    : localizer("text_quick", {{"name", messages::item_label(localizer, item)},
                                                               {"slot", item.quick_slot}})}}));
    }
    lines.push_back(localizer("pack_room", {{"places", perception.free_slots}}));
    return lines;
}

TextLines list_offered_boons(const Localizer& localizer, const Perception& perception) {
    TextLines lines;
    for (const Ref<Prototype> boon : perception.offered_boons) {
        const std::string description =
            format_descriptions({messages::build_description(localizer, boon)}, localizer).front();
        lines.push_back(
            localizer("text_boon", {{"number", static_cast<int>(lines.size()) + 1}, {"about", description}}));
    }
    return lines;
}

TextLines list_codex(const Localizer& localizer, const std::vector<Ref<Prototype>>& discovered,
                     std::string_view name) {
    std::map<CodexChapter, TextLines> chapters;
    std::vector<messages::EntityDescription> entries;
    for (const Ref<Prototype> kind : discovered) {
        chapters[codex_chapter_of(localizer.catalog()[kind])].push_back(localizer.entity_name(kind));
        if (!name.empty() &&
            content::fold_for_matching(localizer.entity_name(kind)).find(name) != std::string::npos) {
            entries.push_back(messages::build_description(localizer, kind));
        }
    }
    if (!name.empty()) {
        return entries.empty() ? TextLines{localizer("text_not_met")} : format_descriptions(entries, localizer);
    }
    TextLines lines;
    for (const auto& [chapter, entry_names] : chapters) {
        lines.push_back(
            localizer("text_placed", {{"name", capitalized(localizer(text_key_for("chapter", chapter)))},
                                      {"where", localizer.join(entry_names)}}));
    }
    return lines;
}

TextLines list_help(const Localizer& localizer, const Perception& perception) {
    TextLines lines;
    for (int number = 1; localizer.has_text(fmt::format("text_help_{}", number)); ++number) {
        lines.push_back(localizer(fmt::format("text_help_{}", number)));
    }
    if (perception.practice_mode) {
        lines.push_back(localizer("console_help"));
    }
    return lines;
}

TextLines format_descriptions(const std::vector<messages::EntityDescription>& explanations,
                              const Localizer& localizer) {
    const std::string full_stop = localizer("sentence", {{"text", ""}});
    TextLines lines;
    for (const auto& [title, details] : explanations) {
        std::string& line = lines.emplace_back(localizer("sentence", {{"text", title}}));
        for (const content::MessageLine& detail : details) {
            line += " " + (detail.text.ends_with(full_stop) ? detail.text
                                                            : localizer("sentence", {{"text", detail.text}}));
        }
    }
    return lines.empty() ? TextLines{localizer("text_unseen")} : lines;
}

} // namespace game::text_mode

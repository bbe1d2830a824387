#include "game/text/reports.hpp"

#include "game/content/unicode.hpp"
#include "game/run/lore.hpp"

#include <fmt/format.h>

namespace game::text {

using content::capitalised;
using content::key_for;
using content::Words;

std::string status_line(const Words& words, const Perception& perception) {
    Lines parts{words("health", {{"health", perception.vitals.health}, {"max", perception.vitals.max_health}})};
    if (perception.lantern.exists()) {
        parts.push_back(words(perception.lantern.oil == perception.lantern.turns_left ? "oil" : "oil_for",
                              {{"oil", perception.lantern.oil}, {"turns", perception.lantern.turns_left}}));
        parts.push_back(
            words(perception.lantern.held ? key_for("lantern", perception.lantern.shutter) : "lantern_down"));
    }
    for (const Count& count : perception.vitals.counts) {
        if (words.catalog()[count.counter].bar) {
            parts.push_back(words.count(count));
        }
    }
    parts.push_back(prose::light_on_you(words, perception));
    if (constexpr int worrying = 50; perception.gloom >= worrying) {
        parts.push_back(words("gloom", {{"gloom", perception.gloom}}));
    }
    if (const std::string condition = prose::condition_of(words, perception.vitals); !condition.empty()) {
        parts.push_back(condition);
    }
    return words("text_status", {{"status", capitalised(words.join(parts))}});
}

Lines list_status(const Words& words, const Perception& perception) {
    Lines lines{status_line(words, perception),
                words("text_progress", {{"depth", perception.depth}, {"turn", perception.turn}})};
    if (perception.lantern.exists()) {
        lines.push_back(
            words("text_reserves", {{"turns", perception.lantern.turns_left}, {"gloom", perception.gloom}}));
    }
    for (const Trait& trait : perception.vitals.traits) {
        std::ranges::copy(spell_out({prose::explain(words, trait.kind)}, words), std::back_inserter(lines));
    }
    return lines;
}

Lines list_pack(const Words& words, const Perception& perception) {
    Lines lines;
    char letter = 'a';
    for (const Belonging& item : perception.pack) {
        lines.push_back(words(
            item.equipped ? "text_equipped" : "text_carried",
            {{"letter", std::string(1, letter++)},
             {"name", item.quick == 0
                          ? prose::label_of(words, item)
                          : words("text_quick", {{"name", prose::label_of(words, item)}, {"slot", item.quick}})}}));
    }
    lines.push_back(words("pack_room", {{"places", perception.free_places}}));
    return lines;
}

Lines list_offer(const Words& words, const Perception& perception) {
    Lines lines;
    for (const Ref<Prototype> boon : perception.offer) {
        const std::string about = spell_out({prose::explain(words, boon)}, words).front();
        lines.push_back(words("text_boon", {{"number", static_cast<int>(lines.size()) + 1}, {"about", about}}));
    }
    return lines;
}

Lines list_codex(const Words& words, const std::vector<Ref<Prototype>>& met, std::string_view name) {
    std::map<Chapter, Lines> chapters;
    std::vector<prose::Explanation> entries;
    for (const Ref<Prototype> kind : met) {
        chapters[chapter_of(words.catalog()[kind])].push_back(words.name(kind));
        if (!name.empty() && content::lower(words.name(kind)).find(name) != std::string::npos) {
            entries.push_back(prose::explain(words, kind));
        }
    }
    if (!name.empty()) {
        return entries.empty() ? Lines{words("text_not_met")} : spell_out(entries, words);
    }
    Lines lines;
    for (const auto& [chapter, all] : chapters) {
        lines.push_back(words("text_placed", {{"name", capitalised(words(key_for("chapter", chapter)))},
                                              {"where", words.join(all)}}));
    }
    return lines;
}

Lines list_help(const Words& words, const Perception& perception) {
    Lines lines;
    for (int number = 1; words.has(fmt::format("text_help_{}", number)); ++number) {
        lines.push_back(words(fmt::format("text_help_{}", number)));
    }
    if (perception.rehearsal) {
        lines.push_back(words("console_help"));
    }
    return lines;
}

Lines spell_out(const std::vector<prose::Explanation>& explanations, const Words& words) {
    const std::string stop = words("sentence", {{"text", ""}});
    Lines lines;
    for (const auto& [title, about] : explanations) {
        std::string& line = lines.emplace_back(words("sentence", {{"text", title}}));
        for (const content::Line& more : about) {
            line += " " + (more.text.ends_with(stop) ? more.text : words("sentence", {{"text", more.text}}));
        }
    }
    return lines.empty() ? Lines{words("text_unseen")} : lines;
}

} // namespace game::text

#include "game/text_mode/text_reports.hpp"

#include "game/content/unicode.hpp"
#include "game/messages/character_sheet.hpp"
#include "game/messages/menu_text.hpp"
#include "game/profile/discoveries.hpp"
#include "game/text_mode/typed_target_resolver.hpp"

#include <fmt/format.h>

namespace game::text_mode {

using content::capitalized;
using content::Localizer;
using content::text_key_for;

namespace {

/// Adds a full stop to the text, unless it already ends like a sentence.
std::string as_sentence(const Localizer& localizer, const std::string& text) {
    const std::string_view bare = std::string_view{text}.substr(0, text.find_last_not_of("\"'") + 1);
    return bare.ends_with(localizer("sentence", {{"text", ""}})) || bare.ends_with('?') || bare.ends_with('!')
               ? text
               : localizer("sentence", {{"text", text}});
}

} // namespace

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
    if (!perception.dark.sources.empty()) {
        parts.push_back(messages::rising_dark_text(localizer, perception));
    } else if (constexpr int gloom_warning_level = 50; perception.gloom >= gloom_warning_level) {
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
    for (const Cell source : perception.dark.sources) {
        lines.push_back(
            localizer(perception.dark.covers(perception.player.cell) ? "text_dark_around" : "text_dark_source",
                      {{"x", source.x}, {"y", source.y}, {"cells", perception.dark.reach}}));
    }
    for (const Ref<StartOption> option : perception.options) {
        const StartOption& definition = localizer.catalog()[option];
        lines.push_back(
            definition.description.empty()
                ? definition.name
                : format_descriptions({{definition.name, {{definition.description}}}}, localizer).front());
    }
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        std::ranges::copy(format_descriptions({messages::build_description(localizer, trait.instance())}, localizer,
                                              DescriptionLength::brief),
                          std::back_inserter(lines));
    }
    return lines;
}

TextLines list_character(const Localizer& localizer, const Perception& perception) {
    std::vector<messages::EntityDescription> entries;
    for (auto [value, description, kind] : messages::build_character_sheet(localizer, perception)) {
        description.title = value.empty()
                                ? description.title
                                : localizer("sheet_source", {{"name", description.title}, {"amount", value}});
        entries.push_back(std::move(description));
    }
    return format_descriptions(entries, localizer, DescriptionLength::brief);
}

TextLines list_inventory(const Localizer& localizer, const Perception& perception) {
    TextLines lines;

    for (const CarriedItem& item : perception.inventory) {
        lines.push_back(localizer(
            item.equipped                                    ? "text_equipped"
            : localizer.catalog()[item.kind].find<Ability>() ? "text_ability"
                                                             : "text_carried",
            {{"letter", letter_of(item)},
             {"name", item.quick_slot == 0
                          ? messages::item_label(localizer, item.instance())
                          : localizer("text_quick", {{"name", messages::item_label(localizer, item.instance())},
                                                     {"slot", item.quick_slot}})}}));
    }
    lines.push_back(localizer("pack_room", {{"places", perception.free_slots}}));
    return lines;
}

TextLines list_menu(const Localizer& localizer, const Perception& perception) {
    if (!perception.menu) {
        return {};
    }
    const messages::MenuText menu = messages::describe_menu(localizer, perception, *perception.menu);
    TextLines lines{as_sentence(localizer, menu.title)};
    for (const std::string& text : {menu.text, menu.purse}) {
        if (!text.empty()) {
            lines.push_back(text);
        }
    }
    for (int number = 0; auto [label, price, description] : menu.options) {
        description.title = price.empty() ? label : localizer("text_priced", {{"name", label}, {"price", price}});
        lines.push_back(localizer(
            "text_boon",
            {{"number", ++number},
             {"about", format_descriptions({description}, localizer, DescriptionLength::brief).front()}}));
    }
    return lines;
}

TextLines list_codex(const Localizer& localizer, const std::vector<Ref<Prototype>>& discovered,
                     const CareerTotals& totals, std::string_view name) {
    std::map<CodexChapter, TextLines> chapters;
    std::vector<messages::EntityDescription> entries;
    for (const Ref<Prototype> kind : discovered) {
        chapters[codex_chapter_of(localizer.catalog()[kind])].push_back(localizer.entity_name(kind));
        if (!name.empty() &&
            content::fold_for_matching(localizer.entity_name(kind)).find(name) != std::string::npos) {
            entries.push_back(totals.describe(kind, localizer));
        }
    }
    if (!name.empty()) {
        return entries.empty() ? TextLines{localizer("text_not_met")}
                               : format_descriptions(entries, localizer, DescriptionLength::full);
    }
    TextLines lines;
    for (const auto& [chapter, entry_names] : chapters) {
        lines.push_back(
            localizer("text_placed", {{"name", capitalized(localizer(text_key_for("chapter", chapter)))},
                                      {"where", localizer.join(entry_names)}}));
        if (const auto missing =
                static_cast<int>(undiscovered_entries(localizer.catalog(), discovered, chapter).size());
            missing > 0) {
            lines.push_back(localizer("codex_missing", {{"count", missing}}));
        }
    }
    return lines;
}

TextLines list_badges(const Localizer& localizer, const CareerTotals& totals) {
    const Catalog& catalog = localizer.catalog();
    TextLines lines;
    for (const bool earned : {true, false}) {
        std::vector<messages::EntityDescription> entries;
        for (const Ref<Badge> badge : catalog.all<Badge>().refs()) {
            if (totals.badges.contains(catalog.id(badge)) == earned) {
                entries.push_back({catalog[badge].name, {{catalog[badge].description}}});
            }
        }
        lines.push_back(localizer(earned ? "text_badges_earned" : "text_badges_left",
                                  {{"count", static_cast<int>(entries.size())}}));
        std::ranges::move(format_descriptions(entries, localizer), std::back_inserter(lines));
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
                              const Localizer& localizer, DescriptionLength length) {
    TextLines lines;
    for (const messages::EntityDescription& description : explanations) {
        std::string& line = lines.emplace_back(as_sentence(localizer, description.title));
        const std::array parts{&description.lines, &description.notes, &description.details};
        for (const auto* part : std::span{parts}.first(static_cast<std::size_t>(length) + 1)) {
            for (const content::MessageLine& detail : *part) {
                line += " " + as_sentence(localizer, detail.text);
            }
        }
    }
    return lines.empty() ? TextLines{localizer("text_unseen")} : lines;
}

} // namespace game::text_mode

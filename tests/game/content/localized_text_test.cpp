// Tests for looking up and formatting the text that the player reads: plurals, placeholders and missing text.

#include "game/assist/auto_action.hpp"
#include "game/messages/event_messages.hpp"
#include "tests/support/test_arena.hpp"

#include <fmt/format.h>

namespace game::test {
namespace {

TEST(TranslationMods, UseTheirPluralRulesAndFallBackToEnglish) {
    const TempFolder temp_folder;
    temp_folder.write("mods/ru.toml", "[mod]\nid = 'russian'\nlanguage = 'ru'\n[patch.text]\nhud_oil = '{turns} "
                                      "{turns|ход|хода|ходов}'\n[patch.entity.rat]\nname = 'крыса'");
    temp_folder.write("mods/ja.toml",
                      "[mod]\nid = 'japanese'\nlanguage = 'ja'\n[patch.text]\nhud_oil = '{turns}{turns|ターン}'");
    const auto localizer_for = [&](const std::string& code) {
        const content::LoadedContent content =
            content::load_content({{source_path("assets"), temp_folder.path() + "/mods"}, {}, code});
        EXPECT_EQ(content.problems.format_report(), "");
        return content::Localizer{content.catalog};
    };
    const auto oil_text = [](const content::Localizer& localizer, int number) {
        return localizer("hud_oil", {{"oil", 5}, {"turns", number}});
    };
    const content::Localizer russian = localizer_for("ru_RU.UTF-8");
    for (const auto& [number, form] : std::vector<std::pair<int, std::string>>{{0, "ходов"},
                                                                               {1, "ход"},
                                                                               {2, "хода"},
                                                                               {4, "хода"},
                                                                               {5, "ходов"},
                                                                               {11, "ходов"},
                                                                               {12, "ходов"},
                                                                               {14, "ходов"},
                                                                               {21, "ход"},
                                                                               {22, "хода"},
                                                                               {111, "ходов"},
                                                                               {101, "ход"}}) {
        EXPECT_EQ(oil_text(russian, number), fmt::format("{} {}", number, form));
    }
    EXPECT_EQ(russian.catalog()[russian.catalog().all<Prototype>().find("rat")].name, "крыса");
    // Untranslated text uses the English plural rules: 21 is plural in English, but takes the singular in Russian.
    EXPECT_EQ(russian("attack_shove", {{"shove", 21}}), "A hit pushes the target 21 cells.");
    EXPECT_EQ(oil_text(localizer_for("ja"), 1), "1ターン");
    EXPECT_EQ(oil_text(localizer_for("de"), 1), "5 oil, 1 turn");
    EXPECT_EQ(oil_text(localizer_for(""), 0), "5 oil, 0 turns");
}

TEST(Localizer, DoesNotInterpretPlaceholdersOrEscapeCodesInNames) {
    const content::Localizer localizer{modded_catalog("[entity.sly]\nname = \"{name} %s \\u001b[2J\"")};
    EXPECT_EQ(localizer.participant_name({.kind = localizer.catalog().all<Prototype>().find("sly")}),
              "the {name} %s [2J");
}

TEST(EventMessages, FillAllPlaceholdersWhenParticipantsAreUnknown) {
    const content::Localizer localizer{base_catalog()};
    Update update;
    for (std::size_t type = 0; type < names(EventType{}).size(); ++type) {
        update.events.push_back({.type = static_cast<EventType>(type), .who = {.kind = {}, .is_player = true}});
        update.events.push_back({.type = static_cast<EventType>(type), .whom = {.kind = {}, .is_player = true}});
    }
    const std::vector<content::MessageLine> lines = messages::messages_for_update(localizer, update);
    EXPECT_EQ(std::ranges::count(lines, "You are something.", &content::MessageLine::text), 1);
    for (const content::MessageLine& line : lines) {
        EXPECT_THAT(line.text, Not(HasSubstr("{")));
    }
}

TEST(Localizer, HasTextForEveryRefusalStopReasonAndMood) {
    const content::Localizer localizer{base_catalog()};
    const auto expect_all = [&](std::string_view prefix, auto all) {
        for (const std::string_view name : all) {
            EXPECT_TRUE(localizer.has_text(fmt::format("{}_{}", prefix, name)) || name == "finished" ||
                        name == "disturbed")
                << name;
        }
    };
    expect_all("refused", names(CommandRefusalReason{}));
    expect_all("stop", names(assist::AutoActionStopReason{}));
    expect_all("mood", names(MonsterMood{}));
}

} // namespace
} // namespace game::test

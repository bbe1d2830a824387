// Tests for the Japanese and Russian translations that come with the game.

#include "game/content/localizer.hpp"
#include "game/content/unicode.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

/// True if a text template has a lower-case English letter outside its placeholders.
bool has_translatable_words(std::string_view text) {
    return std::ranges::any_of(content::parse_text_template(text), [](const content::TextTemplateSegment& segment) {
        return !segment.is_placeholder &&
               std::ranges::any_of(segment.text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    });
}

/// Test fixture that loads the game in the language given by the test parameter.
class BundledTranslationTest : public testing::TestWithParam<const char*> {
protected:
    const content::LoadedContent content_ = content::load_content({{source_path("assets")}, {}, GetParam()});
};

TEST_P(BundledTranslationTest, CoversAllTextAndCreditsTheLanguageModel) {
    EXPECT_EQ(content_.problems.format_report(), "");
    EXPECT_THAT(content_.definitions.mods().back()->description, HasSubstr("language model"));
    const Catalog& english = base_catalog();
    int compared = 0;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        for (const Ref<Kind> ref : english.all<Kind>().refs()) {
            const std::string& id = english.id(ref);
            const auto expect_translated = [&](std::string Kind::*member) {
                const std::string& original = english[ref].*member;
                // Some text may stay in English: the names of keyboard keys, the game's title, `text_boon` (which
                // shows the typed command `choose`), and definitions for the title screen, which the player cannot
                // inspect.
                const bool may_stay_english =
                    short_name(id).starts_with("key_") || short_name(id) == "game_title" ||
                    short_name(id) == "text_boon" ||
                    (short_name(id).starts_with("title_") && !std::is_same_v<Kind, TextTemplate>);
                EXPECT_TRUE(!has_translatable_words(original) || may_stay_english ||
                            content_.catalog[content_.catalog.all<Kind>().find(id)].*member != original)
                    << id;
                ++compared;
            };
            if constexpr (requires { &Kind::pattern; }) {
                expect_translated(&Kind::pattern);
            }
            if constexpr (requires { &Kind::name; } && !std::is_same_v<Kind, Language>) {
                expect_translated(&Kind::name);
            }
            if constexpr (std::is_same_v<Kind, Prototype> || std::is_same_v<Kind, Terrain>) {
                expect_translated(&Kind::summary);
            }
            if constexpr (requires { &Kind::description; }) {
                expect_translated(&Kind::description);
            }
        }
    });
    EXPECT_GT(compared, 1800);
}

INSTANTIATE_TEST_SUITE_P(EachLanguage, BundledTranslationTest, testing::Values("ja", "ru"));

TEST(RussianTranslation, UsesCorrectPluralsAndLetterCase) {
    const content::Localizer localizer{content::load_content({{source_path("assets")}, {}, "ru"}).catalog};
    for (const auto& [steps, form] :
         {std::pair{1, "1 шаг,"}, {3, "3 шага,"}, {11, "11 шагов,"}, {21, "21 шаг,"}, {25, "25 шагов,"}}) {
        EXPECT_THAT(localizer("text_way", {{"steps", steps}}), HasSubstr(form));
    }
    EXPECT_EQ(content::capitalized("ёж"), "Ёж");
    EXPECT_EQ(content::capitalized("灯"), "灯");
    EXPECT_EQ(content::to_lower("КРЫСА É"), "крыса é");
}

} // namespace
} // namespace game::test

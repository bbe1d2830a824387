#include "game/content/localizer.hpp"
#include "game/content/unicode.hpp"
#include "tests/support/test_arena.hpp"

namespace game::test {
namespace {

bool has_words(std::string_view text) {
    return std::ranges::any_of(content::parse_text_template(text), [](const content::TextTemplateSegment& piece) {
        return !piece.is_placeholder &&
               std::ranges::any_of(piece.text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    });
}

class Translation : public testing::TestWithParam<const char*> {
protected:
    const content::LoadedContent content_ = content::load_content({{source_path("assets")}, {}, GetParam()});
};

TEST_P(Translation, LeavesNothingInEnglishAndSaysWhoMadeIt) {
    EXPECT_EQ(content_.problems.format_report(), "");
    EXPECT_THAT(content_.definitions.mods().back()->description, HasSubstr("language model"));
    const Catalog& english = base_catalog();
    int compared = 0;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        for (const Ref<Kind> ref : english.all<Kind>().refs()) {
            const std::string& id = english.id(ref);
            const auto differs = [&](std::string Kind::*member) {
                const std::string& original = english[ref].*member;
                // Keys and the title are names, `choose` is a typed command, and nothing on the title can be looked
                // at.
                const bool stays = short_name(id).starts_with("key_") || short_name(id) == "game_title" ||
                                   short_name(id) == "text_boon" ||
                                   (short_name(id).starts_with("title_") && !std::is_same_v<Kind, TextTemplate>);
                EXPECT_TRUE(!has_words(original) || stays ||
                            content_.catalog[content_.catalog.all<Kind>().find(id)].*member != original)
                    << id;
                ++compared;
            };
            if constexpr (requires { &Kind::pattern; }) {
                differs(&Kind::pattern);
            }
            if constexpr (requires { &Kind::name; } && !std::is_same_v<Kind, Language>) {
                differs(&Kind::name);
            }
            if constexpr (requires { &Kind::description; }) {
                differs(&Kind::description);
            }
        }
    });
    EXPECT_GT(compared, 1800);
}

INSTANTIATE_TEST_SUITE_P(Each, Translation, testing::Values("ja", "ru"));

TEST(Russian, CountsAndCapitalises) {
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

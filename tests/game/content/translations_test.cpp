#include "game/content/unicode.hpp"
#include "game/content/words.hpp"
#include "tests/support/arena.hpp"

namespace game::test {
namespace {

bool has_words(std::string_view text) {
    return std::ranges::any_of(content::pieces_of(text), [](const content::Piece& piece) {
        return !piece.is_placeholder &&
               std::ranges::any_of(piece.text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    });
}

class Translation : public testing::TestWithParam<const char*> {
protected:
    const content::Content content_ = content::load({{source_path("assets")}, {}, GetParam()});
};

TEST_P(Translation, LeavesNothingInEnglishAndSaysWhoMadeIt) {
    EXPECT_EQ(content_.problems.report(), "");
    EXPECT_THAT(content_.definitions.mods().back()->description, HasSubstr("language model"));
    const Catalog& english = base();
    int compared = 0;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        for (const Ref<Kind> ref : english.all<Kind>().refs()) {
            const std::string& id = english.id(ref);
            const auto differs = [&](std::string Kind::*member) {
                const std::string& original = english[ref].*member;
                // Keys and the title are names, `choose` is a typed command, and nothing on the title can be looked
                // at.
                const bool stays = bare(id).starts_with("key_") || bare(id) == "game_title" ||
                                   bare(id) == "text_boon" ||
                                   (bare(id).starts_with("title_") && !std::is_same_v<Kind, Text>);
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
    const content::Words words{content::load({{source_path("assets")}, {}, "ru"}).catalog};
    for (const auto& [steps, form] :
         {std::pair{1, "1 шаг,"}, {3, "3 шага,"}, {11, "11 шагов,"}, {21, "21 шаг,"}, {25, "25 шагов,"}}) {
        EXPECT_THAT(words("text_way", {{"steps", steps}}), HasSubstr(form));
    }
    EXPECT_EQ(content::capitalised("ёж"), "Ёж");
    EXPECT_EQ(content::capitalised("灯"), "灯");
    EXPECT_EQ(content::lower("КРЫСА É"), "крыса é");
}

} // namespace
} // namespace game::test

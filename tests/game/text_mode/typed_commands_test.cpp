// Tests that the text mode does what was typed, and always answers.

#include "tests/support/typed_game.hpp"

namespace game::test {
namespace {

using testing::AllOf;

TEST(TypedCommands, DoNotUseAnItemInAnotherWayThanTheVerbSays) {
    const std::string output = play_typed(
        "@..", {"tonic", "petard"},
        "equip petard\nequip tonic\nwear b\ndrink petard\nlight tonic\nremove lantern\nuse tonic at e\nstatus\n");
    EXPECT_THAT(output, AllOf(HasSubstr("petard cannot be worn"), HasSubstr("not what the red tonic is for"),
                              HasSubstr("cannot be aimed"), HasSubstr("turn 0."), Not(HasSubstr("shutter."))));
}

TEST(TypedCommands, KeepEachLetterForItsItem) {
    EXPECT_THAT(play_typed("@!.", {"tonic", "petard"}, "use b\nuse b\ne\ninventory\n"),
                AllOf(HasSubstr("You carry nothing with that letter"), HasSubstr("c) petard"),
                      HasSubstr("d) oil flask"), Not(HasSubstr("fizzes"))));
}

TEST(TypedCommands, DropTheSpareOfTwoEqualItems) {
    EXPECT_THAT(play_typed("@..", {"pole", "pole"}, "drop pole\ninventory\n"),
                AllOf(HasSubstr("You set down: lamp pole"), HasSubstr("lamp pole (in use)")));
}

TEST(TypedCommands, AskWhichItemAnAmbiguousNameMeans) {
    EXPECT_THAT(play_typed("@..", {"ruby_lens", "amber_lens"}, "drop lens\n"),
                HasSubstr("Which one? Give its letter: b) ruby lens, c) amber lens."));
}

TEST(TypedCommands, MayHaveFullWidthLettersAndAnyKindOfSpace) {
    EXPECT_THAT(play_typed("@...", {}, "ｇｏ\u3000２\u00A0０\n\uFEFFＥ\r\n"),
                AllOf(HasSubstr("You go 2 east"), HasSubstr("You go 1 east")));
}

TEST(TypedCommands, LookListsARememberedTrap) {
    EXPECT_THAT(play_typed("@..t..", {}, "shutter\ngo 2 0\nlook\n"), HasSubstr("Mantrap: 1 east"));
}

TEST(TypedCommands, AreAlwaysAnswered) {
    const std::string_view map = "@g#:/Y+.L";
    const std::size_t opening = play_typed(map, {"tonic"}, "").size();
    for (const char* line :
         {"",        "no",         "yes",   "go 0 0", "go 2 0", "go 3 0",  "go 99 99", "go w",
          "descend", "rest",       "fight", "get",    "attack", "aim",     "w",        "choose 1",
          "2",       "assign b 2", "log",   "codex",  "equip",  "throw b", "burn a"}) {
        EXPECT_GT(play_typed(map, {"tonic"}, std::string{line} + "\n").size(), opening) << line;
    }
}

} // namespace
} // namespace game::test

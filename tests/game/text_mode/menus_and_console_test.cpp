// Tests for menus and the debug console in the text mode.

#include "tests/support/test_arena.hpp"
#include "tests/support/typed_game.hpp"

namespace game::test {
namespace {

constexpr std::string_view stall = R"toml([counter.coins]
name = "coins"
[entity.token]
name = "token"
item = { lasting = true }
on = [{ when = "use", do = [{ effect = "count", counter = "coins", set = 5 }, { effect = "ask", menu = "stall" }] }]
[menu.stall]
text = "You hold {coins}. What will it be?"
options = [
    { text = "A rest", price = { coins = 9 } },
    { text = "Sell {name}", from = "carried(bell)", price = { coins = -2 }, do = [{ effect = "consume", to = "chosen" }] },
]
)toml";

TEST(TextMenus, ListPricesAndTakeANumberWordsOrLeave) {
    const std::string output =
        play_typed("@.", {"token", "bell"}, "use token\ne\n1\nchoose sell\nuse token\nleave\nleave\n", stall);
    for (const char* line :
         {"Token.\nYou hold 5. What will it be?\nYou have 5 coins.\nchoose 1: A rest",
          "choose 1: A rest (needs 9 coins).\nchoose 2: Sell hand bell (pays 2 coins).", "choose 3: Leave.",
          "Choose an option first.", "You cannot pay for that.", "You choose: Sell hand bell\nYou lose: hand bell.",
          "coins 7", "choose 2: Leave.", "Nothing was asked."}) {
        EXPECT_THAT(output, HasSubstr(line));
    }
}

TEST(Conditions, ShowALastingStatusAndHideAZeroCounterOnlyWhenAskedTo) {
    const std::string output = play_typed("@.", {"plain_mark", "shown_mark"}, "wait\nlook 0 0\n", R"toml(
[counter.debt]
name = "debt"
hide_zero = true
[counter.fame]
name = "fame"
[entity.plain_mark]
name = "plain mark"
status = {}
[entity.shown_mark]
name = "shown mark"
description = "All can see it."
status = { shown = true }
on = [{ when = "turn", do = [{ effect = "count", counter = "debt", set = 2 }, { effect = "count", counter = "fame", set = 2 },
                             { effect = "count", counter = "debt", set = 0 }, { effect = "count", counter = "fame", set = 0 }] }]
)toml");
    EXPECT_THAT(output, testing::AllOf(HasSubstr("shown mark, fame 0"), HasSubstr("All can see it."),
                                       Not(HasSubstr("debt"))));
}

TEST(Console, RevealsNothingInAScoredRun) {
    const std::string output = play_typed("@.", {}, "eval count(rat)\ntrace\nset coins 3\n", stall);
    EXPECT_THAT(output, HasSubstr("The console works only with --watch.\nThe console works only with --watch.\nThe "
                                  "console works only with --watch."));
}

} // namespace
} // namespace game::test

// Tests for the screens that lead from one run to the next: the ending, the choice of rank, and the codex.

#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

/// A fixture in which a run is won by waiting one turn.
struct NextRunTest : TempDataFolderTest {
    WindowDriver game{launch_options({temp_folder.write("m.toml", R"(
        [mod]
        id = "m"
        [patch.rules.main]
        win = "turn >= 1")")})};

    void win() {
        game.press(SDL_SCANCODE_PERIOD);
        game.app.advance_until_idle();
        for (int page = 0; page < 10 && game.app.scene() != SceneId::game_over; ++page) {
            game.press(SDL_SCANCODE_RETURN);
        }
        ASSERT_EQ(game.app.scene(), SceneId::game_over);
    }
};

TEST_F(NextRunTest, AWinOpensTheNextRankForThatClassOnly) {
    game.press_or_click("menu_new_run");
    game.press(SDL_SCANCODE_RETURN);
    win();
    EXPECT_THAT(game.text(), HasSubstr("Rank 1 is now open"));
    game.expect_all_to_fit();
    game.press_or_click("menu_new_run");
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.app.scene(), SceneId::class_selection);
    EXPECT_THAT(game.text(), HasSubstr("To open this rank"));
    game.press(SDL_SCANCODE_UP);
    game.press(SDL_SCANCODE_RETURN);
    win();
    EXPECT_THAT(game.text(), HasSubstr("Rank 2 is now open"));
}

TEST_F(NextRunTest, TheEndingOffersTheSameSeedAndTheReplay) {
    game.press_or_click("menu_new_run");
    game.press(SDL_SCANCODE_RETURN);
    win();
    const Cell arrival = game.perception().player.cell;
    game.press_or_click("menu_same_seed");
    EXPECT_EQ(game.perception().turn, 0);
    EXPECT_EQ(game.perception().player.cell, arrival);
    win();
    const std::vector<RunListEntry> history = list_history({temp_folder.path()});
    ASSERT_EQ(history.size(), 2U);
    EXPECT_EQ(history[0].summary.value_or(RunSummary{}).seed, history[1].summary.value_or(RunSummary{}).seed);
    game.press_or_click("menu_watch");
    EXPECT_EQ(game.app.scene(), SceneId::replay_viewer);
}

TEST_F(TempDataFolderTest, TheCodexHidesWhatIsNotFoundAndSearchesTheRest) {
    window::LaunchOptions options = launch_options();
    options.skip_title = true;
    WindowDriver game{std::move(options)};
    game.press(SDL_SCANCODE_F, SDL_SCANCODE_C, SDL_SCANCODE_RIGHT);
    EXPECT_THAT(game.text(), testing::AllOf(HasSubstr("Lamp pole"), HasSubstr("???"), HasSubstr("Left to find")));
    game.press_or_click("codex_search");
    game.type_line("TONIC");
    EXPECT_EQ(game.app.scene(), SceneId::codex);
    EXPECT_THAT(game.text(),
                testing::AllOf(HasSubstr("Red tonic"), Not(HasSubstr("Lamp pole")), Not(HasSubstr("???"))));
}

} // namespace
} // namespace game::test

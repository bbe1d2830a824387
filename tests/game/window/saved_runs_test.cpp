// Tests for what the window saves, and what it shows after a run is resumed.

#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

TEST_F(TempDataFolderTest, TheTutorialIsSavedAndResumedWithItsWholeLog) {
    const auto logged_lines = [](const WindowDriver& game) {
        std::vector<std::string> lines;
        for (const window::MessageLog::LogEntry& entry : game.get<window::MessageLog>().entries) {
            lines.push_back(window::format_log_entry(game.get<content::Localizer>(), entry));
        }
        return lines;
    };
    WindowDriver game{launch_options()};
    game.press_or_click("menu_tutorial");
    for (int n = 0; n < 20; ++n) {
        game.press(SDL_SCANCODE_S);
    }
    const Perception perception = game.perception();
    const std::vector<std::string> lines = logged_lines(game);
    ASSERT_GT(lines.size(), 20U);
    EXPECT_EQ(game.app.close_run(), std::nullopt);

    WindowDriver next_day{launch_options()};
    next_day.press_or_click("menu_continue");
    EXPECT_TRUE(next_day.perception() == perception);
    for (int visit = 0; visit < 2; ++visit) {
        next_day.press(SDL_SCANCODE_W);
        ASSERT_EQ(next_day.app.scene(), SceneId::log);
        EXPECT_EQ(logged_lines(next_day), lines);
        next_day.press(SDL_SCANCODE_ESCAPE);
    }
}

TEST_F(TempDataFolderTest, ARunThatWasNotSavedIsReportedEvenIfALaterRunIs) {
    const std::string obstacle = temp_folder.write("runs", "a file is in the way");
    WindowDriver game{launch_options()};
    game.press_or_click("menu_tutorial");
    game.press(SDL_SCANCODE_ESCAPE);
    game.choose_menu_item(5, SceneId::title);
    std::filesystem::remove(obstacle);
    game.press_or_click("menu_tutorial");
    ASSERT_EQ(game.app.scene(), SceneId::play);
    EXPECT_THAT(game.app.close_run().value_or(""), HasSubstr("Not all of the run could be saved"));
}

} // namespace
} // namespace game::test

#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

TEST(Scenes, OpenAndCloseByKeyFromTheTitleToGameOver) {
    const TestArena arena{"Y@...r",
                          "[patch.entity.rat]\nhealth = { max = 99 }\nattack = { damage = 99, accuracy = 200 "
                          "}\nactor = { speed = 30 }"};
    WindowDriver game{arena, false};
    const auto visit = [&](SDL_Scancode key, SceneId scene) {
        game.press(key);
        ASSERT_EQ(game.app.scene(), scene);
        game.expect_all_to_fit();
    };
    visit(SDL_SCANCODE_F1, SceneId::help);
    visit(SDL_SCANCODE_ESCAPE, SceneId::title);
    visit(SDL_SCANCODE_RETURN, SceneId::class_selection);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    for (const auto& [key, scene] : {std::pair{SDL_SCANCODE_M, SceneId::map},
                                     {SDL_SCANCODE_W, SceneId::log},
                                     {SDL_SCANCODE_C, SceneId::codex},
                                     {SDL_SCANCODE_A, SceneId::targeting},
                                     {SDL_SCANCODE_1, SceneId::targeting}}) {
        visit(key, scene);
        visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    }
    visit(SDL_SCANCODE_I, SceneId::inventory);
    visit(SDL_SCANCODE_DOWN, SceneId::inventory);
    visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    visit(SDL_SCANCODE_ESCAPE, SceneId::pause);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    visit(SDL_SCANCODE_F12, SceneId::inspector);
    visit(SDL_SCANCODE_F12, SceneId::play);
    visit(SDL_SCANCODE_LEFT, SceneId::question);
    visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    EXPECT_EQ(game.perception().turn, 0);
    visit(SDL_SCANCODE_LEFT, SceneId::question);
    visit(SDL_SCANCODE_UP, SceneId::question);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    visit(SDL_SCANCODE_SPACE, SceneId::offered_menu);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    visit(SDL_SCANCODE_T, SceneId::inventory);
    visit(SDL_SCANCODE_RETURN, SceneId::targeting);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    EXPECT_EQ(game.perception().inventory.at(2).count, 2);
    for (int turn = 0; turn < 30 && game.perception().status == RunStatus::playing; ++turn) {
        game.press(SDL_SCANCODE_PERIOD);
    }
    game.app.advance_until_idle();
    visit(SDL_SCANCODE_UP, SceneId::game_over);
    game.app.paint();
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(game.app.is_running());
}

TEST_F(TempDataFolderTest, ASeededRunCanBeResumedAbandonedAndWatchedAsAReplay) {
    WindowDriver game{launch_options()};
    game.choose_menu_item(2, SceneId::seed);
    game.type_line("4x");
    EXPECT_EQ(game.app.scene(), SceneId::seed);
    game.press(SDL_SCANCODE_BACKSPACE);
    game.type_line("2");
    game.press(SDL_SCANCODE_RETURN, SDL_SCANCODE_PERIOD, SDL_SCANCODE_PERIOD, SDL_SCANCODE_PERIOD,
               SDL_SCANCODE_ESCAPE);
    const Perception saved_perception = game.perception();
    game.choose_menu_item(5, SceneId::title);
    game.choose_menu_item(4, SceneId::saved_runs);
    game.choose_menu_item(0, SceneId::play);
    EXPECT_TRUE(game.perception() == saved_perception);
    game.press(SDL_SCANCODE_ESCAPE);
    game.choose_menu_item(6, SceneId::question);
    game.choose_menu_item(0, SceneId::title);
    EXPECT_EQ(list_history({temp_folder.path()}).at(0).summary.value_or(RunSummary{}).seed, 42U);

    game.choose_menu_item(4, SceneId::history);
    game.choose_menu_item(0, SceneId::replay_viewer);
    game.press(SDL_SCANCODE_HOME, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    EXPECT_EQ(game.perception().turn, 1);
    game.press(SDL_SCANCODE_M);
    game.type_line("2");
    EXPECT_EQ(game.perception().turn, 2);
    game.press(SDL_SCANCODE_PAGEUP);
    EXPECT_EQ(game.perception().turn, 0);
    game.press(SDL_SCANCODE_RETURN);
    game.app.advance_until_idle();
    EXPECT_TRUE(game.perception() == saved_perception);
    game.app.paint();
}

TEST_F(TempDataFolderTest, TheGameStartsWithABrokenModAndTheModsScreenTogglesMods) {
    temp_folder.write("settings.toml", "volume = 0\nmods = ['bad']\n");
    temp_folder.write("mods/bad.toml", "[mod]\nid = 'bad'\n[patch.entity.rat]\nhelth = 1\nglyph = 2\ncolor = 3");
    WindowDriver game{launch_options()};
    EXPECT_TRUE(game.shows_layer(window::UiLayer::notice));
    game.click(game.screen_position_of("Mods"));
    game.choose_menu_item(0, SceneId::mods);
    EXPECT_FALSE(game.shows_layer(window::UiLayer::notice));
    game.choose_menu_item(6, SceneId::mods);
    game.app.paint();
    EXPECT_EQ(read_text(temp_folder.path() + "/settings.toml"), "volume = 0\nmods = [\"sounding\"]\n");
    game.press(SDL_SCANCODE_ESCAPE);
    game.click(game.screen_position_of("Dive"));
    EXPECT_THAT(game.app.world().resource<Catalog>().id(game.perception().player.kind), HasSubstr("sounding:"));
}

TEST_F(TempDataFolderTest, HotReloadUpdatesLiveCreaturesSkipsBrokenEditsAndEnablesTheConsole) {
    const auto write_mod = [&](const std::string& health) {
        return temp_folder.write(
            "m.toml",
            "[mod]\nid = 'm'\n[level.den]\nmap = '@...r'\nlegend.r = 'rat'\n[patch.entity.rat]\nhealth.max = " +
                health);
    };
    window::LaunchOptions options = launch_options({write_mod("7")});
    options.new_run_options = {1, "", "den", true};
    options.skip_title = options.watch_mods = true;
    WindowDriver game{std::move(options)};
    const auto health_after = [&](const std::string& health) {
        write_mod(health);
        game.app.advance_until_idle();
        game.app.paint();
        return game.perception().entities.at(0).info.value_or(CreatureInfo{}).health;
    };
    EXPECT_EQ(health_after("70"), 70);
    EXPECT_EQ(health_after("lots"), 70);
    EXPECT_TRUE(game.shows_layer(window::UiLayer::notice));
    game.expect_all_to_fit();
    EXPECT_EQ(health_after("700"), 700);
    EXPECT_FALSE(game.shows_layer(window::UiLayer::notice));
    game.press(SDL_SCANCODE_F2);
    game.type_line("spawn rat");
    EXPECT_EQ(game.perception().entities.size(), 2U);
    game.press(SDL_SCANCODE_F2);
    game.type_line("depth 3");
    EXPECT_EQ(game.perception().depth, 3);
}

TEST_F(TempDataFolderTest, OptionsIncludingTheLanguageAreAppliedAndSavedDuringARun) {
    window::LaunchOptions options = launch_options();
    options.skip_title = true;
    WindowDriver game{std::move(options)};
    game.press(SDL_SCANCODE_PERIOD, SDL_SCANCODE_Z, SDL_SCANCODE_O, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
               SDL_SCANCODE_UP, SDL_SCANCODE_LEFT);
    EXPECT_EQ(saved_settings_text(), "volume = 0\nglyphs = true\ntext_size = 110\nlanguage = \"ru\"\n");
    EXPECT_THAT(game.text(), HasSubstr("Русский"));
    game.press(SDL_SCANCODE_ESCAPE, SDL_SCANCODE_PERIOD);
    EXPECT_EQ(game.perception().turn, 2);
    EXPECT_THAT(game.text(), Not(HasSubstr("In light")));
}

TEST_F(TempDataFolderTest, ASettingThatCannotBeSavedStillApplies) {
    temp_folder.write("settings.toml", "volume = 0\nzoom = 'far'\n");
    WindowDriver game{launch_options()};
    game.press(SDL_SCANCODE_Z);
    EXPECT_TRUE(game.get<Settings>().glyphs);
    EXPECT_THAT(game.text(), HasSubstr("holds only until you quit"));
    EXPECT_EQ(saved_settings_text(), "volume = 0\nzoom = 'far'\n");
    temp_folder.write("settings.toml", "volume = 0\n");
    game.press(SDL_SCANCODE_EQUALS);
    EXPECT_EQ(saved_settings_text(), "volume = 0\nzoom = 1\nglyphs = true\n");
}

/// A fixture for tests at the smallest window size. The parameter is a language code and a text size in percent.
struct SmallestWindowTest : TempDataFolderTest, testing::WithParamInterface<std::pair<std::string, int>> {};

TEST_P(SmallestWindowTest, HasRoomForEveryScene) {
    temp_folder.write("settings.toml", "volume = 0\nlanguage = '" + GetParam().first +
                                           "'\ntext_size = " + std::to_string(GetParam().second));
    window::LaunchOptions options = launch_options({temp_folder.write("m.toml", R"(
        [mod]
        id = "m"
        [level.den]
        map = """
            .....r
            Y@.Cmr
            G....r"""
        legend = { r = "rat", Y = "beacon", C = "cooper", m = "moth", G = "goal" }
        [entity.goal]
        extends = "gate_lamp"
        on = [{ when = "use", do = [{ effect = "win" }] }]
        [patch.entity.lamplighter]
        health.max = 999)")});
    options.new_run_options = {1, "", "den"};
    WindowDriver game{std::move(options)};
    std::set<SceneId> visited_scenes;
    std::istringstream steps{
        "menu_files Escape menu_seed Escape menu_runs Escape menu_mods Down Down Escape menu_help Escape "
        "menu_options keys_title Return X Escape "
        "PageDown Escape Escape menu_new_run Down Down Down Up Up Up Return V Tab Tab Tab Escape "
        "I Down Down Down Escape M Escape W "
        "Escape C Down V Tab Escape Escape Q action_character Down Escape Escape Escape Left "
        "Up Return Space Return End Return Return "
        "Return menu_title menu_history "
        "Return M"};
    for (std::string step; steps >> step && !HasFailure();) {
        SCOPED_TRACE(step);
        game.press_or_click(step);
        visited_scenes.insert(game.app.scene());
        game.expect_all_to_fit(0.75F);
    }
    // The steps visit every scene except the two debug tools, the console and the inspector.
    EXPECT_EQ(visited_scenes.size(), window::all_scenes.size() - 2);
}

INSTANTIATE_TEST_SUITE_P(LanguagesAndTextSizes, SmallestWindowTest,
                         testing::Values(std::pair{"en", 100}, std::pair{"ja", 100}, std::pair{"ru", 100},
                                         std::pair{"ru", 200}));

} // namespace
} // namespace game::test

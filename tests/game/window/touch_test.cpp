#include "game/window/stage/camera_control.hpp"
#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

using render::Vec2;

WindowDriver phone_with(const TestArena& arena, Cell size = {390, 844}, bool skip_title = true) {
    return WindowDriver{{.setup = SettingsAndContent{content_from_catalog(arena.catalog())},
                         .new_run_options = {1, "", "arena"},
                         .skip_title = skip_title,
                         .starts_with_touch = true},
                        render::Screen::memory(size.x, size.y)};
}

void tap_at_once(WindowDriver& game, Vec2 at) {
    game.touch(SDL_FINGERDOWN, at);
    game.touch(SDL_FINGERUP, at);
}

void drag(WindowDriver& game, Vec2 from, Vec2 by) {
    game.touch(SDL_FINGERDOWN, from);
    game.touch(SDL_FINGERMOTION, from + by);
    game.touch(SDL_FINGERUP, from + by);
    game.app.advance(0.4);
}

TEST(Touch, EveryScreenFitsAPhoneAtFullSizeEitherWayUp) {
    const TestArena arena{"Y@...d"};
    for (const Cell size : {Cell{360, 640}, Cell{844, 390}}) {
        WindowDriver game = phone_with(arena, size, false);
        const auto visit = [&](const std::string& button, SceneId scene) {
            game.tap(button);
            ASSERT_EQ(game.app.scene(), scene) << button;
            game.expect_all_to_fit(1);
        };
        for (const auto& [button, scene] : {std::pair{"menu_seed", SceneId::seed},
                                            {"menu_runs", SceneId::saved_runs},
                                            {"menu_history", SceneId::history},
                                            {"menu_codex", SceneId::codex},
                                            {"menu_options", SceneId::options},
                                            {"menu_help", SceneId::help},
                                            {"menu_files", SceneId::files}}) {
            visit(button, scene);
            visit("menu_back", SceneId::title);
        }
        visit("menu_new_run", SceneId::class_selection);
        visit("menu_start", SceneId::play);
        for (const auto& [button, scene] :
             {std::pair{"tool_pack", SceneId::inventory}, {"tool_map", SceneId::map}}) {
            visit(button, scene);
            visit("menu_back", SceneId::play);
        }
        visit("tool_more", SceneId::more_actions);
        visit("action_look", SceneId::targeting);
        visit("aim_cancel", SceneId::play);
        visit("tool_back", SceneId::pause);
        visit("menu_log", SceneId::log);
    }
}

TEST_F(TempDataFolderTest, TheLongestWordsFitAPhoneInAFight) {
    temp_folder.write("settings.toml", "volume = 0\nlanguage = 'ru'\n");
    const window::LaunchOptions options = launch_options({temp_folder.write(
        "m.toml", "[mod]\nid = 'm'\n[level.den]\nmap = '@.Crrrrrr'\nlegend = { r = 'rat', C = 'cooper' }")});
    for (const Cell size : {Cell{390, 844}, Cell{844, 390}}) {
        WindowDriver game{{.setup = options.setup,
                           .new_run_options = {1, "", "den"},
                           .skip_title = true,
                           .starts_with_touch = true},
                          render::Screen::memory(size.x, size.y)};
        for (const char* button : {"tool_wait", "tool_pack", "menu_back", "tool_back", "menu_options"}) {
            game.tap(button);
            game.expect_all_to_fit(1);
        }
    }
}

TEST(Touch, OnlyATapTakesATurn) {
    const TestArena arena{"@....d"};
    WindowDriver game = phone_with(arena);
    const Cell start = game.perception().player.cell;
    const auto beside_hero = [&] { return game.screen_position_of(start + compass::east); };

    drag(game, beside_hero(), {30, 0});
    EXPECT_NE(game.get<window::CameraControl>().pan, Vec2{});

    const int zoom = game.get<render::Camera>().zoom;
    game.touch(SDL_FINGERDOWN, beside_hero());
    game.touch(SDL_FINGERDOWN, beside_hero() + Vec2{0, 50}, 1);
    game.touch(SDL_FINGERMOTION, beside_hero() + Vec2{0, 70}, 1);
    game.touch(SDL_FINGERUP, beside_hero(), 1);
    game.touch(SDL_FINGERUP, beside_hero());
    game.app.advance_until_idle();
    EXPECT_EQ(game.get<render::Camera>().zoom, zoom + 1);

    game.touch(SDL_FINGERDOWN, beside_hero());
    game.app.advance(0.5);
    game.touch(SDL_FINGERUP, beside_hero());
    EXPECT_TRUE(game.shows_layer(window::UiLayer::tooltip));
    game.tap(beside_hero());
    EXPECT_FALSE(game.shows_layer(window::UiLayer::tooltip));
    EXPECT_EQ(game.perception().turn, 0);

    game.tap(beside_hero());
    EXPECT_EQ(game.perception().player.cell, start + compass::east);
}

TEST(Touch, ATapAimsAndAButtonCommits) {
    const TestArena arena{"@...d"};
    WindowDriver game = phone_with(arena);
    game.tap("tool_focus");
    const Cell target = game.perception().player.cell + Cell{2, 0};
    game.tap(game.screen_position_of(target));
    game.tap(game.screen_position_of(target));
    EXPECT_EQ(game.get<window::MapCursor>().cell, target);
    EXPECT_EQ(game.perception().turn, 0);
    game.tap("aim_commit");
    EXPECT_EQ(game.perception().turn, 1);
}

TEST(Touch, AimingShowsATargetThatWasOffTheScreen) {
    const TestArena arena{"@....z"};
    WindowDriver game = phone_with(arena, {300, 640});
    game.tap("tool_focus");
    game.app.advance_until_idle();
    EXPECT_GT(game.screen_position_of(game.perception().player.cell).x, 30);
    EXPECT_LT(game.screen_position_of(game.perception().entities.at(0).cell).x, 270);
}

TEST(Touch, AStepWhileHurtAndHuntedTakesTwoTaps) {
    const TestArena arena{"..@r",
                          "[patch.entity.rat]\nhealth = { max = 99 }\nattack = { damage = 4, accuracy = 200 }"};
    WindowDriver game = phone_with(arena);
    for (int turn = 0; turn < 30 && game.perception().info.health * 2 > game.perception().info.max_health; ++turn) {
        game.tap("tool_wait");
    }
    const Cell behind = game.perception().player.cell + compass::west;
    game.app.advance_until_idle();
    game.tap(game.screen_position_of(behind));
    EXPECT_NE(game.perception().player.cell, behind);
    EXPECT_THAT(game.text(), HasSubstr("Tap the same cell again"));
    game.tap(game.screen_position_of(behind));
    EXPECT_EQ(game.perception().player.cell, behind);
}

TEST(Touch, AQuestionIgnoresATapThatWasAlreadyOnItsWay) {
    const TestArena arena{":@."};
    WindowDriver game = phone_with(arena);
    tap_at_once(game, game.screen_position_of(game.perception().player.cell + compass::west));
    tap_at_once(game, game.screen_position_of("Yes"));
    EXPECT_EQ(game.app.scene(), SceneId::question);
    game.app.advance(0.4);
    game.tap("menu_no");
    EXPECT_EQ(game.app.scene(), SceneId::play);
}

TEST(Touch, ADoubleTapDoesNotPressWhatAppearsUnderIt) {
    const TestArena arena{"@...."};
    WindowDriver game = phone_with(arena);
    game.tap("tool_focus");
    const Vec2 over_wait = game.screen_position_of("Next target");
    tap_at_once(game, game.screen_position_of("Cancel"));
    game.app.advance(0.2);
    tap_at_once(game, over_wait);
    game.app.advance(0.2);
    EXPECT_EQ(game.perception().turn, 0);
    game.tap(over_wait);
    EXPECT_EQ(game.perception().turn, 1);
}

TEST(Touch, AQuickSlotAndDropAskFirst) {
    const TestArena arena{"@."};
    WindowDriver game = phone_with(arena);
    const auto tonic = std::ranges::find_if(game.perception().inventory, [&](const CarriedItem& item) {
        return arena.catalog()[item.kind].key == "tonic";
    });
    ASSERT_NE(tonic, game.perception().inventory.end());
    game.tap(Vec2{52.0F * static_cast<float>(tonic->quick_slot) - 20, game.screen_position_of("Pack").y});
    EXPECT_THAT(game.text(), HasSubstr("Use the red tonic?"));
    game.tap("menu_no");
    game.tap("tool_pack");
    game.tap("verb_drop");
    EXPECT_THAT(game.text(), HasSubstr("Drop the lantern?"));
    EXPECT_EQ(game.perception().turn, 0);
    game.tap("menu_yes");
    EXPECT_FALSE(game.perception().lantern.held);
}

TEST(Touch, ATapOnALessonDismissesItAndTakesNoTurn) {
    WindowDriver game{{.setup = SettingsAndContent{content_from_catalog(base_catalog())},
                       .new_run_options = {1, "", "tutorial"},
                       .skip_title = true,
                       .starts_with_touch = true},
                      render::Screen::memory(390, 844)};
    game.tap(game.screen_position_of(game.perception().player.cell + compass::east));
    game.app.advance_until_idle();
    const std::string lesson = game.get<window::ShownHint>().text;
    ASSERT_THAT(lesson, HasSubstr("Walk on"));
    game.tap(game.screen_position_of(lesson));
    EXPECT_THAT(game.text(), testing::Not(HasSubstr(lesson)));
    EXPECT_EQ(game.perception().turn, 1);
}

TEST(Touch, ATapThatJustMissesTheToolbarMovesNobody) {
    const TestArena arena{"@./../../../../.."};
    WindowDriver game = phone_with(arena, {390, 720});
    const Vec2 hero = game.screen_position_of(game.perception().player.cell);
    const float toolbar_top = game.screen_position_of("Pack").y - 42;
    game.tap(Vec2{hero.x + 48, toolbar_top - 6});
    EXPECT_EQ(game.perception().turn, 0);
    game.tap(Vec2{hero.x + 48, toolbar_top - 20});
    EXPECT_GT(game.perception().turn, 0);
}

TEST(Touch, ATapOnTheHeadOfATallEnemyMeansThatEnemy) {
    const TestArena arena{"..../@r..", "[patch.entity.rat]\nsprite = 'ragman'\nhealth = { max = 99 }"};
    WindowDriver game = phone_with(arena);
    const Cell start = game.perception().player.cell;
    const Vec2 above_enemy = game.screen_position_of(start + Cell{1, -1});
    game.tap(above_enemy + Vec2{0, 16});
    EXPECT_EQ(game.perception().turn, 1);
    EXPECT_EQ(game.perception().player.cell, start);
    game.app.advance_until_idle();
    game.tap(game.screen_position_of(start + Cell{1, -1}) - Vec2{0, 16});
    EXPECT_EQ(game.perception().player.cell, (start + Cell{1, -1}));
}

TEST(Touch, AListScrollsAndWhatIsScrolledAwayCannotBeTapped) {
    const TestArena arena{"@."};
    WindowDriver game = phone_with(arena, {844, 390});
    game.tap("tool_back");
    game.tap("menu_options");
    const Vec2 first_row = game.screen_position_of("Language");
    const render::Image before = game.capture_image();
    drag(game, first_row + Vec2{0, 100}, {0, -46});
    EXPECT_EQ(game.screen_position_of("Language"), (first_row - Vec2{0, 46}));
    const render::Image after = game.capture_image();
    for (int x = 0; x < 844; ++x) {
        ASSERT_EQ(after.at(x, static_cast<int>(first_row.y) - 46),
                  before.at(x, static_cast<int>(first_row.y) - 46));
    }
    game.tap(first_row);
    EXPECT_EQ(game.get<window::MenuFocusState>().focus, 1);
    game.tap(first_row - Vec2{0, 46});
    EXPECT_EQ(game.get<window::MenuFocusState>().focus, 1);
}

TEST(Touch, AFlickAgainstTheEndOfAListDoesNotSwallowTheNextTap) {
    const TestArena arena{"@."};
    WindowDriver game = phone_with(arena, {844, 390});
    game.tap("tool_back");
    game.tap("menu_options");
    const Vec2 first_row = game.screen_position_of("Language");
    game.touch(SDL_FINGERDOWN, first_row);
    game.touch(SDL_FINGERMOTION, first_row + Vec2{0, 150});
    game.app.advance(0.02);
    game.touch(SDL_FINGERUP, first_row + Vec2{0, 150});
    game.app.advance(0.02);
    game.tap("menu_back");
    EXPECT_EQ(game.app.scene(), SceneId::pause);
}

TEST(Touch, HintsNameTapsAndButtons) {
    const TestArena arena{"@."};
    WindowDriver game = phone_with(arena);
    EXPECT_THAT(game.get<content::Localizer>()("hint_moth"),
                HasSubstr("Tap Shutter to close the lantern, or tap More, then Set the lantern down"));
    game.press(SDL_SCANCODE_PERIOD);
    EXPECT_THAT(game.get<content::Localizer>()("hint_moth"), HasSubstr("Press s to close the lantern, or press p"));
}

} // namespace
} // namespace game::test

#include "game/window/stage/entity_sprites.hpp"
#include "tests/game/window/window_driver.hpp"

namespace game::test {
namespace {

TEST(Keymap, MatchesKeysByTypedCharacterAndThenByPosition) {
    const window::Keymap keymap{base_catalog(), {}};
    const auto action = [&](SDL_Scancode scancode, std::string_view typed, int modifiers = KMOD_NONE) {
        return keymap.action_for(InputDevice::keyboard,
                                 keymap.key_name_for(key_event(scancode, modifiers).key, typed));
    };
    EXPECT_EQ(action(SDL_SCANCODE_I, "ш"), InputAction::pack);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "Ю", KMOD_LSHIFT), InputAction::descend);
    EXPECT_EQ(action(SDL_SCANCODE_M, "?", KMOD_LSHIFT), InputAction::help);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "/", KMOD_LSHIFT), std::nullopt);
    EXPECT_EQ(action(SDL_SCANCODE_1, "&"), InputAction::quick_1);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, "8"), InputAction::north);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, ""), InputAction::north);
    EXPECT_EQ(action(SDL_SCANCODE_X, "X", KMOD_CAPS), InputAction::explore);
    EXPECT_EQ(action(SDL_SCANCODE_X, "", KMOD_LCTRL), std::nullopt);
}

/// Returns the name under which a key press is looked up in the key bindings. The simulated event has both a
/// scancode (physical position) and a keycode (meaning in the layout), like an event from a real keyboard.
std::string name_of_key(SDL_Scancode scancode, SDL_Keycode keycode, std::string_view typed,
                        int modifiers = KMOD_NONE) {
    SDL_Event event = key_event(scancode, modifiers);
    event.key.keysym.sym = keycode;
    return window::Keymap{base_catalog(), {}}.key_name_for(event.key, typed);
}

TEST(Keymap, FollowsKeysThatTheLayoutRemaps) {
    EXPECT_EQ(name_of_key(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, ""), "Escape");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE, ""), "Backspace");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_CAPSLOCK, SDLK_LCTRL, ""), "");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, ""), "CapsLock");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_SPACE, SDLK_SPACE, " "), "Space");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_F11, SDLK_F11, ""), "F11");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_F13, SDLK_MEDIASELECT, ""), "F13");
}

TEST(Keymap, FollowsTheLayoutForALetterAfterADeadKey) {
    EXPECT_EQ(name_of_key(SDL_SCANCODE_W, SDLK_z, "ẑ"), "z");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_Y, SDLK_z, ""), "z");
}

TEST(Keymap, IgnoresCtrlAltAndSuperButNotAltGr) {
    for (const int modifier : {KMOD_LCTRL, KMOD_RCTRL, KMOD_LALT, KMOD_RALT, KMOD_LGUI, KMOD_RGUI}) {
        SCOPED_TRACE(modifier);
        EXPECT_EQ(name_of_key(SDL_SCANCODE_X, SDLK_x, "x", modifier), "");
        EXPECT_EQ(name_of_key(SDL_SCANCODE_X, U'ч', "ч", modifier), "");
        EXPECT_EQ(name_of_key(SDL_SCANCODE_PERIOD, SDLK_PERIOD, ">", modifier | KMOD_LSHIFT), "");
        EXPECT_EQ(name_of_key(SDL_SCANCODE_KP_8, SDLK_KP_8, "8", modifier), "");
        EXPECT_EQ(name_of_key(SDL_SCANCODE_TAB, SDLK_TAB, "", modifier), "");
    }
    EXPECT_EQ(name_of_key(SDL_SCANCODE_PERIOD, SDLK_PERIOD, ">", KMOD_RALT), ">");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_PERIOD, SDLK_PERIOD, ">", KMOD_RALT | KMOD_LCTRL), ">");
    EXPECT_EQ(name_of_key(SDL_SCANCODE_E, SDLK_e, "€", KMOD_RALT), "€");
}

TEST_F(TempDataFolderTest, RebindingAKeyShowsItsConflictAndUpdatesTheHelpText) {
    WindowDriver game{launch_options()};
    game.press(SDL_SCANCODE_O);
    game.click(game.screen_position_of("Keys and controller"));
    game.choose_menu_item(static_cast<int>(InputAction::explore), SceneId::key_capture);
    game.press(SDL_SCANCODE_S);
    EXPECT_THAT(game.text(), HasSubstr("s is given to: Shutter."));
    game.choose_menu_item(0, SceneId::key_bindings);
    EXPECT_EQ(saved_settings_text(), "volume = 0\nkeyboard.explore = [\"s\", \"x\"]\n");
    EXPECT_THAT(game.get<window::Keymap>().keys_bound_to(InputDevice::keyboard, InputAction::shutter), IsEmpty());
    EXPECT_THAT(game.get<content::Localizer>()("hud_welcome"), HasSubstr("[s] explores"));

    game.choose_menu_item(static_cast<int>(InputAction::back), SceneId::key_capture);
    game.press(SDL_SCANCODE_ESCAPE);
    game.click(game.screen_position_of("Clear"));
    EXPECT_THAT(game.text(), HasSubstr("The menus need a key"));
    game.press(SDL_SCANCODE_RETURN);
    game.click(game.screen_position_of("Reset all"));
    EXPECT_EQ(saved_settings_text(), "volume = 0\n");
}

TEST_F(TempDataFolderTest, RebindingCannotRemoveTheKeysThatMenusNeed) {
    temp_folder.write("settings.toml", "volume = 0\nkeyboard.north = ['F5']\nkeyboard.wait = ['Up', 'k']\n");
    WindowDriver game{launch_options()};
    game.press(SDL_SCANCODE_O);
    game.press_or_click("keys_title");
    game.press(SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.get<window::Keymap>().action_for(InputDevice::keyboard, "Return"), InputAction::confirm);
    game.press_or_click("keys_reset");
    EXPECT_EQ(game.get<window::Keymap>().action_for(InputDevice::keyboard, "Up"), InputAction::north);
}

TEST_F(TempDataFolderTest, AKeyConflictInTheSettingsFileIsShown) {
    temp_folder.write("settings.toml", "volume = 0\n[keyboard]\nnorth_east = ['9']\neast = ['9', 'Right']\n");
    WindowDriver game{launch_options()};
    game.press(SDL_SCANCODE_O);
    game.click(game.screen_position_of("Keys and controller"));
    game.press(SDL_SCANCODE_DOWN);
    EXPECT_THAT(game.text(), HasSubstr("9 is given to: Move east."));
}

TEST_F(TempDataFolderTest, TextFromAnInputMethodIsAcceptedOnlyInAPrompt) {
    WindowDriver game{launch_options()};
    SDL_Event text_event{};
    text_event.type = SDL_TEXTINPUT;
    SDL_strlcpy(static_cast<char*>(text_event.text.text), "42", sizeof text_event.text.text);
    game.app.handle_event(text_event);
    EXPECT_EQ(game.get<window::KeyboardInputState>().line, "");
    game.press_or_click("menu_seed");
    game.app.handle_event(text_event);
    EXPECT_EQ(game.get<window::KeyboardInputState>().line, "42");
}

TEST(Gamepad, CombinesTwoDpadButtonsIntoADiagonalAndRepeatsWhileHeld) {
    window::Gamepad pad;
    const auto set_dpad = [&](SDL_GameControllerButton button, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
        event.cbutton.button = static_cast<Uint8>(button);
        pad.handle_event(event);
    };
    const auto step_after = [&](double seconds) {
        const std::optional<window::ActionPressed> step = pad.advance(seconds);
        return step ? std::string{name_of(step->action)} + (step->is_repeat ? " again" : "") : "";
    };
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    EXPECT_EQ(step_after(0.02), "");
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    EXPECT_EQ(step_after(0.03), "north_east");
    EXPECT_EQ(step_after(0.2), "");
    EXPECT_EQ(step_after(0.2), "north_east again");
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    EXPECT_EQ(step_after(1), "");
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    set_dpad(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    EXPECT_EQ(step_after(0.05), "west");
}

TEST(Input, IsNotDelayedByMovementAnimations) {
    WindowDriver game{TestArena{"@....."}};
    const auto sprite_x = [&] {
        return std::get<2>(game.app.world().view<const window::EntitySprite, const render::Position>().single())
            .at.x;
    };
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(game.perception().player.cell.x, 3);
    EXPECT_THAT(game.text(), HasSubstr("Oil 397"));
    game.app.advance(0.02);
    EXPECT_GT(sprite_x(), window::cell_bottom_center({0, 0}).x);
    EXPECT_LT(sprite_x(), window::cell_bottom_center({2, 0}).x);
    game.app.advance_until_idle();
    EXPECT_EQ(sprite_x(), window::cell_bottom_center({3, 0}).x);

    game.press(SDL_SCANCODE_O);
    game.choose_menu_item(8, SceneId::options);
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(game.get<Settings>().animation, AnimationSpeed::instant);
    EXPECT_EQ(sprite_x(), window::cell_bottom_center({4, 0}).x);
}

TEST(Mouse, CanTravelShowTooltipsAndUseTheToolbar) {
    WindowDriver game{TestArena{"@....!"}};
    game.click(Cell{4, 0});
    game.app.advance_until_idle();
    EXPECT_EQ(game.perception().player.cell.x, 4);
    game.click(Cell{4, 0});
    EXPECT_TRUE(game.shows_layer(window::UiLayer::tooltip));
    game.click(game.screen_position_of("s"));
    EXPECT_EQ(game.perception().lantern.shutter, Shutter::closed);
    EXPECT_EQ(game.perception().turn, 5);
    game.click(game.screen_position_of("1"));
    EXPECT_THAT(game.text(), HasSubstr("Throwing dart"));
    game.click(game.screen_position_of("Esc"));
    game.click(game.screen_position_of("q"));
    game.click(game.screen_position_of("Set the lantern down"));
    EXPECT_FALSE(game.perception().lantern.held);
}

/// Sends one random event of a kind that a player, a window manager or a device driver can cause.
void send_random_event(WindowDriver& game, Random& random) {
    constexpr std::array keys{
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_END,   SDL_SCANCODE_PAGEUP,   SDL_SCANCODE_I,
        SDL_SCANCODE_T,      SDL_SCANCODE_D,      SDL_SCANCODE_V,     SDL_SCANCODE_X,        SDL_SCANCODE_TAB,
        SDL_SCANCODE_P,      SDL_SCANCODE_F12,    SDL_SCANCODE_M,     SDL_SCANCODE_Z,        SDL_SCANCODE_A,
        SDL_SCANCODE_E,      SDL_SCANCODE_1,      SDL_SCANCODE_MINUS, SDL_SCANCODE_BACKSPACE};
    const render::Vec2 size = game.screen.size();
    const int random_x = random.below(static_cast<int>(size.x));
    const int random_y = random.below(static_cast<int>(size.y));
    SDL_Event event{};
    switch (random.below(12)) {
    case 0:
        SDL_SetWindowSize(SDL_RenderGetWindow(game.screen.renderer()), 800 + random_x % 500, 600 + random_y % 300);
        break;
    case 1:
        event.motion = {.type = SDL_MOUSEMOTION,
                        .timestamp = 0,
                        .windowID = 0,
                        .which = 0,
                        .state = 0,
                        .x = random_x,
                        .y = random_y,
                        .xrel = 0,
                        .yrel = 0};
        break;
    case 2:
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = random.in_range({-3, 3});
        break;
    case 3:
        event.type = SDL_CONTROLLERBUTTONDOWN;
        event.cbutton.button = static_cast<Uint8>(random.below(SDL_CONTROLLER_BUTTON_DPAD_UP));
        break;
    case 4: event.type = random.chance(20) ? SDL_RENDER_DEVICE_RESET : SDL_CONTROLLERDEVICEREMOVED; break;
    case 5:
    case 6: game.click(render::Vec2{static_cast<float>(random_x), static_cast<float>(random_y)}); break;
    default: event = key_event(random.pick(keys));
    }
    game.app.handle_event(event, event.type == SDL_KEYDOWN && random.chance(10) ? "7" : "");
    game.app.advance(0.05);
}

TEST_F(TempDataFolderTest, EverySceneSurvivesRandomInputAndResizing) {
    // Each key sequence leads from the play scene to a scene to test. Random input alone would rarely reach most
    // scenes.
    const std::string to_title = "Escape menu_title ";
    const std::string to_replay_viewer = "Escape menu_abandon menu_yes menu_history Return ";
    const std::vector<std::string> key_sequences{to_replay_viewer,
                                                 to_replay_viewer + "M",
                                                 to_title,
                                                 to_title + "menu_new_run",
                                                 to_title + "menu_seed",
                                                 to_title + "menu_runs",
                                                 to_title + "menu_mods",
                                                 to_title + "menu_files",
                                                 "O keys_title Return",
                                                 "O Down",
                                                 "Left Up Return Space",
                                                 "End",
                                                 "End Escape",
                                                 "F2",
                                                 "F12",
                                                 "F1",
                                                 "I",
                                                 "V",
                                                 "M",
                                                 "W",
                                                 "C Tab",
                                                 "Q action_character",
                                                 "Q",
                                                 ""};
    const std::string mod = temp_folder.write("m.toml", R"(
        [mod]
        id = "m"
        [level.den]
        map = '''
            .."_0.r
            Y@.!.+>
            G~~...r'''
        legend = { r = "rat", Y = "beacon", 0 = "barrel", "!" = "oil_flask", G = "goal", _ = "dart" }
        [entity.goal]
        extends = "gate_lamp"
        on = [{ when = "use", do = [{ effect = "win" }] }])");
    const window::LaunchOptions base_options = launch_options({mod});
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    std::set<SceneId> visited_scenes;
    Random random{3};
    for (const std::string& key_sequence : key_sequences) {
        std::filesystem::remove_all(temp_folder.path() + "/runs");
        WindowDriver game{{.setup = base_options.setup,
                           .new_run_options = {1, "", "den", true},
                           .skip_title = true,
                           .interactive = true},
                          render::Screen::window("", 800, 600)};
        std::istringstream steps{key_sequence};
        for (std::string step; steps >> step;) {
            game.press_or_click(step);
            visited_scenes.insert(game.app.scene());
        }
        for (int n = 0; n < 30 && game.app.is_running(); ++n) {
            visited_scenes.insert(game.app.scene());
            send_random_event(game, random);
        }
        game.app.paint();
    }
    EXPECT_EQ(visited_scenes.size(), window::all_scenes.size());
}

} // namespace
} // namespace game::test

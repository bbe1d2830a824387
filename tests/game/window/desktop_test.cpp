// Tests of a real window on an X server, with input from xdotool and from an SDL virtual controller. CTest runs
// these tests under xvfb-run, with the name `desktop`.

#include "game/window/idle_state.hpp"
#include "game/window/main_loop.hpp"
#include "tests/game/window/window_driver.hpp"

#include <fmt/format.h>

#include <future>

namespace game::test {
namespace {

void run_shell(const std::string& command) {
    ASSERT_EQ(std::system(command.c_str()), 0) << command; // NOLINT(concurrency-mt-unsafe): there is one caller
}

std::string shell_output(const std::string& command) {
    const TempFolder folder;
    run_shell(fmt::format("{} >'{}/output'", command, folder.path()));
    return read_text(folder.path() + "/output");
}

class DesktopWindowTest : public TempDataFolderTest {
protected:
    /// Opens the game with a keyboard layout. One key is pressed before the layout is set, because the X server
    /// restores its default layout on the first key press.
    void open(const std::string& layout) {
        run_shell("xdotool mousemove 790 300 key Shift_L && setxkbmap -option '' " + layout);
        window::LaunchOptions options = launch_options(
            {temp_folder.write("m.toml", "[mod]\nid = 'm'\n[level.den]\nmap = '''\n.......\n.@....>\n.......'''")});
        options.new_run_options = {1, "", "den"};
        window_.emplace(std::move(options), render::Screen::window("test", 800, 600));
        loop_.emplace(game().screen, game().app);
        loop_->step();
    }

    void start_playing(const std::string& layout) {
        open(layout);
        run_shell("xdotool key Return Return");
        ASSERT_TRUE(wait_for_scene(SceneId::play));
    }

    /// Sends the event with which a dead key or an input method reports unfinished text. Plain X11 does not send
    /// this event, but IBus, Fcitx and Wayland do.
    void report_unfinished_text(const char* text) {
        SDL_Event event{};
        event.type = SDL_TEXTEDITING;
        SDL_strlcpy(static_cast<char*>(event.edit.text), text, sizeof event.edit.text);
        game().app.handle_event(event);
    }

    WindowDriver& game() { return window_.value(); }
    void step() { loop_.value().step(); }
    [[nodiscard]] bool is_in_scene(SceneId scene) { return game().app.is_running() && game().app.scene() == scene; }

    /// Runs frames until the condition is true, the game quits, or 300 frames have passed. Returns the condition's
    /// final value.
    [[nodiscard]] bool wait_until(auto condition) {
        for (int frame = 0; frame < 300 && !condition() && game().app.is_running(); ++frame) {
            step();
        }
        return condition();
    }
    [[nodiscard]] bool wait_for_scene(SceneId scene) {
        return wait_until([&] { return is_in_scene(scene); });
    }
    [[nodiscard]] bool wait_for_player_at(Cell cell) {
        return wait_until([&] { return game().perception().player.cell == cell; });
    }
    [[nodiscard]] bool wait_for_quit() {
        return wait_until([&] { return !game().app.is_running(); });
    }

    /// Waits until the dialog has finished sliding in, and then clicks the widget with the given text.
    void click(std::string_view text) {
        ASSERT_TRUE(wait_until([&] { return game().get<window::SceneTransitions>().dialog_slide == 0; }));
        click(game().screen_position_of(text));
    }
    static void click(render::Vec2 at, int button = 1) {
        run_shell(fmt::format("xdotool mousemove {:.0f} {:.0f} click {}", at.x, at.y, button));
    }

private:
    std::optional<WindowDriver> window_;
    std::optional<window::MainLoop> loop_;
};

/// A keyboard layout, and the keys that produce some actions in that layout. Keys are given as X keycodes, which
/// identify physical positions and are the same in every layout.
struct KeyboardLayout {
    const char* name;
    const char* help;
    const char* wait;
    const char* descend;
    const char* glyphs;
    const char* more;
};

class KeyboardLayoutTest : public DesktopWindowTest, public testing::WithParamInterface<KeyboardLayout> {};

TEST_P(KeyboardLayoutTest, WorksInMenusAndInPlayWithEachLayout) {
    const KeyboardLayout& layout = GetParam();
    const auto press_keys = [](std::string_view keycodes) { run_shell(fmt::format("xdotool key {}", keycodes)); };
    open(layout.name);
    press_keys(layout.help);
    ASSERT_TRUE(wait_for_scene(SceneId::help));
    press_keys("Escape Return Return");
    ASSERT_TRUE(wait_for_scene(SceneId::play));

    // Move with numpad 6, 3 and 6 while NumLock is off, on and off again; then with the vi key k, and with Home.
    press_keys("85 77 89 77 85 45 Home");
    EXPECT_TRUE(wait_for_player_at({3, 0}));
    press_keys(layout.wait);
    EXPECT_TRUE(wait_until([&] { return game().perception().turn == 6; }));
    press_keys("39");
    EXPECT_TRUE(wait_until([&] { return game().perception().lantern.shutter == Shutter::closed; }));
    press_keys("39 10");
    ASSERT_TRUE(wait_for_scene(SceneId::targeting));
    press_keys(fmt::format("Escape {}", layout.more));
    ASSERT_TRUE(wait_for_scene(SceneId::more_actions));

    press_keys("Escape 31");
    ASSERT_TRUE(wait_for_scene(SceneId::inventory));
    const std::size_t item_count = game().perception().inventory.size();
    press_keys("Down Down Right Return");
    EXPECT_TRUE(wait_until([&] { return game().perception().inventory.size() == item_count - 1; }));
    press_keys(layout.descend);
    EXPECT_TRUE(wait_until([&] { return game().perception().depth == 2; }));

    press_keys(fmt::format("{} 32", layout.glyphs));
    ASSERT_TRUE(wait_for_scene(SceneId::options));
    press_keys("Down Right Escape Escape Up Return");
    EXPECT_TRUE(wait_for_quit());
    EXPECT_EQ(saved_settings_text(), "volume = 0\nglyphs = true\ntext_size = 110\n");
}

INSTANTIATE_TEST_SUITE_P(DesktopWindowTest, KeyboardLayoutTest,
                         testing::Values(KeyboardLayout{"us", "50+61", "60", "50+60", "52", "24"},
                                         KeyboardLayout{"fr", "50+58", "50+59", "50+94", "25", "38"},
                                         KeyboardLayout{"de", "50+20", "60", "50+94", "29", "24"},
                                         KeyboardLayout{"ru", "50+16", "60", "50+60", "52", "24"}),
                         [](const auto& test) { return test.param.name; });

TEST_F(DesktopWindowTest, TheScreenSaverAndTheCompositorKeepWorking) {
    open("us");
    const std::string properties = shell_output("xprop -name test");
    EXPECT_THAT(properties, HasSubstr("_NET_WM_PID"));
    EXPECT_THAT(properties, Not(HasSubstr("_NET_WM_BYPASS_COMPOSITOR")));
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

TEST_F(DesktopWindowTest, CapsLockCanBeRemappedToEscape) {
    start_playing("us -option caps:escape");
    run_shell("xdotool key 66");
    EXPECT_TRUE(wait_for_scene(SceneId::pause));
}

TEST_F(DesktopWindowTest, ADeadKeyDoesNothingAndKeepsTheLayout) {
    start_playing("de");
    // Press two dead keys (accent keys, which type nothing until the next key) of the German layout. On a US
    // keyboard they would be = and `. After each, press ö, which does nothing, and then z, which toggles glyph
    // mode. If the game wrongly used the US layout, z would act as y and move the player.
    run_shell("xdotool key 21 47 29");
    EXPECT_TRUE(wait_until([&] { return game().get<Settings>().glyphs; }));
    run_shell("xdotool key 49 47 29");
    EXPECT_TRUE(wait_until([&] { return !game().get<Settings>().glyphs; }));
    EXPECT_EQ(game().get<Settings>().zoom, Settings{}.zoom);
    EXPECT_EQ(game().perception().turn, 0);

    report_unfinished_text("´");
    run_shell("xdotool key 50+20"); // the German ?
    EXPECT_TRUE(wait_for_scene(SceneId::help));
}

TEST_F(DesktopWindowTest, AnInputMethodIsTurnedOffAndLettersStillFollowTheLayout) {
    start_playing("de");
    report_unfinished_text("あ");
    ASSERT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
    run_shell("xdotool key 29");
    EXPECT_TRUE(wait_until([&] { return game().get<Settings>().glyphs; }));
    run_shell("setxkbmap fr && xdotool key Shift_L");
    EXPECT_TRUE(wait_until([] { return SDL_IsTextInputActive() == SDL_TRUE; }));
}

TEST_F(DesktopWindowTest, KeysWithCtrlAltOrSuperDoNothing) {
    start_playing("us");
    // Press Left Alt+l, Right Alt+l, Super+l, Ctrl+full stop and Super+numpad 6, which must all do nothing. Then
    // press j alone, which moves the player.
    run_shell("xdotool key 64+46 108+46 133+46 37+60 133+85 44");
    EXPECT_TRUE(wait_for_player_at({1, 2}));
    EXPECT_EQ(game().perception().turn, 1);
}

TEST_F(DesktopWindowTest, APromptTakesAltGrAndARemappedBackspaceButNotShortcuts) {
    open("de -option caps:backspace");
    click("Choose a seed");
    ASSERT_TRUE(wait_for_scene(SceneId::seed));
    // Press these keys: 4, 5, Caps Lock (remapped to Backspace), Alt+3, Super+3, AltGr+q (which types @), an accent
    // key followed by x, and 2.
    run_shell("xdotool key 13 14 66 64+12 133+12 108+24 21 53 11");
    EXPECT_TRUE(wait_until([&] { return game().get<window::KeyboardInputState>().line.ends_with('2'); }));
    EXPECT_EQ(game().get<window::KeyboardInputState>().line, "4@2");
}

TEST_F(DesktopWindowTest, AKeyThatWakesTheIdleLoopIsHandledInTheSameStep) {
    open("us");
    // On a busy machine, the key may arrive after the main loop has stopped waiting, so try several times.
    bool handled = false;
    for (int tries = 0; tries < 5 && !handled; ++tries) {
        step(); // handles a late key from the previous attempt
        game().app.advance_until_idle();
        game().app.advance(window::WindowIdleState::ambient_timeout + 1);
        step();
        const int focus = game().get<window::MenuFocusState>().focus;
        const std::future<void> delayed_key = std::async(std::launch::async, [] {
            SDL_Event key = key_event(SDL_SCANCODE_DOWN);
            SDL_Delay(80);
            SDL_PushEvent(&key);
        });
        step();
        handled = game().get<window::MenuFocusState>().focus != focus;
    }
    EXPECT_TRUE(handled);
}

TEST_F(DesktopWindowTest, AKeyTypesItsTextOnce) {
    open("us");
    click("Choose a seed");
    ASSERT_TRUE(wait_for_scene(SceneId::seed));
    run_shell("xdotool key 13 11"); // the X keycodes of the keys 4 and 2
    EXPECT_TRUE(wait_until([&] { return game().get<window::KeyboardInputState>().line == "42"; }));
}

TEST_F(DesktopWindowTest, TheGameCanBePlayedWithOnlyTheMouse) {
    open("us");
    click("Choose a seed");
    ASSERT_TRUE(wait_for_scene(SceneId::seed));
    click("7");
    click("Begin");
    ASSERT_TRUE(wait_for_scene(SceneId::class_selection));
    click("Begin");
    ASSERT_TRUE(wait_for_scene(SceneId::play));
    EXPECT_EQ(game().get<window::CurrentRun>().run.value().summary().seed, 7U);
    click(game().screen_position_of(Cell{3, 1}));
    EXPECT_TRUE(wait_for_player_at({3, 1}));
    click({400, 200}, 4);
    EXPECT_TRUE(wait_until([&] { return game().get<Settings>().zoom == 1; }));

    click("i");
    ASSERT_TRUE(wait_for_scene(SceneId::inventory));
    click("Dart ×3");
    ASSERT_TRUE(wait_until([&] { return game().get<window::MenuFocusState>().focus == 2; }));
    click("Throw");
    ASSERT_TRUE(wait_for_scene(SceneId::targeting));
    click(game().screen_position_of(Cell{5, 1}));
    EXPECT_TRUE(wait_until([&] { return game().perception().inventory.at(2).count == 2; }));

    click("Esc");
    ASSERT_TRUE(wait_for_scene(SceneId::pause));
    click("Options");
    ASSERT_TRUE(wait_for_scene(SceneId::options));
    click("High contrast");
    EXPECT_TRUE(wait_until([&] { return saved_settings_text().ends_with("high_contrast = true\n"); }));
    click({5, 5}, 3);
    ASSERT_TRUE(wait_for_scene(SceneId::pause));
    click("Quit");
    EXPECT_TRUE(wait_for_quit());
}

TEST_F(DesktopWindowTest, TheGameCanBePlayedWithOnlyAControllerEvenAfterReconnecting) {
    open("us");
    SDL_Joystick* joystick = nullptr;
    const auto plug_in = [&] {
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        return wait_until([&] { return game().get<window::Gamepad>().is_plugged_in(); });
    };
    // SDL polls each press and release immediately, so even on a slow machine no button is held long enough to
    // repeat.
    const auto wait_for_input_handled = [&] {
        int frames = 0;
        EXPECT_TRUE(wait_until([&] { return ++frames > 1 && !game().get<window::Gamepad>().has_pending_move(); }) ||
                    !game().app.is_running());
    };
    const auto press_buttons = [&](auto... buttons) {
        for (const SDL_GameControllerButton button : {buttons...}) {
            for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
                SDL_JoystickSetVirtualButton(joystick, button, state);
                SDL_JoystickUpdate();
            }
            wait_for_input_handled();
        }
    };
    const auto flick_axes = [&](std::initializer_list<SDL_GameControllerAxis> axes, Sint16 rest_value) {
        for (const Sint16 value : {Sint16{28'000}, rest_value}) {
            std::ranges::for_each(
                axes, [&](SDL_GameControllerAxis axis) { SDL_JoystickSetVirtualAxis(joystick, axis, value); });
            SDL_JoystickUpdate();
        }
        wait_for_input_handled();
    };
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto b = SDL_CONTROLLER_BUTTON_B;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

    ASSERT_TRUE(plug_in());
    press_buttons(a, a, right);
    EXPECT_TRUE(wait_for_player_at({2, 1}));
    EXPECT_THAT(game().text(), HasSubstr("[RB] explores"));
    // The game disables the screen saver while the controller is in use, and enables it again after an idle minute.
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_FALSE);
    game().app.advance(61);
    step();
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
    flick_axes({SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY}, 0);
    EXPECT_TRUE(wait_for_player_at({3, 2}));
    const std::size_t item_count = game().perception().inventory.size();
    press_buttons(SDL_CONTROLLER_BUTTON_Y, down, down, right, a);
    EXPECT_EQ(game().perception().inventory.size(), item_count - 1);
    press_buttons(a);
    EXPECT_EQ(game().perception().inventory.size(), item_count);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    SDL_JoystickClose(joystick);
    EXPECT_TRUE(wait_until([&] { return game().text().find("[x] explores") != std::string::npos; }));
    ASSERT_TRUE(plug_in());
    flick_axes({SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, SDL_JOYSTICK_AXIS_MIN);
    ASSERT_TRUE(is_in_scene(SceneId::more_actions));
    press_buttons(a);
    EXPECT_TRUE(wait_until([&] { return game().perception().depth == 2; }));

    press_buttons(SDL_CONTROLLER_BUTTON_START, down, a, down, right, b);
    EXPECT_EQ(saved_settings_text(), "volume = 0\ntext_size = 110\n");
    press_buttons(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, a);
    EXPECT_TRUE(wait_for_quit());
    SDL_JoystickClose(joystick);
}

} // namespace
} // namespace game::test

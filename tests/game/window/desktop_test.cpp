// A real window on an X server, driven from outside by xdotool, and by one of SDL's virtual controllers. These run
// under xvfb-run, as the test `desktop`.

#include "game/window/idle_state.hpp"
#include "game/window/main_loop.hpp"
#include "tests/game/window/window_driver.hpp"

#include <fmt/format.h>

#include <future>

namespace game::test {
namespace {

void shell(const std::string& command) {
    ASSERT_EQ(std::system(command.c_str()), 0) << command; // NOLINT(concurrency-mt-unsafe): there is one caller
}

class Desktop : public TempDataFolderTest {
protected:
    /// The layout is set after a first key, which the server would otherwise answer by going back to its own.
    void open(const std::string& layout) {
        shell("xdotool mousemove 790 300 key Shift_L && setxkbmap " + layout);
        window::LaunchOptions launched = launch_options(
            {temp_folder.write("m.toml", "[mod]\nid = 'm'\n[level.den]\nmap = '''\n.......\n.@....>\n.......'''")});
        launched.new_run_options = {1, "", "den"};
        window_.emplace(std::move(launched), render::Screen::window("test", 800, 600));
        loop_.emplace(game().screen, game().app);
        loop_->step();
    }

    WindowDriver& game() { return window_.value(); }
    void step() { loop_.value().step(); }
    [[nodiscard]] bool is_in(SceneId scene) { return game().app.is_running() && game().app.scene() == scene; }

    /// Shows frames until it is so, or it is plain that it never will be.
    [[nodiscard]] bool comes(auto condition) {
        for (int frame = 0; frame < 300 && !condition() && game().app.is_running(); ++frame) {
            step();
        }
        return condition();
    }
    [[nodiscard]] bool comes_to(SceneId scene) {
        return comes([&] { return is_in(scene); });
    }
    [[nodiscard]] bool walks_to(Cell cell) {
        return comes([&] { return game().perception().player.cell == cell; });
    }
    [[nodiscard]] bool quits() {
        return comes([&] { return !game().app.is_running(); });
    }

    /// Once the dialog has risen into place.
    void click(std::string_view text) {
        ASSERT_TRUE(comes([&] { return game().get<window::Transitions>().dialog_slide == 0; }));
        click(game().screen_position_of(text));
    }
    static void click(render::Vec2 at, int button = 1) {
        shell(fmt::format("xdotool mousemove {:.0f} {:.0f} click {}", at.x, at.y, button));
    }

private:
    std::optional<WindowDriver> window_;
    std::optional<window::MainLoop> loop_;
};

/// Keys by X's numbers for their places, which no layout changes.
struct Layout {
    const char* name;
    const char* help;
    const char* wait;
    const char* descend;
    const char* glyphs;
    const char* more;
};

class Keyboard : public Desktop, public testing::WithParamInterface<Layout> {};

TEST_P(Keyboard, PlaysFromTheTitleThroughThePackAndTheOptionsToTheEnd) {
    const Layout& layout = GetParam();
    const auto keys = [](std::string_view places) { shell(fmt::format("xdotool key {}", places)); };
    open(layout.name);
    keys(layout.help);
    ASSERT_TRUE(comes_to(SceneId::help));
    keys("Escape Return Return");
    ASSERT_TRUE(comes_to(SceneId::play));

    // The numpad's 6 and 3 with NumLock off, on and off again; then vi's k, and Home.
    keys("85 77 89 77 85 45 Home");
    EXPECT_TRUE(walks_to({3, 0}));
    keys(layout.wait);
    EXPECT_TRUE(comes([&] { return game().perception().turn == 6; }));
    keys("39");
    EXPECT_TRUE(comes([&] { return game().perception().lantern.shutter == Shutter::closed; }));
    keys("39 10");
    ASSERT_TRUE(comes_to(SceneId::targeting));
    keys(fmt::format("Escape {}", layout.more));
    ASSERT_TRUE(comes_to(SceneId::more_actions));

    keys("Escape 31");
    ASSERT_TRUE(comes_to(SceneId::inventory));
    const std::size_t carried = game().perception().inventory.size();
    keys("Down Down Right Return");
    EXPECT_TRUE(comes([&] { return game().perception().inventory.size() == carried - 1; }));
    keys(layout.descend);
    EXPECT_TRUE(comes([&] { return game().perception().depth == 2; }));

    keys(fmt::format("{} 32", layout.glyphs));
    ASSERT_TRUE(comes_to(SceneId::options));
    keys("Down Right Escape Escape Up Return");
    EXPECT_TRUE(quits());
    EXPECT_EQ(saved_settings_text(), "volume = 0\nglyphs = true\ntext_size = 110\n");
}

INSTANTIATE_TEST_SUITE_P(Desktop, Keyboard,
                         testing::Values(Layout{"us", "50+61", "60", "50+60", "52", "24"},
                                         Layout{"fr", "50+58", "50+59", "50+94", "25", "38"},
                                         Layout{"de", "50+20", "60", "50+94", "29", "24"},
                                         Layout{"ru", "50+16", "60", "50+60", "52", "24"}),
                         [](const auto& test) { return test.param.name; });

TEST_F(Desktop, TheKeyThatEndsAWaitIsAnsweredInThatStep) {
    open("us");
    // On a busy machine a key may miss the wait that it is meant for.
    bool answered = false;
    for (int tries = 0; tries < 5 && !answered; ++tries) {
        step(); // for the key that missed
        game().app.advance_until_idle();
        game().app.advance(window::IdleState::ambient_timeout + 1);
        step();
        const int focus = game().get<window::MenuState>().focus;
        const std::future<void> typist = std::async(std::launch::async, [] {
            SDL_Event key = key_event(SDL_SCANCODE_DOWN);
            SDL_Delay(80);
            SDL_PushEvent(&key);
        });
        step();
        answered = game().get<window::MenuState>().focus != focus;
    }
    EXPECT_TRUE(answered);
}

TEST_F(Desktop, AKeyTypesItsTextOnce) {
    open("us");
    click("Choose a seed");
    ASSERT_TRUE(comes_to(SceneId::seed));
    shell("xdotool key 13 11"); // the places of 4 and 2
    EXPECT_TRUE(comes([&] { return game().get<window::TextInput>().line == "42"; }));
}

TEST_F(Desktop, TheMouseAlonePlays) {
    open("us");
    click("Choose a seed");
    ASSERT_TRUE(comes_to(SceneId::seed));
    click("7");
    click("Begin");
    ASSERT_TRUE(comes_to(SceneId::class_selection));
    click("Begin");
    ASSERT_TRUE(comes_to(SceneId::play));
    EXPECT_EQ(game().get<window::CurrentRun>().run.value().summary().seed, 7U);
    click(game().screen_position_of(Cell{3, 1}));
    EXPECT_TRUE(walks_to({3, 1}));
    click({400, 200}, 4);
    EXPECT_TRUE(comes([&] { return game().get<Settings>().zoom == 1; }));

    click("i");
    ASSERT_TRUE(comes_to(SceneId::inventory));
    click("Dart ×3");
    ASSERT_TRUE(comes([&] { return game().get<window::MenuState>().focus == 2; }));
    click("Throw");
    ASSERT_TRUE(comes_to(SceneId::targeting));
    click(game().screen_position_of(Cell{5, 1}));
    EXPECT_TRUE(comes([&] { return game().perception().inventory.at(2).count == 2; }));

    click("Esc");
    ASSERT_TRUE(comes_to(SceneId::pause));
    click("Options");
    ASSERT_TRUE(comes_to(SceneId::options));
    click("High contrast");
    EXPECT_TRUE(comes([&] { return saved_settings_text().ends_with("high_contrast = true\n"); }));
    click({5, 5}, 3);
    ASSERT_TRUE(comes_to(SceneId::pause));
    click("Quit");
    EXPECT_TRUE(quits());
}

TEST_F(Desktop, AControllerAlonePlaysAndMayBeUnpluggedAndPluggedInAgain) {
    open("us");
    SDL_Joystick* stick = nullptr;
    const auto plug_in = [&] {
        stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        return comes([&] { return game().get<window::Gamepad>().is_plugged_in(); });
    };
    // Each change is polled at once, so that however slow a frame is, nothing is held long enough to repeat.
    const auto answered = [&] {
        int frames = 0;
        EXPECT_TRUE(comes([&] { return ++frames > 1 && !game().get<window::Gamepad>().has_pending_move(); }) ||
                    !game().app.is_running());
    };
    const auto push = [&](auto... buttons) {
        for (const SDL_GameControllerButton button : {buttons...}) {
            for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
                SDL_JoystickSetVirtualButton(stick, button, state);
                SDL_JoystickUpdate();
            }
            answered();
        }
    };
    const auto flick = [&](std::initializer_list<SDL_GameControllerAxis> axes, Sint16 rest) {
        for (const Sint16 value : {Sint16{28'000}, rest}) {
            std::ranges::for_each(
                axes, [&](SDL_GameControllerAxis axis) { SDL_JoystickSetVirtualAxis(stick, axis, value); });
            SDL_JoystickUpdate();
        }
        answered();
    };
    constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    constexpr auto b = SDL_CONTROLLER_BUTTON_B;
    constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

    ASSERT_TRUE(plug_in());
    push(a, a, right);
    EXPECT_TRUE(walks_to({2, 1}));
    EXPECT_THAT(game().text(), HasSubstr("[RB] explores"));
    flick({SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY}, 0);
    EXPECT_TRUE(walks_to({3, 2}));
    const std::size_t carried = game().perception().inventory.size();
    push(SDL_CONTROLLER_BUTTON_Y, down, down, right, a);
    EXPECT_EQ(game().perception().inventory.size(), carried - 1);
    push(a);
    EXPECT_EQ(game().perception().inventory.size(), carried);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    SDL_JoystickClose(stick);
    EXPECT_TRUE(comes([&] { return game().text().find("[x] explores") != std::string::npos; }));
    ASSERT_TRUE(plug_in());
    flick({SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, SDL_JOYSTICK_AXIS_MIN);
    ASSERT_TRUE(is_in(SceneId::more_actions));
    push(a);
    EXPECT_TRUE(comes([&] { return game().perception().depth == 2; }));

    push(SDL_CONTROLLER_BUTTON_START, down, a, down, right, b);
    EXPECT_EQ(saved_settings_text(), "volume = 0\ntext_size = 110\n");
    push(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, a);
    EXPECT_TRUE(quits());
    SDL_JoystickClose(stick);
}

} // namespace
} // namespace game::test

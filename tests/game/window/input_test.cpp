#include "game/window/stage/figures.hpp"
#include "tests/game/window/driver.hpp"

namespace game::test {
namespace {

TEST(Keys, GoByWhatIsTypedAndThenByPlace) {
    const window::Keymap keymap{base(), {}};
    const auto action = [&](SDL_Scancode place, std::string_view typed, int modifiers = KMOD_NONE) {
        return keymap.action_for(Device::keyboard, keymap.name_for(key_event(place, modifiers).key, typed));
    };
    EXPECT_EQ(action(SDL_SCANCODE_I, "ш"), Action::pack);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "Ю", KMOD_LSHIFT), Action::descend);
    EXPECT_EQ(action(SDL_SCANCODE_M, "?", KMOD_LSHIFT), Action::help);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "/", KMOD_LSHIFT), std::nullopt);
    EXPECT_EQ(action(SDL_SCANCODE_1, "&"), Action::quick_1);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, "8"), Action::up);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, ""), Action::up);
    EXPECT_EQ(action(SDL_SCANCODE_X, "X", KMOD_CAPS), Action::explore);
    EXPECT_EQ(action(SDL_SCANCODE_X, "", KMOD_LCTRL), std::nullopt);
}

TEST_F(Home, AKeyIsReboundAfterItsConflictIsShownAndTheHelpFollows) {
    Window game{launch()};
    game.press(SDL_SCANCODE_O);
    game.click(game.place_of("Keys and controller"));
    game.choose(static_cast<int>(Action::explore), SceneId::binding);
    game.press(SDL_SCANCODE_S);
    EXPECT_THAT(game.text(), HasSubstr("s is given to: Shutter."));
    game.choose(0, SceneId::keys);
    EXPECT_EQ(stored(), "volume = 0\nkeyboard.explore = [\"s\", \"x\"]\n");
    EXPECT_THAT(game.get<window::Keymap>().bound_to(Device::keyboard, Action::shutter), IsEmpty());
    EXPECT_THAT(game.get<content::Words>()("hud_welcome"), HasSubstr("[s] explores"));

    game.choose(static_cast<int>(Action::back), SceneId::binding);
    game.press(SDL_SCANCODE_ESCAPE);
    game.click(game.place_of("Clear"));
    EXPECT_THAT(game.text(), HasSubstr("The menus need a key"));
    game.press(SDL_SCANCODE_RETURN);
    game.click(game.place_of("Reset all"));
    EXPECT_EQ(stored(), "volume = 0\n");
}

TEST_F(Home, NoRebindingLeavesTheMenusWithoutTheirKeys) {
    scratch.write("settings.toml", "volume = 0\nkeyboard.north = ['F5']\nkeyboard.wait = ['Up', 'k']\n");
    Window game{launch()};
    game.press(SDL_SCANCODE_O);
    game.follow("keys_title");
    game.press(SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN);
    EXPECT_EQ(game.get<window::Keymap>().action_for(Device::keyboard, "Return"), Action::confirm);
    game.follow("keys_reset");
    EXPECT_EQ(game.get<window::Keymap>().action_for(Device::keyboard, "Up"), Action::up);
}

TEST_F(Home, AConflictThatWasWrittenByHandIsShown) {
    scratch.write("settings.toml", "volume = 0\n[keyboard]\nnorth_east = ['9']\neast = ['9', 'Right']\n");
    Window game{launch()};
    game.press(SDL_SCANCODE_O);
    game.click(game.place_of("Keys and controller"));
    game.press(SDL_SCANCODE_DOWN);
    EXPECT_THAT(game.text(), HasSubstr("9 is given to: Move east."));
}

TEST_F(Home, TextThatComesWithNoKeyIsTypedAtAPromptAndNowhereElse) {
    Window game{launch()};
    SDL_Event committed{};
    committed.type = SDL_TEXTINPUT;
    SDL_strlcpy(static_cast<char*>(committed.text.text), "42", sizeof committed.text.text);
    game.app.handle(committed);
    EXPECT_EQ(game.get<window::Typing>().line, "");
    game.follow("menu_seed");
    game.app.handle(committed);
    EXPECT_EQ(game.get<window::Typing>().line, "42");
}

TEST(Pad, WaitsForBothHalvesOfADiagonalAndRepeats) {
    window::Pad pad;
    const auto cross = [&](SDL_GameControllerButton button, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
        event.cbutton.button = static_cast<Uint8>(button);
        pad.handle(event);
    };
    const auto step_after = [&](double seconds) {
        const std::optional<window::Pressed> step = pad.advance(seconds);
        return step ? std::string{name_of(step->action)} + (step->held ? " again" : "") : "";
    };
    cross(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    EXPECT_EQ(step_after(0.02), "");
    cross(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    EXPECT_EQ(step_after(0.03), "north_east");
    EXPECT_EQ(step_after(0.2), "");
    EXPECT_EQ(step_after(0.2), "north_east again");
    cross(SDL_CONTROLLER_BUTTON_DPAD_UP, false);
    cross(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
    EXPECT_EQ(step_after(1), "");
    cross(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    cross(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
    EXPECT_EQ(step_after(0.05), "west");
}

TEST(Input, NeverWaitsForTheSlide) {
    Window game{Arena{"@....."}};
    const auto drawn_at = [&] {
        return std::get<2>(game.app.world().view<const window::Figure, const render::Position>().single()).at.x;
    };
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(game.now().you.cell.x, 3);
    EXPECT_THAT(game.text(), HasSubstr("Oil 397"));
    game.app.advance(0.02);
    EXPECT_GT(drawn_at(), window::foot_of({0, 0}).x);
    EXPECT_LT(drawn_at(), window::foot_of({2, 0}).x);
    game.app.settle();
    EXPECT_EQ(drawn_at(), window::foot_of({3, 0}).x);

    game.press(SDL_SCANCODE_O);
    game.choose(7, SceneId::options);
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(game.get<Settings>().animation, Pace::instant);
    EXPECT_EQ(drawn_at(), window::foot_of({4, 0}).x);
}

TEST(Mouse, TravelsExplainsAndWorksTheToolbar) {
    Window game{Arena{"@....!"}};
    game.click(Cell{4, 0});
    game.app.settle();
    EXPECT_EQ(game.now().you.cell.x, 4);
    game.click(Cell{4, 0});
    EXPECT_TRUE(game.shows(window::Tier::tooltip));
    game.click(game.place_of("s"));
    EXPECT_EQ(game.now().lantern.shutter, Shutter::closed);
    EXPECT_EQ(game.now().turn, 5);
    game.click(game.place_of("1"));
    EXPECT_THAT(game.text(), HasSubstr("Throwing dart"));
    game.click(game.place_of("Esc"));
    game.click(game.place_of("q"));
    game.click(game.place_of("Set the lantern down"));
    EXPECT_FALSE(game.now().lantern.held);
}

/// One event of any kind that a player, a window manager or a driver can cause.
void stir(Window& game, Random& random) {
    constexpr std::array keys{
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,  SDL_SCANCODE_LEFT,     SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_END,   SDL_SCANCODE_PAGEUP,   SDL_SCANCODE_I,
        SDL_SCANCODE_T,      SDL_SCANCODE_D,      SDL_SCANCODE_V,     SDL_SCANCODE_X,        SDL_SCANCODE_TAB,
        SDL_SCANCODE_P,      SDL_SCANCODE_F12,    SDL_SCANCODE_M,     SDL_SCANCODE_Z,        SDL_SCANCODE_A,
        SDL_SCANCODE_E,      SDL_SCANCODE_1,      SDL_SCANCODE_MINUS, SDL_SCANCODE_BACKSPACE};
    const render::Vec2 size = game.screen.size();
    const int across = random.below(static_cast<int>(size.x));
    const int down = random.below(static_cast<int>(size.y));
    SDL_Event event{};
    switch (random.below(12)) {
    case 0:
        SDL_SetWindowSize(SDL_RenderGetWindow(game.screen.renderer()), 800 + across % 500, 600 + down % 300);
        break;
    case 1:
        event.motion = {.type = SDL_MOUSEMOTION,
                        .timestamp = 0,
                        .windowID = 0,
                        .which = 0,
                        .state = 0,
                        .x = across,
                        .y = down,
                        .xrel = 0,
                        .yrel = 0};
        break;
    case 2:
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = random.in({-3, 3});
        break;
    case 3:
        event.type = SDL_CONTROLLERBUTTONDOWN;
        event.cbutton.button = static_cast<Uint8>(random.below(SDL_CONTROLLER_BUTTON_DPAD_UP));
        break;
    case 4: event.type = random.chance(20) ? SDL_RENDER_DEVICE_RESET : SDL_CONTROLLERDEVICEREMOVED; break;
    case 5:
    case 6: game.click(render::Vec2{static_cast<float>(across), static_cast<float>(down)}); break;
    default: event = key_event(random.pick(keys));
    }
    game.app.handle(event, event.type == SDL_KEYDOWN && random.chance(10) ? "7" : "");
    game.app.advance(0.05);
}

TEST_F(Home, EverySceneSurvivesRandomInputAndResizing) {
    // From play. Random keys alone would seldom get far from it.
    const std::string title = "Escape menu_title ";
    const std::string viewer = "Escape menu_abandon menu_yes menu_history Return ";
    const std::vector<std::string> ways_in{viewer,
                                           viewer + "M",
                                           title,
                                           title + "menu_new_run",
                                           title + "menu_seed",
                                           title + "menu_runs",
                                           title + "menu_mods",
                                           "O keys_title Return",
                                           "O Down",
                                           "Left Return",
                                           "End",
                                           "End Escape",
                                           "F2",
                                           "F12",
                                           "F1",
                                           "I",
                                           "V",
                                           "M",
                                           "W",
                                           "C",
                                           "Q",
                                           ""};
    const std::string mod = scratch.write("m.toml", R"(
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
    const window::Launch pattern = launch({mod});
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    std::set<SceneId> stirred;
    Random random{3};
    for (const std::string& way : ways_in) {
        std::filesystem::remove_all(scratch.path() + "/runs");
        Window game{{.setup = pattern.setup, .wish = {1, "", "den", true}, .skip_title = true, .live = true},
                    render::Screen::window("", 800, 600)};
        std::istringstream steps{way};
        for (std::string step; steps >> step;) {
            game.follow(step);
            stirred.insert(game.app.scene());
        }
        for (int n = 0; n < 30 && game.app.running(); ++n) {
            stirred.insert(game.app.scene());
            stir(game, random);
        }
        game.app.paint();
    }
    EXPECT_EQ(stirred.size(), window::all_scenes.size());
}

} // namespace
} // namespace game::test

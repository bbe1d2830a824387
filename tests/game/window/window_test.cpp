#include "game/window/app.hpp"
#include "game/window/sound.hpp"
#include "game/window/stage/figures.hpp"
#include "tests/support/arena.hpp"

#include <SDL.h>

namespace game::test {
namespace {

using window::SceneId;

SDL_Event key_event(SDL_Scancode place, int modifiers = KMOD_NONE) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.scancode = place;
    event.key.keysym.mod = static_cast<Uint16>(modifiers);
    return event;
}

TEST(Keys, GoByWhatIsTypedAndThenByPlace) {
    const window::Keymap keymap{base().keys()};
    const auto action = [&](SDL_Scancode place, std::string_view typed, int modifiers = KMOD_NONE) {
        return keymap.action_for(key_event(place, modifiers).key, typed);
    };
    EXPECT_EQ(action(SDL_SCANCODE_I, "ш"), Action::pack);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "Ю", KMOD_LSHIFT), Action::descend);
    EXPECT_EQ(action(SDL_SCANCODE_M, "?", KMOD_LSHIFT), Action::help);
    EXPECT_EQ(action(SDL_SCANCODE_PERIOD, "/", KMOD_LSHIFT), std::nullopt);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, "8"), Action::up);
    EXPECT_EQ(action(SDL_SCANCODE_KP_8, ""), Action::up);
    EXPECT_EQ(action(SDL_SCANCODE_X, "X", KMOD_CAPS), Action::explore);
}

/// The real scenes and painter, at the smallest size of window, driven by SDL's events.
class Window {
public:
    explicit Window(const Arena& arena, bool skip_title = true)
        : Window{
              {.setup = Setup{content_of(arena.catalog())}, .wish = {1, "", "arena"}, .skip_title = skip_title}} {}
    explicit Window(window::Launch launch) : app{screen_, with_fonts(std::move(launch))} {}

    void type(std::string_view text) {
        for (const char& letter : text) {
            app.handle(key_event(SDL_SCANCODE_A), {&letter, 1});
        }
        press(SDL_SCANCODE_RETURN);
    }

    /// The button with this number, by the keyboard.
    void choose(int number, SceneId next) {
        for (int tries = 0; tries < 20 && app.world().resource<window::Menu>().focus != number; ++tries) {
            press(SDL_SCANCODE_DOWN);
        }
        press(SDL_SCANCODE_RETURN);
        ASSERT_EQ(app.scene(), next);
        expect_all_on_screen();
    }

    [[nodiscard]] const window::Session& session() const { return app.world().resource<window::Session>(); }
    [[nodiscard]] bool shows_notice() const {
        bool shown = false;
        app.world().view<const window::Pinned>().each([&](ecs::Entity, const window::Pinned& pinned) {
            shown = shown || pinned.tier == window::Tier::notice;
        });
        return shown;
    }

    template <class... Places>
    void press(Places... places) {
        (app.handle(key_event(places)), ...);
    }

    void click(render::Vec2 at) {
        SDL_Event event{};
        event.type = SDL_MOUSEBUTTONDOWN;
        event.button.button = SDL_BUTTON_LEFT;
        event.button.x = static_cast<int>(at.x);
        event.button.y = static_cast<int>(at.y);
        app.handle(event);
    }
    void click(Cell cell) { click(app.world().resource<render::Camera>().to_screen(window::middle_of(cell))); }
    void click(Action action) {
        render::Vec2 at;
        for (const auto [widget, shortcut, position] :
             app.world().view<const window::Shortcut, const render::Position>()) {
            at = shortcut.action == action ? position.at + render::Vec2{4, 4} : at;
        }
        click(at);
    }

    [[nodiscard]] const Perception& now() const { return app.world().resource<Perception>(); }

    void expect_all_on_screen() const {
        for (const auto [widget, position, extent] :
             app.world().view<const render::Position, const window::Extent>()) {
            const render::Vec2 far = position.at + extent.size;
            ASSERT_TRUE(position.at.x >= 0 && position.at.y >= 0 && far.x <= 800 && far.y <= 600)
                << "scene " << static_cast<int>(app.scene());
        }
    }

private:
    static window::Launch with_fonts(window::Launch launch) {
        launch.font_folders = {"/usr/share/fonts"};
        return launch;
    }

    render::Screen screen_ = render::Screen::memory(800, 600);

public:
    window::App app;
};

TEST(Scenes, LeadFromTheTitleThroughEveryScreenToTheEnd) {
    const Arena arena{"Y@...r", "[patch.entity.rat]\nhealth = { max = 99 }\nattack = { damage = 99, accuracy = 200 "
                                "}\nactor = { speed = 30 }"};
    Window game{arena, false};
    const auto visit = [&](SDL_Scancode key, SceneId scene) {
        game.press(key);
        ASSERT_EQ(game.app.scene(), scene);
        game.expect_all_on_screen();
    };
    visit(SDL_SCANCODE_F1, SceneId::help);
    visit(SDL_SCANCODE_ESCAPE, SceneId::title);
    visit(SDL_SCANCODE_RETURN, SceneId::classes);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    for (const auto& [key, scene] : {std::pair{SDL_SCANCODE_M, SceneId::chart},
                                     {SDL_SCANCODE_W, SceneId::log},
                                     {SDL_SCANCODE_C, SceneId::codex},
                                     {SDL_SCANCODE_A, SceneId::aim},
                                     {SDL_SCANCODE_1, SceneId::aim}}) {
        visit(key, scene);
        visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    }
    visit(SDL_SCANCODE_I, SceneId::pack);
    visit(SDL_SCANCODE_DOWN, SceneId::pack);
    visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    visit(SDL_SCANCODE_ESCAPE, SceneId::pause);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    visit(SDL_SCANCODE_F12, SceneId::inspector);
    visit(SDL_SCANCODE_F12, SceneId::play);
    visit(SDL_SCANCODE_LEFT, SceneId::question);
    visit(SDL_SCANCODE_ESCAPE, SceneId::play);
    EXPECT_EQ(game.now().turn, 0);
    visit(SDL_SCANCODE_LEFT, SceneId::question);
    visit(SDL_SCANCODE_RETURN, SceneId::boons);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    visit(SDL_SCANCODE_T, SceneId::pack);
    visit(SDL_SCANCODE_RETURN, SceneId::aim);
    visit(SDL_SCANCODE_RETURN, SceneId::play);
    EXPECT_EQ(game.now().pack.at(2).count, 2);
    for (int turn = 0; turn < 30 && game.now().fate == Fate::playing; ++turn) {
        game.press(SDL_SCANCODE_PERIOD);
    }
    game.app.settle();
    visit(SDL_SCANCODE_UP, SceneId::end);
    game.app.paint();
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(game.app.running());
}

/// A player's own folder, with no sound.
struct Home : testing::Test {
    Scratch scratch;

    Home() { scratch.write("settings.toml", "volume = 0\n"); }

    [[nodiscard]] window::Launch launch(const std::vector<std::string>& mods = {}) const {
        const DataFolder folder{scratch.path()};
        return {.setup = game::Setup{folder, {{source_path("assets"), folder.mods()}, mods}, ""}, .live = true};
    }
};

TEST_F(Home, ARunIsSeededLeftTakenUpAbandonedAndWatched) {
    Window game{launch()};
    game.choose(2, SceneId::seed);
    game.type("4x");
    EXPECT_EQ(game.app.scene(), SceneId::seed);
    game.press(SDL_SCANCODE_BACKSPACE);
    game.type("2");
    game.press(SDL_SCANCODE_RETURN, SDL_SCANCODE_PERIOD, SDL_SCANCODE_PERIOD, SDL_SCANCODE_PERIOD,
               SDL_SCANCODE_ESCAPE);
    const Perception left = game.now();
    game.choose(4, SceneId::title);
    game.choose(4, SceneId::runs);
    game.choose(0, SceneId::play);
    EXPECT_TRUE(game.now() == left);
    game.press(SDL_SCANCODE_ESCAPE);
    game.choose(5, SceneId::question);
    game.choose(0, SceneId::title);
    EXPECT_EQ(list_history({scratch.path()}).at(0).card.value_or(Card{}).seed, 42U);

    game.choose(4, SceneId::history);
    game.choose(0, SceneId::viewer);
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    EXPECT_EQ(game.now().turn, 1);
    game.press(SDL_SCANCODE_G);
    game.type("2");
    EXPECT_EQ(game.now().turn, 2);
    game.press(SDL_SCANCODE_PAGEUP);
    EXPECT_EQ(game.now().turn, 0);
    game.press(SDL_SCANCODE_RETURN);
    game.app.settle();
    EXPECT_TRUE(game.now() == left);
    game.app.paint();
}

TEST_F(Home, ABrokenModLeavesTheTitleInReachAndTheModsScreenTurnsThemOnAndOff) {
    scratch.write("settings.toml", "volume = 0\nmods = ['bad']\n");
    scratch.write("mods/bad.toml", "[mod]\nid = 'bad'\n[patch.entity.rat]\nhelth = 1\nglyph = 2\ncolor = 3");
    Window game{launch()};
    EXPECT_TRUE(game.shows_notice());
    game.choose(6, SceneId::mods);
    game.choose(0, SceneId::mods);
    EXPECT_FALSE(game.shows_notice());
    game.choose(3, SceneId::mods);
    game.app.paint();
    EXPECT_EQ(read_text(scratch.path() + "/settings.toml"), "volume = 0\nmods = [\"sounding\"]\n");
    game.press(SDL_SCANCODE_ESCAPE);
    game.choose(0, SceneId::play);
    EXPECT_THAT(game.app.world().resource<Catalog>().id(game.now().you.kind), HasSubstr("sounding:"));
}

TEST_F(Home, WatchingReloadsTheLivingKeepsTheLastGoodDataAndHasAConsole) {
    const auto save = [&](const std::string& health) {
        return scratch.write(
            "m.toml",
            "[mod]\nid = 'm'\n[level.den]\nmap = '@...r'\nlegend.r = 'rat'\n[patch.entity.rat]\nhealth.max = " +
                health);
    };
    window::Launch watching = launch({save("7")});
    watching.wish = {1, "", "den", true};
    watching.skip_title = watching.watch = true;
    Window game{std::move(watching)};
    const auto health_after = [&](const std::string& health) {
        save(health);
        game.app.settle();
        game.app.paint();
        return game.now().things.at(0).vitals.value_or(Vitals{}).health;
    };
    EXPECT_EQ(health_after("70"), 70);
    EXPECT_EQ(health_after("lots"), 70);
    EXPECT_TRUE(game.shows_notice());
    game.expect_all_on_screen();
    EXPECT_EQ(health_after("700"), 700);
    EXPECT_FALSE(game.shows_notice());
    game.press(SDL_SCANCODE_F2);
    game.type("spawn rat");
    EXPECT_EQ(game.now().things.size(), 2U);
    game.press(SDL_SCANCODE_F2);
    game.type("depth 3");
    EXPECT_EQ(game.now().depth, 3);
}

TEST(Sounds, StartAndEndInSilenceAndHaveTheirPitch) {
    const std::vector<std::int16_t> samples = window::synthesise({{}, {{.pitch = 100, .attack = 500, .decay = 500}}});
    int rises = 0;
    for (std::size_t n = 1; n < samples.size(); ++n) {
        rises += samples[n - 1] < 0 && samples[n] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(rises, 97, 4);
    EXPECT_EQ(samples.front(), 0);
    EXPECT_EQ(samples.back(), 0);
    EXPECT_GT(std::ranges::max(samples), 10'000);
}

TEST(Input, NeverWaitsForTheSlide) {
    Window game{Arena{"@....."}};
    const auto drawn_at = [&] {
        return std::get<2>(game.app.world().view<const window::Figure, const render::Position>().single()).at.x;
    };
    game.press(SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(game.now().you.cell.x, 3);
    game.app.advance(0.02);
    EXPECT_GT(drawn_at(), window::foot_of({0, 0}).x);
    EXPECT_LT(drawn_at(), window::foot_of({2, 0}).x);
    game.app.settle();
    EXPECT_EQ(drawn_at(), window::foot_of({3, 0}).x);
}

TEST(Mouse, TravelsExplainsAndWorksTheToolbar) {
    Window game{Arena{"@....!"}};
    game.click(Cell{4, 0});
    game.app.settle();
    EXPECT_EQ(game.now().you.cell.x, 4);
    const auto tiers = game.app.world().view<const window::Pinned>();
    int tooltips = 0;
    game.click(Cell{4, 0});
    tiers.each([&](ecs::Entity, const window::Pinned& pinned) {
        tooltips += pinned.tier == window::Tier::tooltip ? 1 : 0;
    });
    EXPECT_EQ(tooltips, 1);
    game.click(Action::shutter);
    game.app.settle();
    EXPECT_EQ(game.now().lantern.shutter, Shutter::closed);
    EXPECT_EQ(game.now().turn, 5);
}

TEST(Window, SurvivesRandomInput) {
    Window game{Arena{"@.r.Y./.\"_!0./.^+.m>"}};
    Random random{3};
    constexpr std::array keys{SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                              SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_I,    SDL_SCANCODE_T,
                              SDL_SCANCODE_D,      SDL_SCANCODE_V,      SDL_SCANCODE_X,    SDL_SCANCODE_TAB,
                              SDL_SCANCODE_P,      SDL_SCANCODE_F12,    SDL_SCANCODE_M,    SDL_SCANCODE_W,
                              SDL_SCANCODE_C,      SDL_SCANCODE_A,      SDL_SCANCODE_E,    SDL_SCANCODE_1};
    std::set<SceneId> seen;
    for (int n = 0; n < 250 && game.app.running(); ++n) {
        seen.insert(game.app.scene());
        const render::Vec2 at{static_cast<float>(random.below(800)), static_cast<float>(random.below(600))};
        game.app.scene() == SceneId::pause ? game.press(SDL_SCANCODE_ESCAPE)
        : random.chance(20)                ? game.click(at)
                                           : game.press(random.pick(keys));
        game.app.advance(0.05);
    }
    EXPECT_GE(seen.size(), 5U);
}

} // namespace
} // namespace game::test

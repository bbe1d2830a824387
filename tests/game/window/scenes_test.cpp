#include "tests/game/window/driver.hpp"

namespace game::test {
namespace {

TEST(Scenes, LeadFromTheTitleThroughEveryScreenToTheEnd) {
    const Arena arena{"Y@...r", "[patch.entity.rat]\nhealth = { max = 99 }\nattack = { damage = 99, accuracy = 200 "
                                "}\nactor = { speed = 30 }"};
    Window game{arena, false};
    const auto visit = [&](SDL_Scancode key, SceneId scene) {
        game.press(key);
        ASSERT_EQ(game.app.scene(), scene);
        game.expect_all_to_fit();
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
    game.choose(5, SceneId::title);
    game.choose(4, SceneId::runs);
    game.choose(0, SceneId::play);
    EXPECT_TRUE(game.now() == left);
    game.press(SDL_SCANCODE_ESCAPE);
    game.choose(6, SceneId::question);
    game.choose(0, SceneId::title);
    EXPECT_EQ(list_history({scratch.path()}).at(0).card.value_or(Card{}).seed, 42U);

    game.choose(4, SceneId::history);
    game.choose(0, SceneId::viewer);
    game.press(SDL_SCANCODE_HOME, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT);
    EXPECT_EQ(game.now().turn, 1);
    game.press(SDL_SCANCODE_M);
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
    EXPECT_TRUE(game.shows(window::Tier::notice));
    game.click(game.place_of("Mods"));
    game.choose(0, SceneId::mods);
    EXPECT_FALSE(game.shows(window::Tier::notice));
    game.choose(5, SceneId::mods);
    game.app.paint();
    EXPECT_EQ(read_text(scratch.path() + "/settings.toml"), "volume = 0\nmods = [\"sounding\"]\n");
    game.press(SDL_SCANCODE_ESCAPE);
    game.click(game.place_of("Dive"));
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
    EXPECT_TRUE(game.shows(window::Tier::notice));
    game.expect_all_to_fit();
    EXPECT_EQ(health_after("700"), 700);
    EXPECT_FALSE(game.shows(window::Tier::notice));
    game.press(SDL_SCANCODE_F2);
    game.type("spawn rat");
    EXPECT_EQ(game.now().things.size(), 2U);
    game.press(SDL_SCANCODE_F2);
    game.type("depth 3");
    EXPECT_EQ(game.now().depth, 3);
}

TEST_F(Home, OptionsAreAppliedAndStoredAndTheLanguageChangesInMidRun) {
    window::Launch at_once = launch();
    at_once.skip_title = true;
    Window game{std::move(at_once)};
    game.press(SDL_SCANCODE_PERIOD, SDL_SCANCODE_Z, SDL_SCANCODE_O, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
               SDL_SCANCODE_UP, SDL_SCANCODE_LEFT);
    EXPECT_EQ(stored(), "volume = 0\nglyphs = true\ntext_size = 110\nlanguage = \"ru\"\n");
    EXPECT_THAT(game.text(), HasSubstr("Русский"));
    game.press(SDL_SCANCODE_ESCAPE, SDL_SCANCODE_PERIOD);
    EXPECT_EQ(game.now().turn, 2);
    EXPECT_THAT(game.text(), Not(HasSubstr("In light")));
}

TEST_F(Home, AChoiceThatCannotBeStoredStillHolds) {
    scratch.write("settings.toml", "volume = 0\nzoom = 'far'\n");
    Window game{launch()};
    game.press(SDL_SCANCODE_Z);
    EXPECT_TRUE(game.get<Settings>().glyphs);
    EXPECT_THAT(game.text(), HasSubstr("holds only until you quit"));
    EXPECT_EQ(stored(), "volume = 0\nzoom = 'far'\n");
    scratch.write("settings.toml", "volume = 0\n");
    game.press(SDL_SCANCODE_EQUALS);
    EXPECT_EQ(stored(), "volume = 0\nzoom = 1\nglyphs = true\n");
}

/// A language, and a text size.
struct Smallest : Home, testing::WithParamInterface<std::pair<std::string, int>> {};

TEST_P(Smallest, WindowHasRoomForEveryScene) {
    scratch.write("settings.toml", "volume = 0\nlanguage = '" + GetParam().first +
                                       "'\ntext_size = " + std::to_string(GetParam().second));
    window::Launch launched = launch({scratch.write("m.toml", R"(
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
    launched.wish = {1, "", "den"};
    Window game{std::move(launched)};
    std::set<SceneId> seen;
    std::istringstream steps{"menu_seed Escape menu_runs Escape menu_mods Down Down Escape menu_help Escape "
                             "menu_options keys_title Return X Escape "
                             "PageDown Escape Escape menu_new_run Down Down Down Down Return V Tab Tab Tab Escape "
                             "I Down Down Down Escape M Escape W "
                             "Escape C Down Escape Q Escape Escape Escape Left Return Return End Return Return "
                             "Return menu_title menu_history "
                             "Return M"};
    for (std::string step; steps >> step && !HasFailure();) {
        SCOPED_TRACE(step);
        game.follow(step);
        seen.insert(game.app.scene());
        game.expect_all_to_fit(0.75F);
    }
    // All but the modder's console and inspector.
    EXPECT_EQ(seen.size(), window::all_scenes.size() - 2);
}

INSTANTIATE_TEST_SUITE_P(The, Smallest,
                         testing::Values(std::pair{"en", 100}, std::pair{"ja", 100}, std::pair{"ru", 100},
                                         std::pair{"ru", 200}));

} // namespace
} // namespace game::test

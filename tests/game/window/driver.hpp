#pragma once

#include "game/window/app.hpp"
#include "tests/support/arena.hpp"

#include <SDL.h>

namespace game::test {

using window::SceneId;

SDL_Event key_event(SDL_Scancode place, int modifiers = KMOD_NONE);

/// A player's own folder, with no sound.
struct Home : testing::Test {
    Scratch scratch;

    Home() {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        scratch.write("settings.toml", "volume = 0\n");
    }

    [[nodiscard]] window::Launch launch(const std::vector<std::string>& mods = {}) const;
    [[nodiscard]] std::string stored() const { return read_text(scratch.path() + "/settings.toml"); }
};

/// The real scenes and painter, at the smallest size of window unless it is given another, driven by SDL's events.
class Window {
public:
    explicit Window(const Arena& arena, bool skip_title = true);
    explicit Window(window::Launch launch, render::Screen on = render::Screen::memory(800, 600));

    template <class... Places>
    void press(Places... places) {
        (app.handle(key_event(places)), ...);
    }
    void type(std::string_view text);
    /// The button or line with this number, by the keyboard.
    void choose(int number, SceneId next);
    /// SDL's name for a key, which is pressed; or the name of a line of text, which is clicked.
    void follow(const std::string& step);
    void click(render::Vec2 at);
    void click(Cell cell) { click(place_of(cell)); }

    template <class Resource>
    [[nodiscard]] const Resource& get() const {
        return app.world().resource<Resource>();
    }
    [[nodiscard]] const Perception& now() const { return get<Perception>(); }
    [[nodiscard]] render::Vec2 place_of(Cell cell) const;
    /// The middle of the topmost text that is this. Fails the test if there is none.
    [[nodiscard]] render::Vec2 place_of(std::string_view text) const;
    /// All the text of the widgets, a line each.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(window::Tier tier) const;
    [[nodiscard]] render::Image picture();

    /// Each widget is within its parent and the screen, at no less than this scale, and has a glyph for each
    /// character.
    void expect_all_to_fit(float least_scale = 0.85F);

    render::Screen screen;
    window::App app;
};

} // namespace game::test

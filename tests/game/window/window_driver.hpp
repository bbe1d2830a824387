#pragma once

#include "game/window/app.hpp"
#include "tests/support/test_arena.hpp"

#include <SDL.h>

namespace game::test {

using window::SceneId;

SDL_Event key_event(SDL_Scancode scancode, int modifiers = KMOD_NONE);

/// A player's own folder, with no sound.
struct TempDataFolderTest : testing::Test {
    TempFolder temp_folder;

    TempDataFolderTest() {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        temp_folder.write("settings.toml", "volume = 0\n");
    }

    [[nodiscard]] window::LaunchOptions launch_options(const std::vector<std::string>& mods = {}) const;
    [[nodiscard]] std::string saved_settings_text() const {
        return read_text(temp_folder.path() + "/settings.toml");
    }
};

/// The real scenes and painter, at the smallest size of window unless it is given another, driven by SDL's events.
class WindowDriver {
public:
    explicit WindowDriver(const TestArena& arena, bool skip_title = true);
    explicit WindowDriver(window::LaunchOptions launch,
                          render::Screen target_screen = render::Screen::memory(800, 600));

    template <class... Scancodes>
    void press(Scancodes... scancodes) {
        (app.handle_event(key_event(scancodes)), ...);
    }
    void type_line(std::string_view text);
    /// The button or line with this number, by the keyboard.
    void choose_menu_item(int number, SceneId next);
    /// SDL's name for a key, which is pressed; or the name of a line of text, which is clicked.
    void press_or_click(const std::string& step);
    void click(render::Vec2 at);
    void click(Cell cell) { click(screen_position_of(cell)); }

    template <class Resource>
    [[nodiscard]] const Resource& get() const {
        return app.world().resource<Resource>();
    }
    [[nodiscard]] const Perception& perception() const { return get<Perception>(); }
    [[nodiscard]] render::Vec2 screen_position_of(Cell cell) const;
    /// The middle of the topmost text that is this. Fails the test if there is none.
    [[nodiscard]] render::Vec2 screen_position_of(std::string_view text) const;
    /// All the text of the widgets, a line each.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows_layer(window::UiLayer layer) const;
    [[nodiscard]] render::Image capture_image();

    /// Each widget is within its parent and the screen, at no less than this scale, and has a glyph for each
    /// character.
    void expect_all_to_fit(float min_scale = 0.85F);

    render::Screen screen;
    window::App app;
};

} // namespace game::test

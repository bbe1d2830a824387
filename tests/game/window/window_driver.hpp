#pragma once

#include "game/window/app.hpp"
#include "tests/support/test_arena.hpp"

#include <SDL.h>

namespace game::test {

using window::SceneId;

SDL_Event key_event(SDL_Scancode scancode, int modifiers = KMOD_NONE);

/// A test fixture with a temporary data folder for saves and settings, and with sound turned off.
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

/// Runs the real scenes and painter in a test, and sends them SDL events. The default screen has the smallest
/// usual size of a desktop's window.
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
    /// Uses the keyboard to choose the menu item with the given index. Then checks that the scene `next` is open
    /// and that all widgets fit.
    void choose_menu_item(int index, SceneId next);
    /// If `step` is the key of a localized text, clicks the widget with that text. Otherwise presses the key whose
    /// SDL name is `step`.
    void press_or_click(const std::string& step);
    void click(render::Vec2 at);
    void click(Cell cell) { click(screen_position_of(cell)); }

    /// Sends an event of one finger. `type` is `SDL_FINGERDOWN`, `SDL_FINGERMOTION` or `SDL_FINGERUP`.
    void touch(SDL_EventType type, render::Vec2 at, int finger = 0);
    /// Taps, and then waits as long as a person would.
    void tap(render::Vec2 at);
    /// Taps the widget with the localized text that has this key.
    void tap(const std::string& key) { tap(screen_position_of(get<content::Localizer>()(key))); }

    template <class Resource>
    [[nodiscard]] const Resource& get() const {
        return app.world().resource<Resource>();
    }
    [[nodiscard]] const Perception& perception() const { return get<Perception>(); }
    [[nodiscard]] render::Vec2 screen_position_of(Cell cell) const;
    /// Returns the centre of the topmost widget with exactly this text. Fails the test if there is no such widget.
    [[nodiscard]] render::Vec2 screen_position_of(std::string_view text) const;
    /// Returns the text of all widgets, one widget per line.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows_layer(window::UiLayer layer) const;
    [[nodiscard]] render::Image capture_image();

    /// Checks that each widget is inside its parent and the screen, is laid out at `min_scale` or larger, and has a
    /// font glyph for each character of its text. In the touch layout, also checks the sizes of buttons and of
    /// text.
    void expect_all_to_fit(float min_scale = 0.85F);

    render::Screen screen;
    window::App app;
};

} // namespace game::test

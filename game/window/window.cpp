#include "game/window/window.hpp"

#include "game/window/main_loop.hpp"

namespace game::window {
namespace {

constexpr Cell default_window_size{1280, 720};

std::shared_ptr<render::Screen> open_window() {
    try {
        return std::make_shared<render::Screen>(
            render::Screen::hidden_window(default_window_size.x, default_window_size.y));
    } catch (const render::Error& error) {
        throw render::Error{std::string{error.what()} + "; to play without a window, use --text"};
    }
}

void save_frame(App& app, const render::Screen& screen, const std::filesystem::path& file) {
    app.advance_until_idle();
    app.paint();
    screen.capture().save_png(file);
}

} // namespace

std::shared_ptr<render::Screen> try_open_window() {
    try {
        return open_window();
    } catch (const render::Error&) {
        // Ignore the error here. `play_in_window` later tries to open the window again, and reports a failure.
        return nullptr;
    }
}

std::optional<std::string> play_in_window(LaunchOptions launch, std::shared_ptr<render::Screen> window_screen) {
    window_screen = window_screen ? window_screen : open_window();
    const render::Screen& screen = *window_screen;
    screen.show(content::Localizer{launch.setup.loaded.content->catalog}("game_title"));
    launch.interactive = true;
    App app{screen, std::move(launch)};
    for (MainLoop loop{screen, app}; app.is_running();) {
        loop.step();
    }
    return app.close_run();
}

void save_screenshot(LaunchOptions launch, const std::filesystem::path& file) {
    const render::Screen screen = render::Screen::memory(default_window_size.x, default_window_size.y);
    App app{screen, std::move(launch)};
    save_frame(app, screen, file);
}

void save_map_image(LaunchOptions launch, const Perception& perception, const std::filesystem::path& file) {
    const Cell cells = perception.map.size();
    const int zoom = std::max(cells.x, cells.y) <= 64 ? 2 : 1;
    const render::Screen screen = render::Screen::memory(cells.x * tile_size * zoom, cells.y * tile_size * zoom);
    launch.skip_title = true;
    App app{screen, std::move(launch)};
    app.show_map_only(perception, zoom);
    save_frame(app, screen, file);
}

} // namespace game::window

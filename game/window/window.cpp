#include "game/window/window.hpp"

#include "game/window/loop.hpp"

namespace game::window {
namespace {

constexpr Cell usual_size{1280, 720};

std::shared_ptr<render::Screen> open_window() {
    try {
        return std::make_shared<render::Screen>(render::Screen::hidden_window(usual_size.x, usual_size.y));
    } catch (const render::Error& error) {
        throw render::Error{std::string{error.what()} + "; to play without a window, use --text"};
    }
}

void save_frame(App& app, const render::Screen& screen, const std::filesystem::path& file) {
    app.settle();
    app.paint();
    screen.capture().save_png(file);
}

} // namespace

std::shared_ptr<render::Screen> prepare() {
    try {
        return open_window();
    } catch (const render::Error&) {
        return nullptr; // `play` tries again and says why, if nothing else has gone wrong by then
    }
}

std::optional<std::string> play(Launch launch, std::shared_ptr<render::Screen> prepared) {
    prepared = prepared ? prepared : open_window();
    const render::Screen& screen = *prepared;
    screen.show(content::Words{launch.setup.loaded.content->catalog}("game_title"));
    launch.live = true;
    App app{screen, std::move(launch)};
    for (Loop loop{screen, app}; app.running();) {
        loop.step();
    }
    return app.finish();
}

void screenshot(Launch launch, const std::filesystem::path& file) {
    const render::Screen screen = render::Screen::memory(usual_size.x, usual_size.y);
    App app{screen, std::move(launch)};
    save_frame(app, screen, file);
}

void draw_map(Launch launch, const Perception& perception, const std::filesystem::path& file) {
    const Cell cells = perception.map.size();
    const int zoom = std::max(cells.x, cells.y) <= 64 ? 2 : 1;
    const render::Screen screen = render::Screen::memory(cells.x * tile_size * zoom, cells.y * tile_size * zoom);
    launch.skip_title = true;
    App app{screen, std::move(launch)};
    app.exhibit(perception, zoom);
    save_frame(app, screen, file);
}

} // namespace game::window

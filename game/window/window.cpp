#include "game/window/window.hpp"

#include "game/window/app.hpp"

#include <SDL.h>

#include <chrono>

namespace game::window {
namespace {

constexpr Cell usual_size{1280, 720};

render::Screen open_window(const Catalog& catalog) {
    try {
        return render::Screen::window(content::Words{catalog}("game_title"), usual_size.x, usual_size.y);
    } catch (const render::Error& error) {
        throw render::Error{std::string{error.what()} + "; to play without a window, use --text"};
    }
}

/// SDL reports the text that a key types as the very next event.
std::string text_after(const SDL_Event& event) {
    SDL_Event next{};
    const bool typed = event.type == SDL_KEYDOWN &&
                       SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                       next.type == SDL_TEXTINPUT;
    return typed ? static_cast<const char*>(next.text.text) : "";
}

void save_frame(App& app, const render::Screen& screen, const std::filesystem::path& file) {
    app.settle();
    app.paint();
    screen.capture().save_png(file);
}

} // namespace

std::optional<std::string> play(Launch launch) {
    using Steady = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds frame{16};
    constexpr double longest_frame = 0.1;

    const render::Screen screen = open_window(launch.setup.loaded.content->catalog);
    launch.live = true;
    App app{screen, std::move(launch)};
    for (Steady::time_point last = Steady::now(); app.running();) {
        // Where there is no vsync this keeps the pace, and input still cuts the wait short.
        const auto spare = std::chrono::duration_cast<std::chrono::milliseconds>(last + frame - Steady::now());
        SDL_WaitEventTimeout(nullptr, std::max(0, static_cast<int>(spare.count())));
        for (SDL_Event event; app.running() && SDL_PollEvent(&event) != 0;) {
            app.handle(event, text_after(event));
        }
        const Steady::time_point now = Steady::now();
        app.advance(std::min(std::chrono::duration<double>(now - std::exchange(last, now)).count(), longest_frame));
        app.paint();
        screen.present();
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

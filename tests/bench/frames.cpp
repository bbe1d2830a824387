// A busy frame of the game, against a bare loop that draws one screen of tinted tiles.

#include "game/window/app.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/render.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace bench {
namespace {

void draw_bare(SDL_Renderer* renderer, SDL_Texture* tile, int frame) {
    constexpr int side = 32;
    SDL_RenderClear(renderer);
    for (int y = 0; y < 720; y += side) {
        for (int x = 0; x < 1280; x += side) {
            const SDL_Rect to{x, y, side, side};
            SDL_SetTextureColorMod(tile, static_cast<Uint8>(x + frame), static_cast<Uint8>(y), 200);
            SDL_RenderCopy(renderer, tile, nullptr, &to);
        }
    }
    SDL_RenderPresent(renderer);
}

void time_renderer(const char* driver) {
    using namespace game;
    constexpr int rounds = 10;
    constexpr int frames = 48;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    const render::Screen screen = render::Screen::window("bench", 1280, 720);
    const auto content = std::make_shared<const content::LoadedContent>(
        content::load_content({{SOURCE_FOLDER "/assets"}, {SOURCE_FOLDER "/tests/bench/busy.toml"}}));
    if (content->problems.has_errors()) {
        throw std::runtime_error{content->problems.format_report()};
    }
    window::App app{screen,
                    {.setup = PlayerSetup{content},
                     .new_run_options = {1, "", "busy"},
                     .skip_title = true,
                     .font_folders = {"/usr/share/fonts"}}};

    const render::Image picture{16, 16, {200, 180, 160}};
    SDL_Texture* tile =
        SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 16, 16);
    SDL_UpdateTexture(tile, nullptr, &picture.at(0, 0), picture.pitch());
    SDL_SetTextureBlendMode(tile, SDL_BLENDMODE_BLEND);

    const auto press = [&](SDL_Scancode place) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.scancode = place;
        app.handle_event(event);
    };
    const auto draw_ours = [&] {
        app.advance(1.0 / 60);
        app.paint();
        screen.present();
    };
    std::vector<double> ours;
    std::vector<double> turns;
    std::vector<double> bare;
    int calls = 0;
    for (int frame = -frames; frame < rounds * frames; ++frame) {
        // A turn is taken six times a second, and the first round only warms up.
        const bool takes_turn = frame % 10 == 0;
        SDL_PumpEvents();
        const double time = seconds_of([&] {
            if (takes_turn) {
                press(SDL_SCANCODE_TAB);
            }
            draw_ours();
        });
        if (frame >= 0) {
            ours.push_back(time);
            std::fill_n(std::back_inserter(turns), takes_turn ? 1 : 0, time);
            calls = std::max(calls, app.painter().report().draw_calls);
        }
        for (int n = 0; frame >= 0 && frame % frames == 0 && n < frames; ++n) {
            bare.push_back(seconds_of([&] { draw_bare(screen.renderer(), tile, n); }));
        }
    }
    int sprites = 0;
    for (const auto& layer : app.painter().report().layers) {
        sprites += layer.painted;
    }
    const int turn = app.world().resource<Perception>().turn;

    for (int frame = 0; frame < 120; ++frame) {
        draw_ours();
    }
    const std::size_t before = allocations();
    for (int frame = 0; frame < 300; ++frame) {
        draw_ours();
    }
    const std::size_t allocated = allocations() - before;
    const auto mean = [](const std::vector<double>& all) {
        return std::accumulate(all.begin(), all.end(), 0.0) * 1e3 / static_cast<double>(all.size());
    };
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(screen.renderer(), &info);
    fmt::print("| {} | {:.2f} | {:.2f} | **{:.2f}** | {:.2f} | {:.2f} | {} | {} | {} | {} |\n", info.name,
               mean(ours), mean(bare), mean(ours) / mean(bare), percentile(ours, 99) * 1e3, mean(turns), calls,
               allocated, sprites, turn);
    SDL_DestroyTexture(tile);
}

} // namespace

void time_frames() {
    fmt::print("\nMilliseconds a frame, at 1280x720.\n\n"
               "| Renderer | Ours, mean | Bare loop | Ratio | Ours, 99th percentile | With a turn in it | Most "
               "draw calls | Allocations in 300 steady frames | Things painted | Turns |\n"
               "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    time_renderer("opengl");
    time_renderer("software");
}

} // namespace bench

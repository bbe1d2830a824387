// Times a busy frame of the game, compared with a minimal SDL loop that draws one screen of tinted tiles.

#include "game/window/app.hpp"
#include "tests/bench/ecs_benchmark.hpp"
#include "tests/bench/render_benchmarks.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace bench {
namespace {

void draw_baseline(SDL_Renderer* renderer, SDL_Texture* tile, int frame) {
    constexpr int tile_size = 32;
    SDL_RenderClear(renderer);
    for (int y = 0; y < 720; y += tile_size) {
        for (int x = 0; x < 1280; x += tile_size) {
            const SDL_Rect to{x, y, tile_size, tile_size};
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
        content::load_content({{SOURCE_FOLDER "/assets"}, {SOURCE_FOLDER "/tests/bench/busy_level.toml"}}));
    if (content->problems.has_errors()) {
        throw std::runtime_error{content->problems.format_report()};
    }
    window::App app{screen,
                    {.setup = SettingsAndContent{content}, .new_run_options = {1, "", "busy"}, .skip_title = true}};

    const render::Image picture{16, 16, {200, 180, 160}};
    SDL_Texture* tile =
        SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 16, 16);
    if (tile == nullptr) {
        throw std::runtime_error{fmt::format("cannot create the baseline's texture: {}", SDL_GetError())};
    }
    SDL_UpdateTexture(tile, nullptr, &picture.at(0, 0), picture.pitch());
    SDL_SetTextureBlendMode(tile, SDL_BLENDMODE_BLEND);

    const auto press = [&](SDL_Scancode scancode) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.scancode = scancode;
        app.handle_event(event);
    };
    const auto draw_ours = [&] {
        app.advance(1.0 / 60);
        app.paint();
        screen.present();
    };
    std::vector<double> ours;
    std::vector<double> frames_with_turn;
    std::vector<double> baseline;
    int calls = 0;
    for (int frame = -frames; frame < rounds * frames; ++frame) {
        // The player takes a turn in every tenth frame. Frames with negative numbers are a warm-up and are not
        // recorded.
        const bool takes_turn = frame % 10 == 0;
        SDL_PumpEvents();
        const double time = measure_seconds([&] {
            if (takes_turn) {
                press(SDL_SCANCODE_TAB);
            }
            draw_ours();
        });
        if (frame >= 0) {
            ours.push_back(time);
            std::fill_n(std::back_inserter(frames_with_turn), takes_turn ? 1 : 0, time);
            calls = std::max(calls, app.painter().report().draw_calls);
        }
        for (int n = 0; frame >= 0 && frame % frames == 0 && n < frames; ++n) {
            baseline.push_back(measure_seconds([&] { draw_baseline(screen.renderer(), tile, n); }));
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
    const std::size_t before = heap_allocation_count();
    for (int frame = 0; frame < 300; ++frame) {
        draw_ours();
    }
    const std::size_t allocated = heap_allocation_count() - before;
    const auto mean = [](const std::vector<double>& all) {
        return std::accumulate(all.begin(), all.end(), 0.0) * 1e3 / static_cast<double>(all.size());
    };
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(screen.renderer(), &info);
    fmt::print("| {} | {:.2f} | {:.2f} | **{:.2f}** | {:.2f} | {:.2f} | {} | {} | {} | {} |\n", info.name,
               mean(ours), mean(baseline), mean(ours) / mean(baseline), percentile(ours, 99) * 1e3,
               mean(frames_with_turn), calls, allocated, sprites, turn);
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

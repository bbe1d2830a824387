// Times frames with 100,000 moving sprites, in a plain loop and in a pipeline. The software renderer paints,
// because it uses one core. In the second row, painting and updating cost about the same.

#include "ecs/ecs.hpp"
#include "render/render.hpp"
#include "tests/bench/render_benchmarks.hpp"

#include <fmt/format.h>

#include <random>

namespace bench {
namespace {

struct Velocity {
    render::Vec2 by;
};

void move_sprites(ecs::View<render::Position, render::Order, const Velocity> sprites) {
    for (auto [entity, position, order, velocity] : sprites) {
        position.at = position.at + velocity.by;
        order.depth = position.at.y;
    }
}

class MovingSprites {
public:
    /// The sprites are within `spread` world pixels of the camera. A larger spread leaves fewer to paint.
    MovingSprites(const render::Atlas& atlas, float spread) {
        world_.add_resource(render::Layers{});
        world_.add_resource(render::Fonts{});
        world_.add_resource(render::Camera{.centre = {}, .zoom = 2});
        std::mt19937 random{1};
        const auto vector = [&](float limit) {
            std::uniform_real_distribution<float> coordinate{-limit, limit};
            return render::Vec2{coordinate(random), coordinate(random)};
        };
        for (int n = 0; n < 100'000; ++n) {
            world_.create(render::Position{vector(spread)}, Velocity{vector(1)},
                          render::Order{render::Layer::actors},
                          render::Sprite{atlas.region(0), {{}, {8, 8}}, {255, static_cast<std::uint8_t>(n), 90}});
        }
    }

    void update(render::DrawList& list) {
        systems_.run(world_);
        ecs::run(world_, [&](const render::Picture& picture) { list.extract(picture, {0, 0, 0}); });
        world_.end_frame();
    }

private:
    ecs::World world_;
    ecs::Dispatcher systems_ = ecs::Dispatcher{}.add<move_sprites, render::keep_order>();
};

} // namespace

void time_pipeline() {
    constexpr int rounds = 10;
    constexpr int frames = 10;
    const render::Screen screen = render::Screen::memory(1280, 720);
    render::Atlas atlas{std::array{render::Image{8, 8, {255, 255, 255, 200}}}};
    render::Painter painter{screen, atlas};
    const auto paint = [&](const render::DrawList& list) {
        painter.paint(list);
        screen.present();
    };
    fmt::print(
        "\nMilliseconds a frame, with 100,000 moving sprites.\n\n"
        "| Sprites on screen | Update | Paint | Plain loop | Pipeline | Ratio |\n|--:|--:|--:|--:|--:|--:|\n");
    for (const float spread : {300.0F, 440.0F, 600.0F, 1800.0F}) {
        MovingSprites plain{atlas, spread};
        MovingSprites pipelined{atlas, spread};
        render::DrawList list;
        render::Pipeline pipeline;
        const auto run_pipeline = [&] {
            pipeline.run_frame([&](render::DrawList& next) { pipelined.update(next); }, paint);
        };
        run_pipeline();
        double update_time = 0;
        double paint_time = 0;
        double pipeline_time = 0;
        for (int round = 0; round < rounds; ++round) {
            for (int frame = 0; frame < frames; ++frame) {
                update_time += measure_seconds([&] { plain.update(list); });
                paint_time += measure_seconds([&] { paint(list); });
            }
            const render::Image expected = screen.capture();
            for (int frame = 0; frame < frames; ++frame) {
                pipeline_time += measure_seconds(run_pipeline);
            }
            if (screen.capture() != expected) {
                throw std::runtime_error{"the pipeline painted a different picture"};
            }
        }
        constexpr double to_milliseconds = 1e3 / (rounds * frames);
        fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | **{:.2f}** |\n",
                   painter.report().layers[static_cast<std::size_t>(render::Layer::actors)].painted,
                   update_time * to_milliseconds, paint_time * to_milliseconds,
                   (update_time + paint_time) * to_milliseconds, pipeline_time * to_milliseconds,
                   (update_time + paint_time) / pipeline_time);
    }
}

} // namespace bench

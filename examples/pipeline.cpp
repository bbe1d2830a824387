// Draws the same frames twice, with a plain loop and with a `render::Pipeline`, and exits with 0 if the pictures
// are identical. It needs no display.

#include <ecs/ecs.hpp>
#include <render/render.hpp>

#include <iostream>

namespace {

constexpr int frame_count = 30;

void drift(ecs::View<render::Position, render::Order> sparks) {
    for (auto [entity, position, order] : sparks) {
        position.at = position.at + render::Vec2{1, entity.index % 2 == 0 ? 0.5F : -0.5F};
        order.depth = position.at.y;
    }
}

/// A world of sparks, and the systems that advance it by one frame.
class Sparks {
public:
    explicit Sparks(const render::Atlas& atlas) {
        world_.add_resource(render::Layers{});
        world_.add_resource(render::Fonts{});
        world_.add_resource(render::Camera{.centre = {}, .screen = {320, 240}});
        for (int n = 0; n < 500; ++n) {
            const render::Vec2 at{static_cast<float>(n * 37 % 130 - 80), static_cast<float>(n * 11 % 80 - 40)};
            world_.create(render::Position{at}, render::Order{render::Layer::actors},
                          render::Sprite{atlas.white(), {{}, {3, 3}}, {255, static_cast<std::uint8_t>(n), 40}});
        }
    }

    /// The extract step is the last thing that reads the world in a frame.
    void update(render::DrawList& list) {
        systems_.run(world_);
        ecs::run(world_, [&](const render::Picture& picture) { list.extract(picture, {4, 6, 14}); });
        world_.end_frame();
    }

private:
    ecs::World world_;
    ecs::Dispatcher systems_ = ecs::Dispatcher{}.add<drift, render::keep_order>();
};

} // namespace

int main() try {
    const render::Screen screen = render::Screen::memory(320, 240);
    render::Atlas atlas{{}};
    render::Painter painter{screen, atlas};
    std::vector<render::Image> pictures;
    const auto paint = [&](const render::DrawList& list) {
        painter.paint(list);
        pictures.push_back(screen.capture());
    };

    Sparks plain{atlas};
    render::DrawList list;
    for (int frame = 0; frame < frame_count; ++frame) {
        plain.update(list);
        paint(list);
    }
    const std::vector<render::Image> expected = std::exchange(pictures, {});

    Sparks pipelined{atlas};
    render::Pipeline pipeline;
    for (int frame = 0; frame < frame_count; ++frame) {
        pipeline.run_frame([&](render::DrawList& next) { pipelined.update(next); }, paint);
    }
    paint(pipeline.latest());
    return pictures == expected && pictures.front() != pictures.back() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "pipeline: " << error.what() << '\n';
    return 1;
}

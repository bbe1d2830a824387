// Times the incremental update of the sprite draw order, compared with sorting all sprites in every frame. Every
// method gets the same sprites and the same movements.

#include "ecs/dispatcher.hpp"
#include "game/model/random.hpp"
#include "render/layers.hpp"
#include "tests/bench/render_benchmarks.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

using render::Layer;
using render::Order;

constexpr int layer_total = 6;
constexpr int world_size = 8192;

struct SpriteSortEntry {
    Order order;
    ecs::Entity entity;
};

void sort_all(std::vector<SpriteSortEntry>& items) {
    std::ranges::stable_sort(items, [](const SpriteSortEntry& a, const SpriteSortEntry& b) {
        return a.order.layer != b.order.layer ? a.order.layer < b.order.layer : a.order.depth < b.order.depth;
    });
}

/// A world of sprites at random positions in a square. Each sprite's draw depth is its y coordinate.
struct SpriteBenchmarkWorld {
    explicit SpriteBenchmarkWorld(int count, bool threads) {
        world.add_resource(render::Layers{});
        if (threads) {
            world.add_resource(ecs::Workers{});
        }
        for (int n = 0; n < count; ++n) {
            const render::Vec2 at{random_coordinate(), random_coordinate()};
            entities.push_back(world.create(Order{static_cast<Layer>(random.below(layer_total)), at.y},
                                            render::Position{at}, render::Sprite{{}, {{}, {16, 16}}}));
        }
        order_systems.run(world);
    }

    float random_coordinate() { return static_cast<float>(random.below(world_size * 16)) / 16; }

    void move(int percent, bool far) {
        for (std::size_t n = 0; n < entities.size() * percent / 100; ++n) {
            const ecs::Entity entity = percent == 100 ? entities[n] : random.pick(entities);
            float& depth = world.get<Order>(entity).depth;
            depth =
                far ? random_coordinate()
                    : depth + static_cast<float>(random.in_range({1, 64})) / (random.chance(50) ? 16.0F : -16.0F);
            world.get<render::Position>(entity).at.y = depth;
        }
    }

    [[nodiscard]] std::vector<ecs::Entity> order() const {
        std::vector<ecs::Entity> all;
        for (int layer = 0; layer < layer_total; ++layer) {
            world.resource<render::Layers>().each(static_cast<Layer>(layer), render::infinite_rect,
                                                  [&](ecs::Entity entity) { all.push_back(entity); });
        }
        return all;
    }

    game::Random random{1};
    ecs::World world;
    std::vector<ecs::Entity> entities;
    ecs::Dispatcher order_systems = ecs::Dispatcher{}.add<render::keep_order>();
};

void time_row(int count, int percent, bool far) {
    const int frames = 2'000'000 / count + 20;
    SpriteBenchmarkWorld serial{count, false};
    SpriteBenchmarkWorld threaded{count, true};
    ecs::World& world = serial.world;
    std::vector<SpriteSortEntry> rebuilt_list;
    std::vector<SpriteSortEntry> reused_list;
    std::array<std::vector<double>, 4> times;
    const std::uint64_t before = world.resource<render::Layers>().comparisons();
    for (int frame = 0; frame < frames; ++frame) {
        threaded.move(percent, far);
        times[1].push_back(measure_seconds([&] { threaded.order_systems.run(threaded.world); }));
        serial.move(percent, far);
        times[0].push_back(measure_seconds([&] { serial.order_systems.run(world); }));
        times[2].push_back(measure_seconds([&] {
            rebuilt_list.clear();
            world.view<const Order>().each([&](ecs::Entity entity, Order order) {
                rebuilt_list.push_back({order, entity});
            });
            sort_all(rebuilt_list);
        }));
        reused_list = reused_list.empty() ? rebuilt_list : reused_list;
        times[3].push_back(measure_seconds([&] {
            const auto orders = world.view<const Order>();
            std::ranges::for_each(
                reused_list, [&](SpriteSortEntry& item) { item.order = orders.get<const Order>(item.entity); });
            sort_all(reused_list);
        }));
    }
    if (!std::ranges::equal(serial.order(), rebuilt_list, {}, {}, &SpriteSortEntry::entity) ||
        serial.order() != threaded.order()) {
        throw std::runtime_error{"the orders differ"};
    }
    // Compare only the layers and depths here, and not the entities. Sorting the previous frame's list again may
    // put sprites of equal depth in a different order than sorting a new list.
    const auto sort_key = [](const SpriteSortEntry& entry) {
        return std::pair{entry.order.layer, entry.order.depth};
    };
    if (!std::ranges::equal(reused_list, rebuilt_list, {}, sort_key, sort_key)) {
        throw std::runtime_error{"sorting the previous frame's list gave a different order"};
    }
    const auto median_microseconds = [&](std::size_t index) { return percentile(times.at(index), 50) * 1e6; };
    fmt::print("| {} | {} | {:.0f} | {:.0f} | {:.0f} | **{:.1f}** | {:.0f} | **{:.1f}** | {} |\n", count,
               percent == 0 ? "none" : fmt::format("{}%, {}", percent, far ? "far" : "near"),
               median_microseconds(0), median_microseconds(1), median_microseconds(2),
               median_microseconds(2) / median_microseconds(0), median_microseconds(3),
               median_microseconds(3) / median_microseconds(0),
               (world.resource<render::Layers>().comparisons() - before) / frames);
}

/// Times finding the sprites that are on the screen, with and without culling by bounding boxes.
void time_culling(int count) {
    constexpr render::Rect view{{4000, 4000}, {427, 240}};
    std::array<double, 2> times{};
    std::array<int, 2> found{};
    for (const bool culls : {false, true}) {
        SpriteBenchmarkWorld sprites{count, false};
        ecs::Dispatcher bounds_systems = ecs::Dispatcher{}.add<render::keep_bounds>();
        std::vector<double> samples;
        for (int frame = 0; frame < 100; ++frame) {
            sprites.move(1, false);
            sprites.order_systems.run(sprites.world);
            samples.push_back(measure_seconds([&] {
                const auto shapes = sprites.world.view<const render::Position, const render::Sprite>();
                if (culls) {
                    bounds_systems.run(sprites.world);
                }
                for (int layer = 0; layer < layer_total; ++layer) {
                    sprites.world.resource<render::Layers>().each(
                        static_cast<Layer>(layer), view, [&](ecs::Entity entity) {
                            const render::Vec2 at = shapes.get<const render::Position>(entity).at;
                            found.at(culls ? 1 : 0) +=
                                render::Rect{at, shapes.get<const render::Sprite>(entity).rect.size}.overlaps(view)
                                    ? 1
                                    : 0;
                        });
                }
            }));
        }
        times.at(culls ? 1 : 0) = percentile(samples, 50) * 1e6;
    }
    if (found[0] != found[1]) {
        throw std::runtime_error{"culling lost a sprite"};
    }
    fmt::print("Finding one screen of {} sprites, 1% moving: {:.0f} us with zones culled, {:.0f} us without; "
               "{:.1f} times as fast\n",
               count, times[1], times[0], times[0] / times[1]);
}

} // namespace

void time_draw_order() {
    fmt::print("\nMicroseconds a frame. Each ratio is the sort's time over that of ours on one thread.\n\n"
               "| Sprites | Moving | Ours | With threads | Sort of all | Ratio | Sort of last frame's list | Ratio "
               "| Our comparisons |\n"
               "|--:|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const int count : {10'000, 100'000}) {
        for (const auto& [percent, far] : {std::pair{0, false}, {1, false}, {1, true}, {100, false}, {100, true}}) {
            time_row(count, percent, far);
        }
    }
    fmt::print("\n");
    time_culling(10'000);
    time_culling(100'000);
}

} // namespace bench

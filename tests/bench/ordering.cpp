// Keeping sprites in order, against sorting them all in each frame. All sides read the same world.

#include "ecs/dispatcher.hpp"
#include "game/model/random.hpp"
#include "render/layers.hpp"
#include "tests/bench/render.hpp"

#include <fmt/format.h>

namespace bench {
namespace {

using render::Layer;
using render::Order;

constexpr int layers = 6;
constexpr int side = 8192;

struct Item {
    Order order;
    ecs::Entity entity;
};

void sort_all(std::vector<Item>& items) {
    std::ranges::stable_sort(items, [](const Item& a, const Item& b) {
        return a.order.layer != b.order.layer ? a.order.layer < b.order.layer : a.order.depth < b.order.depth;
    });
}

/// Sprites strewn over a square, each as deep as it is far down.
struct Crowd {
    explicit Crowd(int count, bool threads) {
        world.add_resource(render::Layers{});
        if (threads) {
            world.add_resource(ecs::Workers{});
        }
        for (int n = 0; n < count; ++n) {
            const render::Vec2 at{anywhere(), anywhere()};
            entities.push_back(world.create(Order{static_cast<Layer>(random.below(layers)), at.y},
                                            render::Position{at}, render::Sprite{{}, {{}, {16, 16}}}));
        }
        keep.run(world);
    }

    float anywhere() { return static_cast<float>(random.below(side * 16)) / 16; }

    void move(int percent, bool far) {
        for (std::size_t n = 0; n < entities.size() * percent / 100; ++n) {
            const ecs::Entity entity = percent == 100 ? entities[n] : random.pick(entities);
            float& depth = world.get<Order>(entity).depth;
            depth =
                far ? anywhere()
                    : depth + static_cast<float>(random.in_range({1, 64})) / (random.chance(50) ? 16.0F : -16.0F);
            world.get<render::Position>(entity).at.y = depth;
        }
    }

    [[nodiscard]] std::vector<ecs::Entity> order() const {
        std::vector<ecs::Entity> all;
        for (int layer = 0; layer < layers; ++layer) {
            world.resource<render::Layers>().each(static_cast<Layer>(layer), render::everywhere,
                                                  [&](ecs::Entity entity) { all.push_back(entity); });
        }
        return all;
    }

    game::Random random{1};
    ecs::World world;
    std::vector<ecs::Entity> entities;
    ecs::Dispatcher keep = ecs::Dispatcher{}.add<render::keep_order>();
};

void time_row(int count, int percent, bool far) {
    const int frames = 2'000'000 / count + 20;
    Crowd alone{count, false};
    Crowd shared{count, true};
    ecs::World& world = alone.world;
    std::vector<Item> fresh;
    std::vector<Item> kept;
    std::array<std::vector<double>, 4> times;
    const std::uint64_t before = world.resource<render::Layers>().comparisons();
    for (int frame = 0; frame < frames; ++frame) {
        shared.move(percent, far);
        times[1].push_back(seconds_of([&] { shared.keep.run(shared.world); }));
        alone.move(percent, far);
        times[0].push_back(seconds_of([&] { alone.keep.run(world); }));
        times[2].push_back(seconds_of([&] {
            fresh.clear();
            world.view<const Order>().each([&](ecs::Entity entity, Order order) {
                fresh.push_back({order, entity});
            });
            sort_all(fresh);
        }));
        kept = kept.empty() ? fresh : kept;
        times[3].push_back(seconds_of([&] {
            const auto orders = world.view<const Order>();
            std::ranges::for_each(kept, [&](Item& item) { item.order = orders.get<const Order>(item.entity); });
            sort_all(kept);
        }));
    }
    if (!std::ranges::equal(alone.order(), fresh, {}, {}, &Item::entity) || alone.order() != shared.order()) {
        throw std::runtime_error{"the orders differ"};
    }
    const auto micro = [&](std::size_t who) { return percentile(times.at(who), 50) * 1e6; };
    fmt::print("| {} | {} | {:.0f} | {:.0f} | {:.0f} | **{:.1f}** | {:.0f} | **{:.1f}** | {} |\n", count,
               percent == 0 ? "none" : fmt::format("{}%, {}", percent, far ? "far" : "near"), micro(0), micro(1),
               micro(2), micro(2) / micro(0), micro(3), micro(3) / micro(0),
               (world.resource<render::Layers>().comparisons() - before) / frames);
}

/// Finding those that are on one screen, with the zones' bounds kept and without.
void time_culling(int count) {
    constexpr render::Rect view{{4000, 4000}, {427, 240}};
    std::array<double, 2> times{};
    std::array<int, 2> found{};
    for (const bool culls : {false, true}) {
        Crowd crowd{count, false};
        ecs::Dispatcher bound = ecs::Dispatcher{}.add<render::keep_bounds>();
        std::vector<double> samples;
        for (int frame = 0; frame < 100; ++frame) {
            crowd.move(1, false);
            crowd.keep.run(crowd.world);
            samples.push_back(seconds_of([&] {
                const auto shapes = crowd.world.view<const render::Position, const render::Sprite>();
                if (culls) {
                    bound.run(crowd.world);
                }
                for (int layer = 0; layer < layers; ++layer) {
                    crowd.world.resource<render::Layers>().each(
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

void time_ordering() {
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

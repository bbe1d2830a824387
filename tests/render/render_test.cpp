#include "ecs/dispatcher.hpp"
#include "render/detail/light_texels.hpp"
#include "render/render.hpp"

#include <gmock/gmock.h>

#include <random>

namespace {

using namespace render;
using ecs::Entity;

constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};

std::filesystem::path system_font(std::string_view name) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"/usr/share/fonts"}) {
        if (entry.path().filename() == name) {
            return entry.path();
        }
    }
    return name;
}

Fonts test_fonts() {
    Fonts fonts;
    fonts.add_face({system_font("DejaVuSans.ttf"), "no such font.ttf", system_font("VL-Gothic-Regular.ttf")});
    return fonts;
}

std::vector<Entity> order_in(const auto& layers, Layer layer, Rect view = everywhere) {
    std::vector<Entity> order;
    layers.each(layer, view, [&](Entity entity) { order.push_back(entity); });
    return order;
}

TEST(Layers, AlwaysEqualAFullStableSort) {
    std::mt19937 random{1};
    detail::Seating layers;
    std::vector<std::pair<Entity, Order>> by_arrival;
    ecs::Workers workers{2};
    for (int frame = 0; frame < 300; ++frame) {
        // Now and then so many move that the layers are sorted afresh, and on two threads. Few depths make for
        // ties.
        const unsigned depths = frame < 150 ? 7 : 900;
        for (auto moves = frame % 50 == 49 ? 1500 : random() % 30; moves > 0; --moves) {
            const Entity entity{static_cast<std::uint32_t>(random() % (moves % 3 == 0 ? 5 : 400)), 1};
            const Order order{random() % 8 == 0 ? Layer::map : Layer::actors,
                              static_cast<float>(random() % depths) / 2 - 1};
            const auto known = std::ranges::find(by_arrival, entity, &std::pair<Entity, Order>::first);
            const bool leaves = random() % 6 == 0;
            leaves ? layers.erase(entity) : layers.put(entity, order);
            if (!leaves && known != by_arrival.end() && known->second.layer == order.layer) {
                known->second = order;
                continue;
            }
            std::erase_if(by_arrival, [&](const auto& each) { return each.first == entity; });
            if (!leaves) {
                by_arrival.emplace_back(entity, order);
            }
        }
        layers.repair(&workers);
        auto sorted = by_arrival;
        std::erase_if(sorted, [](const auto& each) { return each.second.layer != Layer::actors; });
        std::ranges::stable_sort(sorted, {}, [](const auto& each) { return each.second.depth; });
        std::vector<Entity> expected;
        std::ranges::transform(sorted, std::back_inserter(expected), &std::pair<Entity, Order>::first);
        ASSERT_EQ(order_in(layers, Layer::actors), expected);
    }
}

TEST(Layers, CostNothingStillAndLittleForOneFarMove) {
    detail::Seating layers;
    for (std::uint32_t n = 0; n < 4000; ++n) {
        layers.put({n, 1}, {n % 2 == 0 ? Layer::map : Layer::actors, static_cast<float>(n)});
    }
    layers.repair();
    const std::uint64_t before = layers.comparisons();
    layers.put({1, 1}, {Layer::actors, 1});
    layers.repair();
    EXPECT_EQ(layers.comparisons(), before);
    layers.put({1, 1}, {Layer::actors, 9999});
    layers.repair();
    EXPECT_LE(layers.comparisons() - before, 80U);
    EXPECT_EQ(order_in(layers, Layer::actors).back().index, 1U);
}

TEST(Layers, PassOverZonesThatAreOutOfViewAndNeverOverASpriteThatIsIn) {
    std::mt19937 random{2};
    const auto anywhere = [&] { return static_cast<float>(random() % 2000); };
    ecs::World world;
    const Layers& layers = world.add_resource(Layers{});
    std::vector<Entity> all(1000);
    for (Entity& entity : all) {
        const Vec2 at{anywhere(), anywhere()};
        entity = world.create(Position{at}, Sprite{{}, {{}, {16, 16}}}, Order{Layer::actors, at.y});
    }
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<keep_order, keep_bounds>();
    for (int frame = 0; frame < 60; ++frame) {
        systems.run(world);
        const Rect view{{anywhere(), anywhere()}, {400, 200}};
        const std::vector<Entity> visited = order_in(layers, Layer::actors, view);
        ASSERT_LT(visited.size(), frame == 0 ? 200U : 1000U);
        for (const auto [entity, position, sprite] : world.view<const Position, const Sprite>()) {
            ASSERT_TRUE(!(Rect{position.at, sprite.rect.size}.overlaps(view)) ||
                        std::ranges::count(visited, entity) == 1);
        }
        world.get<Position>(all[random() % all.size()]).at = {anywhere(), anywhere()};
        world.get<Order>(all[random() % all.size()]).depth = anywhere();
        world.get<Sprite>(all[random() % all.size()]).rect.size.y = anywhere() / 4;
    }
}

TEST(Fonts, WrapBetweenWordsAndWithinOneThatIsTooLong) {
    Fonts fonts = test_fonts();
    const float word = fonts.set("lantern", 0, 16).size.x;
    const Typeset wrapped = fonts.set("lantern lantern\nlantern", 0, 16, word * 1.5F);
    EXPECT_EQ(wrapped.lines, 3);
    EXPECT_EQ(wrapped.size.x, word);
    EXPECT_EQ(wrapped.glyphs.size(), 21U);
    EXPECT_EQ(fonts.set("lantern", 0, 16, 1).lines, 7);
}

TEST(Fonts, FallBackAndSurviveBadBytes) {
    Fonts fonts = test_fonts();
    const Typeset mixed = fonts.set("aя灯", 0, 16);
    ASSERT_EQ(mixed.glyphs.size(), 3U);
    EXPECT_EQ(mixed.glyphs[1].id.font, 0);
    EXPECT_EQ(mixed.glyphs[2].id.font, 2);
    EXPECT_EQ(fonts.set("灯火灯火", 0, 16, 40).lines, 2);
    EXPECT_GT(fonts.set("灯火。", 0, 16, 40).glyphs.back().pen.x, 0) << "no line begins with a full stop";
    EXPECT_EQ(fonts.set("\xFF\xE2\x80", 0, 16).glyphs.back().id.index,
              fonts.set("\uFFFD", 0, 16).glyphs.back().id.index);
    EXPECT_THROW(fonts.add_face({__FILE__}), Error);
}

TEST(LightMap, BlendsAlongTheFloorButNotThroughAWall) {
    LightMap light{4, 1, 16};
    for (int column = 0; column < 4; ++column) {
        light.at(column, 0) = {{column % 3 == 0 ? 0.0F : 1.0F, 0, 0},
                               column == 2 ? LightMap::Kind::wall : LightMap::Kind::open};
    }
    Image image{16, 4};
    detail::rasterise(light, 0, 0, image);
    EXPECT_GT(image.at(3, 2).r, image.at(0, 2).r);
    EXPECT_LT(image.at(3, 2).r, image.at(6, 2).r);
    EXPECT_EQ(image.at(12, 2).r, 0);
}

TEST(Camera, MapsBothWays) {
    const Camera camera{{100, 50}, 4, {800, 600}};
    EXPECT_EQ(camera.to_screen({110, 50}), (Vec2{440, 300}));
    EXPECT_EQ(camera.to_world({440, 300}), (Vec2{110, 50}));
}

class Painting : public testing::Test {
protected:
    Painting() {
        world.add_resource(Layers{});
        world.add_resource(Camera{{16, 16}, 2, screen.size()});
        world.add_resource(test_fonts());
    }

    Entity square(Color color, Order order) {
        return world.create(Offset{}, Position{}, Sprite{atlas.region(0), {{}, {16, 16}}, color}, order);
    }

    Image paint() {
        systems.run(world);
        ecs::run(world, [&](const Picture& picture) { painter.paint(picture, {0, 0, 0}); });
        return screen.capture();
    }

    Screen screen = Screen::memory(64, 64);
    Atlas atlas{std::array{Image{16, 16, Color{}}}};
    Painter painter{screen, atlas};
    ecs::World world;
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<follow_parents, keep_order>();
};

TEST_F(Painting, GoesByLayerAndThenByDepth) {
    const Entity front = square(red, {Layer::actors, 1});
    const Entity behind = square(green, {Layer::actors, 0});
    square({0, 0, 255}, {Layer::map, 99});
    EXPECT_EQ(paint().at(10, 10), red);
    world.get<Order>(behind).depth = 2;
    EXPECT_EQ(paint().at(10, 10), green);
    world.destroy(behind);
    world.add(front, ecs::Disabled{});
    EXPECT_EQ(paint().at(10, 10), (Color{0, 0, 255}));
}

TEST_F(Painting, MovesChildrenWithTheirParent) {
    const Entity parent = world.create(Offset{}, Position{});
    ecs::attach(world, square(red, {Layer::actors}), parent);
    EXPECT_EQ(paint().at(10, 10), red);
    world.get<Offset>(parent).by = {16, 16};
    const Image moved = paint();
    EXPECT_NE(moved.at(10, 10), red);
    EXPECT_EQ(moved.at(42, 42), red);
}

TEST_F(Painting, DimsTheGroundButNotWhatStandsOnIt) {
    world.add_resource(LightMap{2, 2, 16});
    const Entity ground = square(red, {Layer::map});
    EXPECT_EQ(paint().at(10, 10), (Color{0, 0, 0}));
    world.get<Order>(ground).layer = Layer::actors;
    EXPECT_EQ(paint().at(10, 10), red);
}

TEST_F(Painting, LetsNoLightThroughAWall) {
    world.add_resource(Camera{{24, 8}, 1, screen.size()});
    for (const float x : {0.0F, 16.0F, 32.0F}) {
        world.get<Offset>(square({}, {Layer::map})).by.x = x;
    }
    LightMap& light = world.add_resource(LightMap{3, 1, 16});
    light.at(0, 0) = {{2, 2, 2}, LightMap::Kind::open};
    light.at(1, 0) = {{2, 2, 2}, LightMap::Kind::wall};
    light.at(2, 0) = {{}, LightMap::Kind::open};
    const Image image = paint();
    EXPECT_GT(image.at(32, 32).r, 100);
    for (int x = 40; x < 56; ++x) {
        EXPECT_EQ(image.at(x, 32), (Color{0, 0, 0})) << x;
    }
}

TEST_F(Painting, RecoversFromAFullGlyphCacheAndALostDevice) {
    auto& fonts = world.resource<Fonts>();
    const Entity label = world.create(Position{}, Label{fonts.set("M", 0, 40)}, Order{Layer::ui});
    const auto ink = [&] {
        const Image image = paint();
        int sum = 0;
        for (int n = 0; n < 64 * 64; ++n) {
            sum += image.at(n % 64, n / 64).r * (n + 1) / 64;
        }
        return sum;
    };
    const int first = ink();
    EXPECT_GT(first, 0);
    world.add(label, Label{fonts.set("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0, 220)});
    const int room = atlas.sheet().spare().height;
    for (int size = 150; size < 160; ++size) {
        world.create(Position{}, Label{fonts.set("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0, size), Color{}.faded(0)},
                     Order{Layer::ui});
    }
    paint();
    EXPECT_GT(atlas.sheet().spare().height, room);
    world.add(label, Label{fonts.set("M", 0, 40)});
    painter.forget_textures();
    EXPECT_EQ(ink(), first);
}

} // namespace

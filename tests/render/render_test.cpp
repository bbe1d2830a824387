#include "ecs/dispatcher.hpp"
#include "render/detail/light_texture.hpp"
#include "render/render.hpp"

#include <gmock/gmock.h>

#include <random>

namespace {

using namespace render;
using ecs::Entity;

constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};

std::filesystem::path find_system_font(std::string_view name) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"/usr/share/fonts"}) {
        if (entry.path().filename() == name) {
            return entry.path();
        }
    }
    return name;
}

Fonts load_test_fonts() {
    Fonts fonts;
    fonts.add_face(
        {find_system_font("DejaVuSans.ttf"), "no such font.ttf", find_system_font("NotoSansCJK-Regular.ttc")});
    return fonts;
}

std::vector<Entity> entities_in_draw_order(const auto& layers, Layer layer, Rect view = infinite_rect) {
    std::vector<Entity> order;
    layers.each(layer, view, [&](Entity entity) { order.push_back(entity); });
    return order;
}

TEST(Layers, AlwaysMatchAFullStableSort) {
    std::mt19937 random{1};
    detail::DrawOrder layers;
    std::vector<std::pair<Entity, Order>> insertion_order;
    ecs::Workers workers{2};
    for (int frame = 0; frame < 300; ++frame) {
        // Every 50th frame moves enough entities to trigger a full re-sort on two threads. The first 150 frames use
        // only a few distinct depths, to test ties.
        const unsigned depth_count = frame < 150 ? 7 : 900;
        for (auto moves = frame % 50 == 49 ? 1500 : random() % 30; moves > 0; --moves) {
            const Entity entity{static_cast<std::uint32_t>(random() % (moves % 3 == 0 ? 5 : 400)), 1};
            const Order order{random() % 8 == 0 ? Layer::map : Layer::actors,
                              static_cast<float>(random() % depth_count) / 2 - 1};
            const auto existing = std::ranges::find(insertion_order, entity, &std::pair<Entity, Order>::first);
            const bool removed = random() % 6 == 0;
            removed ? layers.erase(entity) : layers.insert_or_update(entity, order);
            if (!removed && existing != insertion_order.end() && existing->second.layer == order.layer) {
                existing->second = order;
                continue;
            }
            std::erase_if(insertion_order, [&](const auto& each) { return each.first == entity; });
            if (!removed) {
                insertion_order.emplace_back(entity, order);
            }
        }
        layers.apply_changes(&workers);
        auto sorted = insertion_order;
        std::erase_if(sorted, [](const auto& each) { return each.second.layer != Layer::actors; });
        std::ranges::stable_sort(sorted, {}, [](const auto& each) { return each.second.depth; });
        std::vector<Entity> expected;
        std::ranges::transform(sorted, std::back_inserter(expected), &std::pair<Entity, Order>::first);
        ASSERT_EQ(entities_in_draw_order(layers, Layer::actors), expected);
    }
}

TEST(Layers, NeedNoComparisonsWhenUnchangedAndFewForOneLargeMove) {
    detail::DrawOrder layers;
    for (std::uint32_t n = 0; n < 4000; ++n) {
        layers.insert_or_update({n, 1}, {n % 2 == 0 ? Layer::map : Layer::actors, static_cast<float>(n)});
    }
    layers.apply_changes();
    const std::uint64_t before = layers.comparisons();
    layers.insert_or_update({1, 1}, {Layer::actors, 1});
    layers.apply_changes();
    EXPECT_EQ(layers.comparisons(), before);
    layers.insert_or_update({1, 1}, {Layer::actors, 9999});
    layers.apply_changes();
    EXPECT_LE(layers.comparisons() - before, 80U);
    EXPECT_EQ(entities_in_draw_order(layers, Layer::actors).back().index, 1U);
}

TEST(Layers, CullZonesOutsideTheViewButNeverAVisibleSprite) {
    std::mt19937 random{2};
    const auto random_coordinate = [&] { return static_cast<float>(random() % 2000); };
    ecs::World world;
    const Layers& layers = world.add_resource(Layers{});
    std::vector<Entity> all(1000);
    for (Entity& entity : all) {
        const Vec2 at{random_coordinate(), random_coordinate()};
        entity = world.create(Position{at}, Sprite{{}, {{}, {16, 16}}}, Order{Layer::actors, at.y});
    }
    ecs::Dispatcher systems = ecs::Dispatcher{}.add<keep_order, keep_bounds>();
    for (int frame = 0; frame < 60; ++frame) {
        systems.run(world);
        const Rect view{{random_coordinate(), random_coordinate()}, {400, 200}};
        const std::vector<Entity> visited = entities_in_draw_order(layers, Layer::actors, view);
        ASSERT_LT(visited.size(), frame == 0 ? 200U : 1000U);
        for (const auto [entity, position, sprite] : world.view<const Position, const Sprite>()) {
            ASSERT_TRUE(!(Rect{position.at, sprite.rect.size}.overlaps(view)) ||
                        std::ranges::count(visited, entity) == 1);
        }
        world.get<Position>(all[random() % all.size()]).at = {random_coordinate(), random_coordinate()};
        world.get<Order>(all[random() % all.size()]).depth = random_coordinate();
        world.get<Sprite>(all[random() % all.size()]).rect.size.y = random_coordinate() / 4;
    }
}

TEST(Fonts, WrapBetweenWordsAndSplitAWordThatIsTooLong) {
    Fonts fonts = load_test_fonts();
    const float word_width = fonts.set("lantern", 0, 16).size.x;
    const TextLayout wrapped = fonts.set("lantern lantern\nlantern", 0, 16, word_width * 1.5F);
    EXPECT_EQ(wrapped.lines, 3);
    EXPECT_EQ(wrapped.size.x, word_width);
    EXPECT_EQ(wrapped.glyphs.size(), 21U);
    EXPECT_EQ(fonts.set("lantern", 0, 16, 1).lines, 7);
}

TEST(Fonts, UseFallbackFontsAndHandleInvalidUtf8) {
    Fonts fonts = load_test_fonts();
    const TextLayout mixed = fonts.set("aя灯", 0, 16);
    ASSERT_EQ(mixed.glyphs.size(), 3U);
    EXPECT_EQ(mixed.glyphs[1].id.font, 0);
    EXPECT_EQ(mixed.glyphs[2].id.font, 2);
    EXPECT_EQ(fonts.set("灯火灯火", 0, 16, 40).lines, 2);
    EXPECT_GT(fonts.set("灯火。", 0, 16, 40).glyphs.back().pen.x, 0) << "no line begins with a full stop";
    EXPECT_EQ(fonts.set("\xFF\xE2\x80", 0, 16).glyphs.back().id.index,
              fonts.set("\uFFFD", 0, 16).glyphs.back().id.index);
    EXPECT_THROW(fonts.add_face({__FILE__}), Error);
}

TEST(Fonts, SearchOnceForACharacterThatTheFaceLacksAndSkipUnusableFonts) {
    Fonts fonts;
    fonts.add_face({find_system_font("DejaVuSans.ttf")});
    std::u32string searched;
    fonts.set_fallback_search([&](char32_t character) {
        searched += character;
        return std::vector<FontFile>{
            {__FILE__}, {find_system_font("DejaVuSerif.ttf")}, {find_system_font("NotoSansCJK-Regular.ttc")}};
    });
    const TextLayout text = fonts.set("a灯灯\U0010FFFD\U0010FFFD", 0, 16);
    EXPECT_EQ(searched, U"灯\U0010FFFD");
    EXPECT_NE(text.glyphs[2].id.index, 0);
    EXPECT_GT(render::detail::rasterize_glyph(fonts.files(), text.glyphs[2].id).image.width(), 12);
    EXPECT_EQ(text.glyphs[4].id.index, 0);
}

TEST(Fonts, CanUseAnyFontOfACollection) {
    Fonts fonts;
    const std::filesystem::path collection = find_system_font("NotoSansCJK-Regular.ttc");
    const int japanese = fonts.add_face_from({{collection, 0}});
    const int chinese = fonts.add_face_from({{collection, 2}});
    EXPECT_NE(fonts.set("直", japanese, 16).glyphs[0].id.index, fonts.set("直", chinese, 16).glyphs[0].id.index);
    EXPECT_EQ(fonts.first_readable({{collection, 99}, {collection, -1}, {collection, 2}}),
              (FontFile{collection, 2}));
}

TEST(LightMap, BlendsAlongTheFloorButNotThroughAWall) {
    LightMap light{4, 1, 16};
    for (int column = 0; column < 4; ++column) {
        light.at(column, 0) = {{column % 3 == 0 ? 0.0F : 1.0F, 0, 0},
                               column == 2 ? LightMap::Kind::wall : LightMap::Kind::open};
    }
    Image image{16, 4};
    detail::rasterize_light_map(light, 0, 0, image);
    EXPECT_GT(image.at(3, 2).r, image.at(0, 2).r);
    EXPECT_LT(image.at(3, 2).r, image.at(6, 2).r);
    EXPECT_EQ(image.at(12, 2).r, 0);
}

TEST(Camera, ConvertsBetweenWorldAndScreenCoordinates) {
    const Camera camera{{100, 50}, 4, {800, 600}};
    EXPECT_EQ(camera.to_screen({110, 50}), (Vec2{440, 300}));
    EXPECT_EQ(camera.to_world({440, 300}), (Vec2{110, 50}));
}

class PainterTest : public testing::Test {
protected:
    PainterTest() {
        world.add_resource(Layers{});
        world.add_resource(Camera{{16, 16}, 2, screen.size()});
        world.add_resource(load_test_fonts());
    }

    Entity create_square(Color color, Order order) {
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

TEST_F(PainterTest, DrawsByLayerAndThenByDepth) {
    const Entity front = create_square(red, {Layer::actors, 1});
    const Entity behind = create_square(green, {Layer::actors, 0});
    create_square({0, 0, 255}, {Layer::map, 99});
    EXPECT_EQ(paint().at(10, 10), red);
    world.get<Order>(behind).depth = 2;
    EXPECT_EQ(paint().at(10, 10), green);
    world.destroy(behind);
    world.add(front, ecs::Disabled{});
    EXPECT_EQ(paint().at(10, 10), (Color{0, 0, 255}));
}

TEST_F(PainterTest, MovesChildrenWithTheirParent) {
    const Entity parent = world.create(Offset{}, Position{});
    ecs::attach(world, create_square(red, {Layer::actors}), parent);
    EXPECT_EQ(paint().at(10, 10), red);
    world.get<Offset>(parent).by = {16, 16};
    const Image moved = paint();
    EXPECT_NE(moved.at(10, 10), red);
    EXPECT_EQ(moved.at(42, 42), red);
}

TEST_F(PainterTest, LightMapDimsTheGroundButNotActors) {
    world.add_resource(LightMap{2, 2, 16});
    const Entity ground = create_square(red, {Layer::map});
    EXPECT_EQ(paint().at(10, 10), (Color{0, 0, 0}));
    world.get<Order>(ground).layer = Layer::actors;
    EXPECT_EQ(paint().at(10, 10), red);
}

TEST_F(PainterTest, LetsNoLightThroughAWall) {
    world.add_resource(Camera{{24, 8}, 1, screen.size()});
    for (const float x : {0.0F, 16.0F, 32.0F}) {
        world.get<Offset>(create_square({}, {Layer::map})).by.x = x;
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

TEST_F(PainterTest, RecoversFromAFullGlyphCacheAndALostDevice) {
    auto& fonts = world.resource<Fonts>();
    const Entity label = world.create(Position{}, Label{fonts.set("M", 0, 40)}, Order{Layer::ui});
    const auto pixel_checksum = [&] {
        const Image image = paint();
        int sum = 0;
        for (int n = 0; n < 64 * 64; ++n) {
            sum += image.at(n % 64, n / 64).r * (n + 1) / 64;
        }
        return sum;
    };
    const int first = pixel_checksum();
    EXPECT_GT(first, 0);
    world.add(label, Label{fonts.set("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0, 220)});
    const int glyph_area_height = atlas.texture().glyph_area().height;
    for (int size = 150; size < 160; ++size) {
        world.create(Position{}, Label{fonts.set("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0, size), Color{}.with_opacity(0)},
                     Order{Layer::ui});
    }
    paint();
    EXPECT_GT(atlas.texture().glyph_area().height, glyph_area_height);
    world.add(label, Label{fonts.set("M", 0, 40)});
    painter.forget_textures();
    EXPECT_EQ(pixel_checksum(), first);
}

TEST_F(PainterTest, AClipHidesOnlyItsOwnEntity) {
    world.create(Position{}, Sprite{atlas.white(), {{}, {64, 32}}, green}, Order{Layer::ui},
                 Clip{{{8, 8}, {8, 64}}});
    world.create(Position{{0, 32}}, Sprite{atlas.white(), {{}, {64, 32}}, red}, Order{Layer::ui, 1});
    const Image image = paint();
    EXPECT_EQ(image.at(8, 8), green);
    EXPECT_NE(image.at(7, 8), green);
    EXPECT_NE(image.at(16, 8), green);
    EXPECT_EQ(image.at(40, 40), red);
}

TEST_F(PainterTest, PipelinePaintsEachFrameOneCallLater) {
    const Entity label = world.create(Position{}, Order{Layer::ui});
    // The fallback font is loaded, and later all the fonts are replaced, while the other thread draws glyphs.
    const auto update = [&](int frame, DrawList& list) {
        Fonts& fonts = frame == 3 ? world.add_resource(load_test_fonts()) : world.resource<Fonts>();
        world.add(label, Label{fonts.set(frame < 2 ? "M" : "M光", 0, 20 + frame)});
        systems.run(world);
        ecs::run(world, [&](const Picture& picture) { list.extract(picture, green); });
    };
    std::vector<Image> pictures;
    const auto paint_list = [&](const DrawList& list) {
        painter.paint(list);
        pictures.push_back(screen.capture());
    };
    Pipeline pipeline;
    for (int frame = 0; frame < 6; ++frame) {
        pipeline.run_frame([&](DrawList& list) { update(frame, list); }, paint_list);
    }
    ASSERT_EQ(pictures.size(), 5);
    EXPECT_THROW(pipeline.run_frame([](DrawList&) { throw Error{"update"}; }, paint_list), Error);
    for (int frame = 0; frame < 6; ++frame) {
        DrawList list;
        update(frame, list);
        paint_list(list);
        EXPECT_TRUE(pictures.back() == pictures[frame] && (frame == 0 || pictures.back() != pictures[frame - 1]))
            << frame;
    }
}

} // namespace

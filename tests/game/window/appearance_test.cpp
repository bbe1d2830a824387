#include "game/window/stage/glyph_labels.hpp"
#include "tests/game/window/window_driver.hpp"

#include <cstring>

namespace game::test {
namespace {

bool are_identical(const render::Image& a, const render::Image& b) {
    return std::memcmp(&a.at(0, 0), &b.at(0, 0), static_cast<std::size_t>(a.pitch()) * a.height()) == 0;
}

void send_event(WindowDriver& game, Uint32 type, Uint8 window_event = 0) {
    SDL_Event event{};
    event.type = type;
    event.window.event = window_event;
    game.app.handle_event(event);
}

TEST(Window, StopsPaintingWhenIdleOrUnfocusedAndResumesOnInput) {
    WindowDriver game{TestArena{"@.^.r"}};
    const auto is_idle_after = [&](int seconds) {
        for (int n = 0; n < 2 * seconds; ++n) {
            game.app.advance(0.5);
        }
        game.app.paint();
        return game.app.can_skip_frame();
    };
    EXPECT_FALSE(is_idle_after(9));
    EXPECT_TRUE(is_idle_after(2));
    game.press(SDL_SCANCODE_S);
    EXPECT_FALSE(game.app.can_skip_frame());
    send_event(game, SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_TRUE(is_idle_after(2));
    send_event(game, SDL_WINDOWEVENT, SDL_WINDOWEVENT_EXPOSED);
    EXPECT_FALSE(game.app.can_skip_frame());
    EXPECT_TRUE(is_idle_after(0));
}

TEST(Window, IsStaticWithReducedMotionEvenAfterARenderDeviceReset) {
    WindowDriver game{TestArena{"@.^.~"}};
    const auto image_changes = [&] {
        game.app.advance_until_idle();
        game.app.advance_until_idle();
        const render::Image first = game.capture_image();
        game.app.advance(0.37);
        send_event(game, SDL_RENDER_DEVICE_RESET);
        return !are_identical(first, game.capture_image());
    };
    EXPECT_TRUE(image_changes());
    game.press(SDL_SCANCODE_O);
    game.choose_menu_item(7, SceneId::options);
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(image_changes());
}

TEST(GlyphMode, ShowsOneCharacterInEachKnownCell) {
    WindowDriver game{TestArena{"@.r#"}};
    game.press(SDL_SCANCODE_Z);
    std::map<float, std::u32string> shown;
    for (const auto [entity, glyph, position] :
         game.app.world().view<const window::GlyphLabel, const render::Position>()) {
        shown[position.at.x] += glyph.character;
    }
    EXPECT_THAT(shown, testing::ElementsAre(std::pair{8.0F, U"@"}, std::pair{24.0F, U"."}, std::pair{40.0F, U"r"},
                                            std::pair{56.0F, U"#"}));
}

/// Matrices that simulate colour blindness in linear RGB: protanopia, deuteranopia and tritanopia (Machado,
/// Oliveira and Fernandes, 2009), and then greyscale.
constexpr auto color_blindness_matrices = std::to_array<std::array<float, 9>>(
    {{0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F},
     {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F},
     {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F},
     {0.213F, 0.715F, 0.072F, 0.213F, 0.715F, 0.072F, 0.213F, 0.715F, 0.072F}});

using SimulatedColor = std::array<int, 3>;

SimulatedColor simulate_color_blindness(render::Color color, const std::array<float, 9>& matrix) {
    const auto linear = [](int channel) { return std::pow(static_cast<float>(channel) / 255, 2.2F); };
    SimulatedColor simulated{};
    for (std::size_t n = 0; n < 3; ++n) {
        const float light = matrix.at(3 * n) * linear(color.r) + matrix.at(3 * n + 1) * linear(color.g) +
                            matrix.at(3 * n + 2) * linear(color.b);
        simulated.at(n) = static_cast<int>(255 * std::pow(std::clamp(light, 0.0F, 1.0F), 1 / 2.2F));
    }
    return simulated;
}

/// Returns the pixels of the map cell in which a sprite stands, row by row, as seen with a type of colour
/// blindness. Transparent pixels get the floor's colour.
std::vector<SimulatedColor> simulated_cell_pixels(const render::Image& picture,
                                                  const std::array<float, 9>& matrix) {
    std::vector<SimulatedColor> pixels;
    for (const Cell pixel : CellRect{{(picture.width() - 16) / 2, picture.height() - 16}, {16, 16}}) {
        const bool drawn =
            CellRect{{}, {picture.width(), picture.height()}}.contains(pixel) && picture.at(pixel.x, pixel.y).a > 0;
        pixels.push_back(
            simulate_color_blindness(drawn ? picture.at(pixel.x, pixel.y) : render::Color{46, 44, 66}, matrix));
    }
    return pixels;
}

TEST(ColorBlindness, SpritesOfItemsCreaturesAndHazardsDifferByMoreThanHue) {
    const Catalog& catalog = base_catalog();
    std::map<int, std::set<Ref<SpriteArt>>> sprites_by_category;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& prototype = catalog[kind]; prototype.sprite && prototype.draw_priority() > 1) {
            sprites_by_category[prototype.draw_priority()].insert(prototype.sprite);
        }
    }
    ASSERT_GT(sprites_by_category[2].size(), 80U);
    for (const std::array<float, 9>& matrix : color_blindness_matrices) {
        for (const auto& [category, sprites] : sprites_by_category) {
            std::map<Ref<SpriteArt>, std::vector<SimulatedColor>> earlier_sprites;
            for (const Ref<SpriteArt> art : sprites) {
                const std::vector<SimulatedColor> pixels =
                    simulated_cell_pixels(window::sprite_image(catalog, catalog[art], 0), matrix);
                for (const auto& [other, other_pixels] : earlier_sprites) {
                    int different_pixels = 0;
                    for (std::size_t n = 0; n < pixels.size() && different_pixels < 12; ++n) {
                        different_pixels += std::ranges::equal(pixels[n], other_pixels[n],
                                                               [](int a, int b) { return std::abs(a - b) <= 32; })
                                                ? 0
                                                : 1;
                    }
                    EXPECT_GE(different_pixels, 12) << catalog.id(art) << " and " << catalog.id(other);
                }
                earlier_sprites[art] = pixels;
            }
        }
    }
}

TEST(Text, HasEnoughContrastWithItsPanelForEachTypeOfColorBlindness) {
    const auto luminance = [](Rgb color, const std::array<float, 9>& matrix) {
        const auto channel = [&](std::size_t n) {
            return static_cast<std::uint8_t>(simulate_color_blindness(window::color_of(color), matrix).at(n));
        };
        return std::pow(static_cast<float>(simulate_color_blindness({channel(0), channel(1), channel(2)},
                                                                    color_blindness_matrices.back())[0]) /
                            255,
                        2.2F) +
               0.05F;
    };
    // The minimum contrast ratios of the WCAG accessibility standard: level AA for the normal theme, and level AAA
    // for high contrast.
    for (const auto& [colors, min_contrast] : {std::pair<ThemeColors, float>{base_catalog().theme(), 4.5F},
                                               {base_catalog().theme().high_contrast.value(), 7.0F}}) {
        for (const std::array<float, 9>& matrix : color_blindness_matrices) {
            for (const Rgb text_color : {colors.ink, colors.faint, colors.accent, colors.good, colors.bad}) {
                EXPECT_GE(luminance(text_color, matrix) / luminance(colors.panel, matrix), min_contrast);
            }
        }
    }
}

} // namespace
} // namespace game::test

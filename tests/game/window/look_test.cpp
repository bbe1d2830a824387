#include "game/window/stage/glyphs.hpp"
#include "tests/game/window/window_driver.hpp"

#include <cstring>

namespace game::test {
namespace {

bool are_alike(const render::Image& a, const render::Image& b) {
    return std::memcmp(&a.at(0, 0), &b.at(0, 0), static_cast<std::size_t>(a.pitch()) * a.height()) == 0;
}

void tell(WindowDriver& game, Uint32 type, Uint8 detail = 0) {
    SDL_Event event{};
    event.type = type;
    event.window.event = detail;
    game.app.handle_event(event);
}

TEST(Window, RestsWhenLeftAloneOrOutOfFocusAndWakesForInput) {
    WindowDriver game{TestArena{"@.^.r"}};
    const auto rests_after = [&](int seconds) {
        for (int n = 0; n < 2 * seconds; ++n) {
            game.app.advance(0.5);
        }
        game.app.paint();
        return game.app.can_skip_frame();
    };
    EXPECT_FALSE(rests_after(9));
    EXPECT_TRUE(rests_after(2));
    game.press(SDL_SCANCODE_S);
    EXPECT_FALSE(game.app.can_skip_frame());
    tell(game, SDL_WINDOWEVENT, SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_TRUE(rests_after(2));
    tell(game, SDL_WINDOWEVENT, SDL_WINDOWEVENT_EXPOSED);
    EXPECT_FALSE(game.app.can_skip_frame());
    EXPECT_TRUE(rests_after(0));
}

TEST(Window, HoldsStillWithReducedMotionAndRecoversFromALostDevice) {
    WindowDriver game{TestArena{"@.^.~"}};
    const auto moves = [&] {
        game.app.advance_until_idle();
        game.app.advance_until_idle();
        const render::Image first = game.capture_image();
        game.app.advance(0.37);
        tell(game, SDL_RENDER_DEVICE_RESET);
        return !are_alike(first, game.capture_image());
    };
    EXPECT_TRUE(moves());
    game.press(SDL_SCANCODE_O);
    game.choose_menu_item(6, SceneId::options);
    game.press(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(moves());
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

/// In linear light: protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes, 2009), and no hue at
/// all.
constexpr auto visions = std::to_array<std::array<float, 9>>(
    {{0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F},
     {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F},
     {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F},
     {0.213F, 0.715F, 0.072F, 0.213F, 0.715F, 0.072F, 0.213F, 0.715F, 0.072F}});

using Seen = std::array<int, 3>;

Seen seen_as(render::Color color, const std::array<float, 9>& vision) {
    const auto linear = [](int channel) { return std::pow(static_cast<float>(channel) / 255, 2.2F); };
    Seen seen{};
    for (std::size_t n = 0; n < 3; ++n) {
        const float light = vision.at(3 * n) * linear(color.r) + vision.at(3 * n + 1) * linear(color.g) +
                            vision.at(3 * n + 2) * linear(color.b);
        seen.at(n) = static_cast<int>(255 * std::pow(std::clamp(light, 0.0F, 1.0F), 1 / 2.2F));
    }
    return seen;
}

/// The cell on which it stands, row by row.
std::vector<Seen> seen_on_the_floor(const render::Image& picture, const std::array<float, 9>& vision) {
    std::vector<Seen> pixels;
    for (const Cell pixel : CellRect{{(picture.width() - 16) / 2, picture.height() - 16}, {16, 16}}) {
        const bool drawn =
            CellRect{{}, {picture.width(), picture.height()}}.contains(pixel) && picture.at(pixel.x, pixel.y).a > 0;
        pixels.push_back(seen_as(drawn ? picture.at(pixel.x, pixel.y) : render::Color{46, 44, 66}, vision));
    }
    return pixels;
}

TEST(Hue, IsNeverAllThatTellsTwoLensesItemsCreaturesOrHazardsApart) {
    const Catalog& catalog = base_catalog();
    std::map<int, std::set<Ref<SpriteArt>>> sorts;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& thing = catalog[kind]; thing.sprite && thing.draw_priority() > 1) {
            sorts[thing.draw_priority()].insert(thing.sprite);
        }
    }
    ASSERT_GT(sorts[2].size(), 80U);
    for (const std::array<float, 9>& vision : visions) {
        for (const auto& [sort, sprites] : sorts) {
            std::map<Ref<SpriteArt>, std::vector<Seen>> earlier;
            for (const Ref<SpriteArt> art : sprites) {
                const std::vector<Seen> mine =
                    seen_on_the_floor(window::sprite_image(catalog, catalog[art], 0), vision);
                for (const auto& [other, theirs] : earlier) {
                    int unlike = 0;
                    for (std::size_t n = 0; n < mine.size() && unlike < 12; ++n) {
                        unlike += std::ranges::equal(mine[n], theirs[n],
                                                     [](int a, int b) { return std::abs(a - b) <= 32; })
                                      ? 0
                                      : 1;
                    }
                    EXPECT_GE(unlike, 12) << catalog.id(art) << " and " << catalog.id(other);
                }
                earlier[art] = mine;
            }
        }
    }
}

TEST(Text, StandsOutFromItsPanelInAnyVision) {
    const auto luminance = [](Rgb color, const std::array<float, 9>& vision) {
        const auto channel = [&](std::size_t n) {
            return static_cast<std::uint8_t>(seen_as(window::color_of(color), vision).at(n));
        };
        return std::pow(static_cast<float>(seen_as({channel(0), channel(1), channel(2)}, visions.back())[0]) / 255,
                        2.2F) +
               0.05F;
    };
    // The ratios that WCAG asks for, at its levels AA and AAA.
    for (const auto& [hues, least] : {std::pair<ThemeColors, float>{base_catalog().theme(), 4.5F},
                                      {base_catalog().theme().high_contrast.value(), 7.0F}}) {
        for (const std::array<float, 9>& vision : visions) {
            for (const Rgb ink : {hues.ink, hues.faint, hues.accent, hues.good, hues.bad}) {
                EXPECT_GE(luminance(ink, vision) / luminance(hues.panel, vision), least);
            }
        }
    }
}

} // namespace
} // namespace game::test

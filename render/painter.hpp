#pragma once

// The render passes of a frame. The world is drawn to the "canvas", a texture with one texel per world pixel, which
// is then scaled up to the screen. At zoom 3 the canvas has a ninth of the screen's pixels, which makes SDL's
// software renderer fast enough.
//
//     ground texture   layers background, map and on_map; cached, and redrawn only when its sprites change
//     canvas texture   the ground multiplied by the light map, then layers actors, above_actors and effects
//     screen           the scaled canvas, then labels in the world, then the ui layer
//
// The light map does not dim the layers above the ground, because their sprites are taller than one cell. The game
// should tint each of those sprites with the light of the cell where it stands.

#include "render/atlas.hpp"
#include "render/detail/glyph_cache.hpp"
#include "render/draw_list.hpp"

namespace render {

/// Draws the sprites, labels and light map of a world to a `Screen`. Use it on the thread that created the screen.
///
///     Painter painter{screen, atlas};
///     ecs::Dispatcher draw = ecs::Dispatcher{}.add<follow_parents, keep_order>().add(
///         "paint", [&](const Picture& picture) { painter.paint(picture, {0, 0, 0}); });
///
///     draw.run(world);  // each frame
///     screen.present();
class Painter {
public:
    /// Statistics about the most recently painted frame, for profiling.
    struct FramePaintStats {
        /// Statistics for each layer, indexed by the value of `Layer`.
        std::array<LayerStats, layer_count> layers{};
        int draw_calls = 0;
    };

    /// Keeps pointers to the screen and the atlas. Both must outlive the painter and must not be moved.
    Painter(const Screen& screen, Atlas& atlas);

    /// Draws one frame. Call `Screen::present` after it to show the frame. Use the same `Fonts` in every frame,
    /// because glyphs are cached by font index. Throws `Error` if SDL cannot create a texture.
    void paint(const DrawList& list);
    /// Extracts the picture, as `DrawList::extract` does, and draws it.
    void paint(const Picture& picture, Color void_color);
    /// Destroys all SDL textures, so that the next `paint` creates them again. Call this when SDL sends
    /// `SDL_RENDER_DEVICE_RESET` or `SDL_RENDER_TARGETS_RESET`.
    void forget_textures();
    /// Returns statistics about the last `paint`. The next `paint` overwrites them.
    [[nodiscard]] const FramePaintStats& report() const { return report_; }

private:
    /// An SDL texture that is recreated, losing its contents, whenever a different size is requested.
    struct ResizableTexture {
        detail::SdlPtr<SDL_Texture> texture;
        Vec2 size;

        SDL_Texture* ensure_size(const Screen& screen, Vec2 new_size, int access);
    };

    void paint_ground(const DrawList& list);
    void paint_world(const DrawList& list);
    void paint_light(const DrawList& list, Rect light_view);
    void paint_items(std::span<const DrawList::ScreenItem> items, const DrawList& list);

    const Screen* screen_;
    detail::AtlasTexture* atlas_;
    detail::SpriteBatch batch_;
    detail::GlyphCache glyph_cache_;
    ResizableTexture ground_;
    /// The sprites already drawn on the ground texture. The texture is redrawn when a frame's sprites differ.
    std::vector<Sprite> cached_ground_sprites_;
    ResizableTexture canvas_;
    ResizableTexture light_;
    /// The list for `paint(picture, void_color)`.
    DrawList own_list_;
    FramePaintStats report_;
};

} // namespace render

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
#include "render/camera.hpp"
#include "render/detail/glyph_cache.hpp"
#include "render/layers.hpp"
#include "render/light_map.hpp"
#include "render/sprite.hpp"

namespace render {

/// A system parameter that bundles the resources and components that the painter reads. Declare it in a system and
/// pass it to `Painter::paint`; it is valid only while that system runs. Needs the `Layers`, `Camera` and `Fonts`
/// resources. The members are internal.
struct Picture {
    const Layers& layers;
    const Camera& camera;
    const Fonts& fonts;
    const LightMap* light;
    ecs::View<const Position, const Sprite> sprites;
    ecs::View<const Position, const Label> labels;

    /// Called by the ECS to build a `Picture` from ordinary system parameters.
    static Picture gather(const Layers& layers, const Camera& camera, const Fonts& fonts, const LightMap* light,
                          ecs::View<const Position, const Sprite> sprites,
                          ecs::View<const Position, const Label> labels) {
        return {layers, camera, fonts, light, sprites, labels};
    }
};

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
        struct LayerStats {
            /// The number of sprites and labels in the layer that were not culled.
            int painted = 0;
            /// The time spent iterating over the layer and submitting its sprites. Drawing that happens later, such
            /// as flushing a batch, is not included.
            double seconds = 0;
        };
        /// Statistics for each layer, indexed by the value of `Layer`.
        std::array<LayerStats, layer_count> layers{};
        int draw_calls = 0;
    };

    /// Keeps pointers to the screen and the atlas. Both must outlive the painter and must not be moved.
    Painter(const Screen& screen, Atlas& atlas);

    /// Draws one frame. Run `keep_order` before this call, and call `Screen::present` after it to show the frame.
    /// Use the same `Fonts` in every frame, because glyphs are cached by font index. Throws `Error` if SDL cannot
    /// create a texture.
    ///
    /// `void_color` is the background colour. It is added to the ground after lighting, so it is also the colour of
    /// unlit ground. Its alpha is ignored.
    ///
    /// The cost grows with the size of the view and with the number of entities that `keep_bounds` has not culled.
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

    [[nodiscard]] Rect to_texels(Rect world) const { return {world.corner * detail_, world.size * detail_}; }
    void paint_ground(const Picture& picture, Rect view);
    void paint_world(const Picture& picture, Rect view, Color void_color);
    /// Calls `on_sprite(sprite)` for each visible sprite of a layer, back to front, with its rectangle relative to
    /// the view's top-left corner. Also draws `ui` labels at once, and queues other labels in `world_labels_`.
    void visit_layer(const Picture& picture, Layer layer, Rect view, auto on_sprite);
    void paint_light(const LightMap& light, Rect view);
    void paint_label(const Picture& picture, const Label& label, Vec2 at);

    const Screen* screen_;
    detail::AtlasTexture* atlas_;
    detail::SpriteBatch batch_;
    detail::GlyphCache glyph_cache_;
    ResizableTexture ground_;
    /// The rectangle of the world that is covered by the cached texture of the ground layers.
    Rect ground_view_;
    /// The sprites already drawn on the ground texture. The texture is redrawn when this frame's sprites differ.
    std::vector<Sprite> cached_ground_sprites_;
    std::vector<Sprite> current_ground_sprites_;
    ResizableTexture canvas_;
    /// The `Camera::detail` of the current frame.
    float detail_ = 1;
    ResizableTexture light_;
    Image light_image_;
    /// The text labels that are positioned in the world, and not in the `ui` layer. They are drawn after the
    /// low-resolution image of the world is scaled up to the screen, so that the text stays sharp.
    std::vector<ecs::Entity> world_labels_;
    FramePaintStats report_;
};

} // namespace render

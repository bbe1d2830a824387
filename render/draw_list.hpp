#pragma once

#include "render/camera.hpp"
#include "render/layers.hpp"
#include "render/light_map.hpp"
#include "render/sprite.hpp"

namespace render {

/// A system parameter that bundles the resources and components that are drawn. Declare it in a system and
/// pass it to `Painter::paint` or `DrawList::extract`; it is valid only while that system runs. Needs the `Layers`,
/// `Camera` and `Fonts` resources. The members are internal.
struct Picture {
    const Layers& layers;
    const Camera& camera;
    const Fonts& fonts;
    const LightMap* light;
    ecs::View<const Position, const Sprite> sprites;
    ecs::View<const Position, const Label> labels;
    ecs::View<const Clip> clips;

    /// Called by the ECS to build a `Picture` from ordinary system parameters.
    static Picture gather(const Layers& layers, const Camera& camera, const Fonts& fonts, const LightMap* light,
                          ecs::View<const Position, const Sprite> sprites,
                          ecs::View<const Position, const Label> labels, ecs::View<const Clip> clips) {
        return {layers, camera, fonts, light, sprites, labels, clips};
    }
};

/// Statistics about one layer in one frame, for profiling.
struct LayerStats {
    /// The number of sprites and labels in the layer that were not culled.
    int painted = 0;
    /// The time spent iterating over the layer and copying its sprites. Drawing them is not included.
    double seconds = 0;
};

/// A copy of all that one frame shows: the visible sprites and glyphs in draw order, and the light. It does not
/// refer to the world, so one thread can paint it while another changes the world. See `Pipeline`.
class DrawList {
public:
    /// Replaces the list's contents with what the camera sees, and reuses its memory. Run `keep_order` first. Makes
    /// no SDL call, so any thread may call it. The cost grows with the size of the view and with the number of
    /// entities that `keep_bounds` has not culled.
    ///
    /// `void_color` is the background colour. It is added to the ground after lighting, so it is also the colour of
    /// unlit ground. Its alpha is ignored.
    void extract(const Picture& picture, Color void_color);

private:
    friend class Painter;

    /// A sprite, or one glyph. A glyph's place and colour are the corner and the tint of `sprite`.
    struct ScreenItem {
        Sprite sprite;
        std::optional<detail::GlyphId> glyph{};
        std::optional<Rect> clip{};
    };

    [[nodiscard]] Rect to_texels(Rect world) const {
        const auto detail = static_cast<float>(camera_.detail);
        return {world.corner * detail, world.size * detail};
    }
    /// Calls `on_sprite(sprite)` for each visible sprite of a layer, back to front, with its rectangle relative to
    /// the view's top-left corner. Also adds the layer's labels to the list.
    void visit_layer(const Picture& picture, Layer layer, Rect view, auto on_sprite);
    void add_label(const Label& label, Vec2 at, std::vector<ScreenItem>& items) const;
    void extract_light(const LightMap& light);

    Camera camera_;
    Color void_color_;
    /// The rectangles of the world that the canvas, the ground texture and the light image cover.
    Rect view_;
    Rect ground_view_;
    std::optional<Rect> light_view_;
    std::vector<Sprite> ground_sprites_;
    Image light_image_;
    std::vector<Sprite> world_sprites_;
    /// These two are drawn at the screen's own resolution, so that text stays sharp.
    std::vector<ScreenItem> world_labels_;
    std::vector<ScreenItem> ui_items_;
    detail::FontFiles fonts_;
    std::array<LayerStats, layer_count> stats_{};
};

} // namespace render

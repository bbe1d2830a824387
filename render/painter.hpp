#pragma once

// How a frame is painted. The world goes on a canvas with one texel to a world pixel, which is then
// stretched over the screen: at zoom 3 that is a ninth of the pixels, which is what lets SDL's
// software renderer keep up.
//
//     ground   background, map, on_map; painted again only when what is on it changes
//     canvas   the ground  ×  light map  →  actors, above_actors, effects
//     screen   the canvas  →  labels in the world  →  ui
//
// Layers above the light map are not dimmed by it. Their sprites are taller than their cells, so a
// game tints each by the light where it stands.

#include "render/atlas.hpp"
#include "render/camera.hpp"
#include "render/detail/glyph_cache.hpp"
#include "render/layers.hpp"
#include "render/light_map.hpp"
#include "render/sprite.hpp"

namespace render {

/// A system parameter: all that the painter reads. What is in it is not public.
struct Picture {
    const Layers& layers;
    const Camera& camera;
    const Fonts& fonts;
    const LightMap* light;
    ecs::View<const Position, const Sprite> sprites;
    ecs::View<const Position, const Label> labels;

    static Picture gather(const Layers& layers, const Camera& camera, const Fonts& fonts, const LightMap* light,
                          ecs::View<const Position, const Sprite> sprites,
                          ecs::View<const Position, const Label> labels) {
        return {layers, camera, fonts, light, sprites, labels};
    }
};

class Painter {
public:
    /// Of the last frame.
    struct Report {
        struct PerLayer {
            int painted = 0;
            double seconds = 0;
        };
        std::array<PerLayer, layer_count> layers{};
        int draw_calls = 0;
    };

    /// Both must outlive the painter.
    Painter(const Screen& screen, Atlas& atlas);

    /// `void_color` shows wherever nothing is painted, and is the least that unlit ground shows.
    void paint(const Picture& picture, Color void_color);
    /// Call when SDL reports that the render device or its targets were reset.
    void forget_textures();
    [[nodiscard]] const Report& report() const { return report_; }

private:
    /// A texture that is made again whenever another size is wanted.
    struct Surface {
        detail::Owned<SDL_Texture> texture;
        Vec2 size;

        SDL_Texture* fit(const Screen& screen, Vec2 wanted, int access);
    };

    void paint_ground(const Picture& picture, Rect view);
    void paint_world(const Picture& picture, Rect view, Color void_color);
    /// Calls `take(sprite)` for each in view, with its rectangle from the view's corner.
    void gather(const Picture& picture, Layer layer, Rect view, auto take);
    void paint_light(const LightMap& light, Rect view);
    void paint_label(const Picture& picture, const Label& label, Vec2 at);

    const Screen* screen_;
    detail::Sheet* sheet_;
    detail::Batch batch_;
    detail::GlyphCache glyphs_;
    Surface ground_;
    /// The part of the world that it holds, what is on it, and what should be.
    Rect ground_view_;
    std::vector<Sprite> on_ground_;
    std::vector<Sprite> for_ground_;
    Surface canvas_;
    Surface light_;
    Image light_texels_;
    std::vector<ecs::Entity> world_labels_;
    Report report_;
};

} // namespace render

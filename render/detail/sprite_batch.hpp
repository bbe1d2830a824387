#pragma once

#include "render/detail/atlas_texture.hpp"
#include "render/sprite.hpp"

namespace render::detail {

/// Collects sprites from the atlas and draws them in one draw call. With SDL's software renderer, each sprite is
/// drawn immediately instead, because that renderer is slow at triangles and has no overhead per call.
class SpriteBatch {
public:
    SpriteBatch(const Screen& screen, AtlasTexture& atlas) : screen_{&screen}, atlas_{&atlas} {}

    /// Queues a sprite, with its rectangle offset by `origin`. Flushes the batch first if the blend mode changes.
    void add(const Sprite& sprite, Vec2 origin = {});
    /// Draws all queued sprites to the current render target, and empties the batch.
    void flush();
    /// Returns the number of draw calls made so far, and resets the count to zero.
    int take_draw_call_count();

private:
    struct SpriteVertex {
        Vec2 position;
        Color color;
        Vec2 uv;
    };

    void add_nine_slice(const Sprite& frame, Vec2 origin);
    void draw_immediately(const Sprite& sprite, Rect to);

    const Screen* screen_;
    AtlasTexture* atlas_;
    std::vector<SpriteVertex> vertices_;
    std::vector<int> indices_;
    bool additive_ = false;
    int draw_calls_ = 0;
};

} // namespace render::detail

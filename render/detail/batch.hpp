#pragma once

#include "render/detail/sheet.hpp"
#include "render/sprite.hpp"

namespace render::detail {

/// Gathers pictures from the atlas, and draws them in one call. SDL's software renderer is slow at
/// triangles and has no cost per call, so there each is copied at once instead.
class Batch {
public:
    Batch(const Screen& screen, Sheet& sheet) : screen_{&screen}, sheet_{&sheet} {}

    /// Its rectangle is taken from `origin`.
    void add(const Sprite& sprite, Vec2 origin = {});
    void flush();
    /// Calls made since this was last asked.
    int take_calls();

private:
    struct Vertex {
        Vec2 at;
        Color color;
        Vec2 texel;
    };

    void add_frame(const Sprite& frame, Vec2 origin);
    void copy(const Sprite& sprite, Rect to);

    const Screen* screen_;
    Sheet* sheet_;
    std::vector<Vertex> vertices_;
    std::vector<int> indices_;
    bool glowing_ = false;
    int calls_ = 0;
};

} // namespace render::detail

#pragma once

#include "render/atlas.hpp"

namespace render::detail {

/// Gathers pictures from the atlas, and draws them in one call. SDL's software renderer is slow at
/// triangles and has no cost per call, so there each is copied at once instead.
class Batch {
public:
    Batch(const Screen& screen, Atlas& atlas) : screen_{&screen}, atlas_{&atlas} {}

    void add(Region region, Rect to, Color tint, bool mirrored = false);
    void flush();
    /// Calls made since this was last asked.
    int take_calls();

private:
    struct Vertex {
        Vec2 at;
        Color color;
        Vec2 texel;
    };

    void copy(Region region, Rect to, Color tint, bool mirrored);

    const Screen* screen_;
    Atlas* atlas_;
    std::vector<Vertex> vertices_;
    std::vector<int> indices_;
    int calls_ = 0;
};

} // namespace render::detail

#pragma once

#include "render/detail/rect_packer.hpp"
#include "render/detail/sprite_batch.hpp"
#include "render/fonts.hpp"

#include <unordered_map>

namespace render::detail {

/// Caches rasterized glyphs in the glyph area of the atlas. When the area is full, the cache is cleared. If that
/// happens more than once in a frame, the area is also enlarged.
class GlyphCache {
public:
    explicit GlyphCache(AtlasTexture& atlas) : atlas_{&atlas}, packer_{atlas.glyph_area()} {}

    void begin_frame() { overflowed_this_frame_ = false; }
    /// Adds the text's glyphs to the sprite batch, with the top-left corner of the text at `corner`. A glyph that
    /// is larger than the whole glyph area is not drawn.
    void draw(const TextLayout& text, Vec2 corner, Color color, const Fonts& fonts, SpriteBatch& batch);

private:
    struct CachedGlyph {
        AtlasRegion region;
        Vec2 offset;
    };

    CachedGlyph find_or_rasterize(GlyphId glyph, const Fonts& fonts, SpriteBatch& batch);

    AtlasTexture* atlas_;
    RectPacker packer_;
    std::unordered_map<std::uint64_t, CachedGlyph> glyphs_;
    bool overflowed_this_frame_ = false;
};

} // namespace render::detail

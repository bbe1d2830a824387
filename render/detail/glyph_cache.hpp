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
    /// Returns the sprite that draws a glyph with its origin at `pen`. Add it to the batch before the next call.
    /// The sprite is empty if the glyph is larger than the whole glyph area.
    Sprite sprite_of(GlyphId glyph, Vec2 pen, Color color, const FontFiles& fonts, SpriteBatch& batch);

private:
    struct CachedGlyph {
        AtlasRegion region;
        Vec2 offset;
    };

    CachedGlyph find_or_rasterize(GlyphId glyph, const FontFiles& fonts, SpriteBatch& batch);

    AtlasTexture* atlas_;
    RectPacker packer_;
    std::unordered_map<std::uint64_t, CachedGlyph> glyphs_;
    bool overflowed_this_frame_ = false;
};

} // namespace render::detail

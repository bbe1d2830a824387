#include "render/detail/glyph_cache.hpp"

#include <bit>
#include <utility>

namespace render::detail {

Sprite GlyphCache::sprite_of(GlyphId glyph, Vec2 pen, Color color, const FontFiles& fonts, SpriteBatch& batch) {
    const auto [region, offset] = find_or_rasterize(glyph, fonts, batch);
    return {region, {pen + offset, region.size()}, color};
}

GlyphCache::CachedGlyph GlyphCache::find_or_rasterize(GlyphId glyph, const FontFiles& fonts, SpriteBatch& batch) {
    const auto key = std::bit_cast<std::uint64_t>(glyph);
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) {
        return found->second;
    }
    const auto [image, offset] = rasterize_glyph(fonts, glyph);
    std::optional<AtlasRegion> region = packer_.pack(image.width(), image.height());
    if (!region) {
        batch.flush(); // draw queued glyphs now, before their atlas pixels are overwritten
        glyphs_.clear();
        if (std::exchange(overflowed_this_frame_, true)) {
            atlas_->grow_glyph_area();
        }
        packer_ = RectPacker{atlas_->glyph_area()};
        region = packer_.pack(image.width(), image.height());
    }
    if (region) {
        atlas_->write(*region, image);
    }
    return glyphs_[key] = {region.value_or(AtlasRegion{}), offset};
}

} // namespace render::detail

#include "render/detail/glyph_cache.hpp"

#include <bit>
#include <utility>

namespace render::detail {

void GlyphCache::draw(const Typeset& text, Vec2 corner, Color color, const Fonts& fonts, Batch& batch) {
    for (const auto& [id, pen] : text.glyphs) {
        const auto [region, offset] = find(id, fonts, batch);
        batch.add({region, {pen + offset, region.size()}, color}, corner);
    }
}

GlyphCache::Cached GlyphCache::find(GlyphId glyph, const Fonts& fonts, Batch& batch) {
    const auto key = std::bit_cast<std::uint64_t>(glyph);
    if (const auto known = cached_.find(key); known != cached_.end()) {
        return known->second;
    }
    const auto [image, offset] = fonts.rasterise(glyph);
    std::optional<Region> region = packer_.place(image.width(), image.height());
    if (!region) {
        batch.flush(); // it may hold glyphs that are about to be overwritten
        cached_.clear();
        if (std::exchange(filled_, true)) {
            sheet_->grow();
        }
        packer_ = Packer{sheet_->spare()};
        region = packer_.place(image.width(), image.height());
    }
    if (region) {
        sheet_->write(*region, image);
    }
    return cached_[key] = {region.value_or(Region{}), offset};
}

} // namespace render::detail

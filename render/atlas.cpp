#include "render/atlas.hpp"

#include "render/detail/rect_packer.hpp"

namespace render {

Atlas::Atlas(std::span<const Image> images) {
    constexpr int glyph_area_height = 256;
    for (const Image& image : images) {
        regions_.push_back({0, 0, image.width(), image.height()});
    }
    regions_.push_back({0, 0, 2, 2}); // space for the solid white region

    int side = 1024;
    for (; !detail::RectPacker{{0, 0, side, side - glyph_area_height}}.pack(regions_); side *= 2) {
        if (side == 8192) {
            throw Error{"the pictures do not fit in an atlas of 8192 by 8192 pixels"};
        }
    }
    AtlasRegion glyph_area{0, 0, side, glyph_area_height};
    for (const AtlasRegion& region : regions_) {
        glyph_area.y = std::max(glyph_area.y, region.y + region.height + 1);
    }
    texture_ = detail::AtlasTexture{regions_.back(), glyph_area};
    for (std::size_t n = 0; n < images.size(); ++n) {
        texture_.write(regions_[n], images[n]);
    }
}

} // namespace render

#pragma once

#include "render/detail/atlas_texture.hpp"

#include <span>

namespace render {

/// A texture atlas: all sprite images and cached glyphs in one texture. With hardware acceleration, this lets a
/// whole layer, including its text, be drawn in one draw call.
///
///     Atlas atlas{std::array{hero_image, rat_image}};
///     Sprite rat{atlas.region(1), {{0, 0}, {16, 16}}};
///
/// Use an atlas with one `Painter` at a time. Destroy the atlas before that painter's `Screen`.
class Atlas {
public:
    /// Copies the images into the atlas. Images cannot be added later. Throws `Error` if they do not fit in 8192 by
    /// 8192 texels, of which 256 rows are reserved for glyphs. Needs no `Screen`: the SDL texture is created when
    /// it is first drawn.
    explicit Atlas(std::span<const Image> images);

    /// Returns the atlas region of the constructor's `images[index]`. The index is not checked. The region stays
    /// valid for the life of the atlas.
    [[nodiscard]] AtlasRegion region(std::size_t index) const { return regions_[index]; }
    /// Returns a solid white region. Tint and stretch it to draw plain rectangles, such as boxes and bars.
    [[nodiscard]] AtlasRegion white() const { return texture_.white(); }

    /// Internal: gives the painter access to the atlas's pixels and SDL texture.
    [[nodiscard]] detail::AtlasTexture& texture() { return texture_; }

private:
    detail::AtlasTexture texture_;
    std::vector<AtlasRegion> regions_;
};

} // namespace render

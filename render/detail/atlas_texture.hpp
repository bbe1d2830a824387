#pragma once

#include "render/screen.hpp"

namespace render::detail {

/// The pixels of an atlas: the sprite images at the top, and an area for the glyph cache below them. A copy is kept
/// in main memory, so that the SDL texture can be recreated after the graphics device is reset.
class AtlasTexture {
public:
    AtlasTexture() = default;
    AtlasTexture(AtlasRegion white, AtlasRegion glyph_area);

    [[nodiscard]] Vec2 size() const { return AtlasRegion{0, 0, image_.width(), image_.height()}.size(); }
    [[nodiscard]] AtlasRegion white() const { return white_; }
    [[nodiscard]] AtlasRegion glyph_area() const { return glyph_area_; }

    /// Doubles the height of the glyph area, unless the texture would become more than 4096 texels high. Growing
    /// destroys the SDL texture and changes texture coordinates, so flush queued sprites first.
    void grow_glyph_area();
    /// Copies an image into a region of the same size, both in memory and in the SDL texture if one exists.
    void write(AtlasRegion region, const Image& image);
    /// Returns the SDL texture, creating and uploading it first if needed. Throws `Error` if SDL cannot create it.
    [[nodiscard]] SDL_Texture* sdl_texture(const Screen& screen);
    void forget_texture() { texture_.reset(); }

private:
    Image image_;
    AtlasRegion white_;
    AtlasRegion glyph_area_;
    SdlPtr<SDL_Texture> texture_;
};

} // namespace render::detail

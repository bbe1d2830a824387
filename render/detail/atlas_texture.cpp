#include "render/detail/atlas_texture.hpp"

#include <SDL.h>

namespace render::detail {
namespace {

/// Copies all of `source` into `target`, with its top-left corner at (x, y). The source must fit.
void copy_pixels(const Image& source, Image& target, int x, int y) {
    for (int row = 0; row < source.height() && source.width() > 0; ++row) {
        std::copy_n(&source.at(0, row), source.width(), &target.at(x, y + row));
    }
}

} // namespace

AtlasTexture::AtlasTexture(AtlasRegion white, AtlasRegion glyph_area)
    : image_{glyph_area.width, glyph_area.y + glyph_area.height}, white_{white}, glyph_area_{glyph_area} {
    write(white, Image{white.width, white.height, Color{}});
}

void AtlasTexture::grow_glyph_area() {
    constexpr int max_height = 4096;
    if (image_.height() + glyph_area_.height <= max_height) {
        Image taller{image_.width(), image_.height() + glyph_area_.height};
        copy_pixels(image_, taller, 0, 0);
        image_ = std::move(taller);
        glyph_area_.height *= 2;
        texture_.reset();
    }
}

void AtlasTexture::write(AtlasRegion region, const Image& image) {
    copy_pixels(image, image_, region.x, region.y);
    if (texture_ && region.width > 0 && region.height > 0) {
        const SDL_Rect rect{region.x, region.y, region.width, region.height};
        SDL_UpdateTexture(texture_.get(), &rect, &image.at(0, 0), image.pitch());
    }
}

SDL_Texture* AtlasTexture::sdl_texture(const Screen& screen) {
    if (!texture_) {
        texture_ = wrap_or_throw(SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_RGBA32,
                                                   SDL_TEXTUREACCESS_STATIC, image_.width(), image_.height()),
                                 "the atlas");
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
        SDL_UpdateTexture(texture_.get(), nullptr, &image_.at(0, 0), image_.pitch());
    }
    return texture_.get();
}

} // namespace render::detail

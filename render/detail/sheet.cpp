#include "render/detail/sheet.hpp"

#include <SDL.h>

namespace render::detail {

Sheet::Sheet(Region white, Region spare)
    : image_{spare.width, spare.y + spare.height}, white_{white}, spare_{spare} {
    write(white, Image{white.width, white.height, Color{}});
}

void Sheet::grow() {
    constexpr int tallest = 4096;
    if (image_.height() + spare_.height <= tallest) {
        Image taller{image_.width(), image_.height() + spare_.height};
        taller.paste(image_, 0, 0);
        image_ = std::move(taller);
        spare_.height *= 2;
        texture_.reset();
    }
}

void Sheet::write(Region region, const Image& picture) {
    image_.paste(picture, region.x, region.y);
    if (texture_ && region.width > 0 && region.height > 0) {
        const SDL_Rect rect{region.x, region.y, region.width, region.height};
        SDL_UpdateTexture(texture_.get(), &rect, &picture.at(0, 0), picture.pitch());
    }
}

SDL_Texture* Sheet::texture(const Screen& screen) {
    if (!texture_) {
        texture_ = own(SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                         image_.width(), image_.height()),
                       "the atlas");
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
        SDL_UpdateTexture(texture_.get(), nullptr, &image_.at(0, 0), image_.pitch());
    }
    return texture_.get();
}

} // namespace render::detail

#include "render/atlas.hpp"

#include "render/detail/packer.hpp"

#include <SDL.h>

namespace render {

Atlas::Atlas(std::span<const Image> pictures) {
    int side = 1024;
    for (; !pack(pictures, side); side *= 2) {
        if (side == 8192) {
            throw Error{"the pictures do not fit in an atlas of 8192 by 8192 pixels"};
        }
    }
    image_ = Image{side, side};
    write(white_, Image{white_.width, white_.height, Color{}});
    for (std::size_t n = 0; n < pictures.size(); ++n) {
        write(regions_[n], pictures[n]);
    }
}

bool Atlas::pack(std::span<const Image> pictures, int side) {
    spare_ = {0, side - 512, side, 512};
    detail::Packer packer{{0, 0, side, spare_.y}};
    white_ = packer.place(2, 2).value_or(Region{});
    regions_.clear();
    for (const Image& picture : pictures) {
        const std::optional<Region> region = packer.place(picture.width(), picture.height());
        if (!region) {
            return false;
        }
        regions_.push_back(*region);
    }
    return true;
}

void Atlas::grow() {
    constexpr int tallest = 4096;
    if (image_.height() < tallest) {
        Image taller{image_.width(), image_.height() * 2};
        taller.paste(image_, 0, 0);
        image_ = std::move(taller);
        spare_.height = image_.height() - spare_.y;
        texture_.reset();
    }
}

void Atlas::write(Region region, const Image& picture) {
    image_.paste(picture, region.x, region.y);
    if (texture_ && region.width > 0 && region.height > 0) {
        const SDL_Rect rect{region.x, region.y, region.width, region.height};
        SDL_UpdateTexture(texture_.get(), &rect, &picture.at(0, 0), picture.pitch());
    }
}

SDL_Texture* Atlas::texture(const Screen& screen) {
    if (!texture_) {
        texture_ = detail::own(SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_RGBA32,
                                                 SDL_TEXTUREACCESS_STATIC, image_.width(), image_.height()),
                               "the atlas");
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
        SDL_UpdateTexture(texture_.get(), nullptr, &image_.at(0, 0), image_.pitch());
    }
    return texture_.get();
}

} // namespace render

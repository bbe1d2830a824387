#include "render/atlas.hpp"

#include "render/detail/packer.hpp"

#include <SDL.h>

namespace render {

Atlas::Atlas(std::span<const Image> pictures) {
    constexpr int first_spare = 256;
    int side = 1024;
    for (; !pack(pictures, side, side - first_spare); side *= 2) {
        if (side == 8192) {
            throw Error{"the pictures do not fit in an atlas of 8192 by 8192 pixels"};
        }
    }
    spare_ = {0, white_.y + white_.height + 1, side, first_spare};
    for (const Region& region : regions_) {
        spare_.y = std::max(spare_.y, region.y + region.height + 1);
    }
    image_ = Image{side, spare_.y + spare_.height};
    write(white_, Image{white_.width, white_.height, Color{}});
    for (std::size_t n = 0; n < pictures.size(); ++n) {
        write(regions_[n], pictures[n]);
    }
}

bool Atlas::pack(std::span<const Image> pictures, int width, int height) {
    std::vector<Region> wanted{{0, 0, 2, 2}};
    for (const Image& picture : pictures) {
        wanted.push_back({0, 0, picture.width(), picture.height()});
    }
    const bool fits = detail::Packer{{0, 0, width, height}}.place(wanted);
    white_ = wanted.front();
    regions_.assign(wanted.begin() + 1, wanted.end());
    return fits;
}

void Atlas::grow() {
    constexpr int tallest = 4096;
    if (image_.height() + spare_.height <= tallest) {
        Image taller{image_.width(), image_.height() + spare_.height};
        taller.paste(image_, 0, 0);
        image_ = std::move(taller);
        spare_.height *= 2;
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

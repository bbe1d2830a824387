#pragma once

#include "render/screen.hpp"

#include <span>

namespace render {

/// Every picture in one texture, so that a whole layer, text included, is one draw call. A copy
/// stays in memory, from which the texture is made again if the device loses it.
class Atlas {
public:
    /// Throws if the pictures do not fit in 8192 by 8192 texels.
    explicit Atlas(std::span<const Image> pictures);

    /// Where the picture with this number went.
    [[nodiscard]] Region region(std::size_t picture) const { return regions_[picture]; }
    /// Plain white, for boxes and bars.
    [[nodiscard]] Region white() const { return white_; }
    /// Left empty for the glyph cache.
    [[nodiscard]] Region spare() const { return spare_; }
    [[nodiscard]] const Image& image() const { return image_; }

    /// Makes the spare room larger, if it is not too large already. What was in it is lost.
    void grow();
    void write(Region region, const Image& picture);
    [[nodiscard]] SDL_Texture* texture(const Screen& screen);
    void forget_texture() { texture_.reset(); }

private:
    bool pack(std::span<const Image> pictures, int width, int height);

    Image image_;
    std::vector<Region> regions_;
    Region white_;
    Region spare_;
    detail::Owned<SDL_Texture> texture_;
};

} // namespace render

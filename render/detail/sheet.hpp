#pragma once

#include "render/screen.hpp"

namespace render::detail {

/// The texels of an atlas: its pictures, and below them spare room for the glyph cache. A copy stays in memory,
/// from which the texture is made again if the device loses it.
class Sheet {
public:
    Sheet() = default;
    Sheet(Region white, Region spare);

    [[nodiscard]] Vec2 size() const { return Region{0, 0, image_.width(), image_.height()}.size(); }
    [[nodiscard]] Region white() const { return white_; }
    [[nodiscard]] Region spare() const { return spare_; }

    /// Makes the spare room larger, if it is not too large already.
    void grow();
    void write(Region region, const Image& picture);
    [[nodiscard]] SDL_Texture* texture(const Screen& screen);
    void forget_texture() { texture_.reset(); }

private:
    Image image_;
    Region white_;
    Region spare_;
    Owned<SDL_Texture> texture_;
};

} // namespace render::detail

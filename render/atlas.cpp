#include "render/atlas.hpp"

#include "render/detail/packer.hpp"

namespace render {

Atlas::Atlas(std::span<const Image> pictures) {
    constexpr int spare_height = 256;
    for (const Image& picture : pictures) {
        regions_.push_back({0, 0, picture.width(), picture.height()});
    }
    regions_.push_back({0, 0, 2, 2}); // for white

    int side = 1024;
    for (; !detail::Packer{{0, 0, side, side - spare_height}}.place(regions_); side *= 2) {
        if (side == 8192) {
            throw Error{"the pictures do not fit in an atlas of 8192 by 8192 pixels"};
        }
    }
    Region spare{0, 0, side, spare_height};
    for (const Region& region : regions_) {
        spare.y = std::max(spare.y, region.y + region.height + 1);
    }
    sheet_ = detail::Sheet{regions_.back(), spare};
    for (std::size_t n = 0; n < pictures.size(); ++n) {
        sheet_.write(regions_[n], pictures[n]);
    }
}

} // namespace render

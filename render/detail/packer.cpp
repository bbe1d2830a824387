#include "render/detail/packer.hpp"

#include <stb_rect_pack.h>

#include <vector>

namespace render::detail {

struct Packer::Skyline {
    stbrp_context context{};
    std::vector<stbrp_node> nodes;
};

Packer::Packer(Region area) : area_{area}, skyline_{std::make_unique<Skyline>()} {
    skyline_->nodes.resize(static_cast<std::size_t>(area.width));
    stbrp_init_target(&skyline_->context, area.width, area.height, skyline_->nodes.data(), area.width);
}

Packer::Packer(Packer&& other) noexcept = default;
Packer& Packer::operator=(Packer&& other) noexcept = default;
Packer::~Packer() = default;

bool Packer::place(std::span<Region> regions) {
    std::vector<stbrp_rect> rects(regions.size());
    for (std::size_t n = 0; n < rects.size(); ++n) {
        rects[n].w = regions[n].width + 1;
        rects[n].h = regions[n].height + 1;
    }
    const bool fit = stbrp_pack_rects(&skyline_->context, rects.data(), static_cast<int>(rects.size())) != 0;
    for (std::size_t n = 0; fit && n < rects.size(); ++n) {
        regions[n].x = area_.x + rects[n].x;
        regions[n].y = area_.y + rects[n].y;
    }
    return fit;
}

std::optional<Region> Packer::place(int width, int height) {
    Region region{0, 0, width, height};
    return place({&region, 1}) ? std::optional{region} : std::nullopt;
}

} // namespace render::detail

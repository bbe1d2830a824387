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

std::optional<Region> Packer::place(int width, int height) {
    stbrp_rect rect{};
    rect.w = width + 1;
    rect.h = height + 1;
    if (stbrp_pack_rects(&skyline_->context, &rect, 1) == 0) {
        return std::nullopt;
    }
    return Region{area_.x + rect.x, area_.y + rect.y, width, height};
}

} // namespace render::detail

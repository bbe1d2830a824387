#include "render/detail/rect_packer.hpp"

// Compile the header-only stb library into this file, as static functions. See cmake/targets.cmake for the reason.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <vector>

namespace render::detail {

struct RectPacker::StbRectPackState {
    stbrp_context context{};
    std::vector<stbrp_node> nodes;
};

RectPacker::RectPacker(AtlasRegion area) : area_{area}, state_{std::make_unique<StbRectPackState>()} {
    state_->nodes.resize(static_cast<std::size_t>(area.width));
    stbrp_init_target(&state_->context, area.width, area.height, state_->nodes.data(), area.width);
}

RectPacker::RectPacker(RectPacker&& other) noexcept = default;
RectPacker& RectPacker::operator=(RectPacker&& other) noexcept = default;
RectPacker::~RectPacker() = default;

bool RectPacker::pack(std::span<AtlasRegion> regions) {
    std::vector<stbrp_rect> rects(regions.size());
    for (std::size_t n = 0; n < rects.size(); ++n) {
        rects[n].w = regions[n].width + 1;
        rects[n].h = regions[n].height + 1;
    }
    const bool all_fit = stbrp_pack_rects(&state_->context, rects.data(), static_cast<int>(rects.size())) != 0;
    for (std::size_t n = 0; all_fit && n < rects.size(); ++n) {
        regions[n].x = area_.x + rects[n].x;
        regions[n].y = area_.y + rects[n].y;
    }
    return all_fit;
}

std::optional<AtlasRegion> RectPacker::pack(int width, int height) {
    AtlasRegion region{0, 0, width, height};
    return pack({&region, 1}) ? std::optional{region} : std::nullopt;
}

} // namespace render::detail

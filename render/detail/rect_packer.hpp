#pragma once

#include "render/geometry.hpp"

#include <memory>
#include <optional>
#include <span>

namespace render::detail {

/// Packs rectangles into a larger area without overlap, leaving a gap of one texel between them. Wraps
/// stb_rect_pack.
class RectPacker {
public:
    explicit RectPacker(AtlasRegion area);
    RectPacker(RectPacker&& other) noexcept;
    RectPacker& operator=(RectPacker&& other) noexcept;
    ~RectPacker();

    /// Finds space for all the regions and sets their `x` and `y`. Returns false if they do not all fit. Packing
    /// many regions in one call wastes less space than packing them one at a time.
    bool pack(std::span<AtlasRegion> regions);
    /// Finds space for one rectangle and returns its region, or `nullopt` if there is no room.
    std::optional<AtlasRegion> pack(int width, int height);

private:
    struct StbRectPackState;

    AtlasRegion area_;
    std::unique_ptr<StbRectPackState> state_;
};

} // namespace render::detail

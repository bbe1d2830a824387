#pragma once

#include "render/detail/sheet.hpp"

#include <span>

namespace render {

/// Every picture in one texture, so that a whole layer, text included, is one draw call.
class Atlas {
public:
    /// Throws if the pictures do not fit in 8192 by 8192 texels.
    explicit Atlas(std::span<const Image> pictures);

    /// Where the picture with this number went.
    [[nodiscard]] Region region(std::size_t picture) const { return regions_[picture]; }
    /// Plain white, for boxes and bars.
    [[nodiscard]] Region white() const { return sheet_.white(); }

    /// For the painter.
    [[nodiscard]] detail::Sheet& sheet() { return sheet_; }

private:
    detail::Sheet sheet_;
    std::vector<Region> regions_;
};

} // namespace render

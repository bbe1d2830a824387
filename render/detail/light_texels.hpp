#pragma once

#include "render/image.hpp"
#include "render/light_map.hpp"

namespace render::detail {

inline constexpr int texels_per_cell = 4;

/// Fills the image with the cells from this one on, `texels_per_cell` to a side of each. Alpha says how much each
/// texel glows.
void rasterise(const LightMap& map, int first_column, int first_row, Image& image);

} // namespace render::detail

#pragma once

#include "render/image.hpp"
#include "render/light_map.hpp"

namespace render::detail {

/// The resolution of the light texture: each light-map cell is this many texels wide and high.
inline constexpr int texels_per_cell = 4;

/// Renders part of the light map into `image`, starting with cell (`first_column`, `first_row`) at the top left.
/// Each cell becomes a square that is `texels_per_cell` wide. RGB holds the light's colour, and alpha holds the
/// strength of its glow.
void rasterize_light_map(const LightMap& map, int first_column, int first_row, Image& image);

} // namespace render::detail

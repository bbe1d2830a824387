#include "render/detail/light_texture.hpp"

#include <optional>

namespace render::detail {
namespace {

using LightIntensity = LightMap::LightIntensity;
using Kind = LightMap::Kind;

/// Returns the blended light at one corner of a cell. `dx` and `dy` are -1 or 1 and select the corner. Cells that
/// share a corner can get different results, because light does not pass through walls.
LightIntensity corner_light(const LightMap& map, int column, int row, int dx, int dy) {
    const LightMap::LightMapCell self = map.find(column, row);
    const LightMap::LightMapCell horizontal = map.find(column + dx, row);
    const LightMap::LightMapCell vertical = map.find(column, row + dy);
    const LightMap::LightMapCell diagonal = map.find(column + dx, row + dy);
    if (self.kind == Kind::wall) {
        // At a corner of a wall cell, use the light of the darkest floor cell that touches the corner. The light
        // texture is smoothed when it is scaled up, so a brighter value would spread onto that dark floor.
        std::optional<LightIntensity> darkest;
        for (const auto& [x, y] : {std::pair{dx, 0}, {0, dy}, {dx, dy}}) {
            if (map.find(column + x, row + y).kind == Kind::open) {
                const LightIntensity floor_light =
                    corner_light(map, column + x, row + y, x == 0 ? dx : -dx, y == 0 ? dy : -dy);
                darkest = darkest && darkest->peak() < floor_light.peak() ? darkest : floor_light;
            }
        }
        return darkest.value_or((self.light + horizontal.light + vertical.light + diagonal.light) * 0.2F);
    }
    LightIntensity sum = self.light;
    float total_weight = 1;
    const bool open_diagonal = horizontal.kind != Kind::wall || vertical.kind != Kind::wall;
    for (const auto& [other, reachable] :
         {std::pair{horizontal, true}, {vertical, true}, {diagonal, open_diagonal}}) {
        if (reachable && other.kind != Kind::wall) {
            sum = sum + other.light;
            total_weight += other.kind == Kind::empty && self.kind == Kind::open ? 9 : 1;
        }
    }
    return sum * (1 / total_weight);
}

} // namespace

void rasterize_light_map(const LightMap& map, int first_column, int first_row, Image& image) {
    constexpr int side = texels_per_cell;
    for (int y = 0; y < image.height() / side; ++y) {
        for (int x = 0; x < image.width() / side; ++x) {
            const int column = first_column + x;
            const int row = first_row + y;
            const auto [cell_light, kind] = map.find(column, row);
            // Returns the interpolation weight (0 to 1) for a texel's position across its cell. In a wall cell, the
            // texels at the edges get exactly 0 and 1, so that they use only the light computed for that edge. This
            // matters because smooth scaling of the texture blends those texels into the neighbouring cells.
            const auto fraction = [wall = kind == Kind::wall](int texel) {
                return wall ? static_cast<float>(texel) / (side - 1) : (static_cast<float>(texel) + 0.5F) / side;
            };
            const float centre_strength = kind == Kind::wall ? 12 : 5;
            const LightIntensity top_left = corner_light(map, column, row, -1, -1);
            const LightIntensity top_right = corner_light(map, column, row, 1, -1);
            const LightIntensity bottom_left = corner_light(map, column, row, -1, 1);
            const LightIntensity bottom_right = corner_light(map, column, row, 1, 1);
            for (int v = 0; v < side; ++v) {
                const LightIntensity left = mix(top_left, bottom_left, fraction(v));
                const LightIntensity right = mix(top_right, bottom_right, fraction(v));
                for (int u = 0; u < side; ++u) {
                    // Bias the centre of the cell towards the cell's own light, so that a single lit cell still
                    // looks bright.
                    const float centre_weight =
                        centre_strength * fraction(u) * (1 - fraction(u)) * fraction(v) * (1 - fraction(v));
                    const LightIntensity light = mix(mix(left, right, fraction(u)), cell_light, centre_weight);
                    const float peak = std::max(light.peak(), 1.0F);
                    image.at(x * side + u, y * side + v) =
                        (light * (1 / peak)).color().with_opacity(0.4F * (peak - 1));
                }
            }
        }
    }
}

} // namespace render::detail

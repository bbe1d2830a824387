#pragma once

#include "render/geometry.hpp"

#include <vector>

namespace render {

/// The optional resource that stores a light colour for each cell of a grid over the world. The painter multiplies
/// the ground (the `background`, `map` and `on_map` layers) by this light. Light is blended smoothly between cells,
/// but never through a wall.
///
///     LightMap& light = world.add_resource(LightMap{80, 50, 16});
///     light.at(3, 4) = {{1.0F, 0.9F, 0.6F}, LightMap::Kind::open};  // warm light on a floor cell
///
/// Without this resource, the ground is drawn at full brightness.
class LightMap {
public:
    /// An RGB light intensity. In each channel, 0 is black and 1 shows the sprite's own colour. Values above 1 add
    /// a glow.
    struct LightIntensity {
        float r = 0;
        float g = 0;
        float b = 0;

        LightIntensity operator+(LightIntensity other) const { return {r + other.r, g + other.g, b + other.b}; }
        LightIntensity operator*(float factor) const { return {r * factor, g * factor, b * factor}; }
        /// Returns the largest of the red, green and blue values.
        [[nodiscard]] float peak() const { return std::max({r, g, b}); }
        /// Converts the light to an opaque colour, clamping each channel to the range 0 to 1. Use it to tint a
        /// sprite.
        [[nodiscard]] Color color() const;
    };

    /// Controls how a cell's light blends with its neighbours. An `open` cell blends with other open cells. A
    /// `wall` receives light from its open neighbours and passes none on. An `empty` cell has no ground; open cells
    /// fade to black at its edge.
    enum class Kind { open, wall, empty };

    /// The light and the blending rule of one grid cell. The default is unlit and empty.
    struct LightMapCell {
        LightIntensity light;
        Kind kind = Kind::empty;
    };

    /// Creates a light map with no cells, which leaves all the ground unlit.
    LightMap() = default;
    /// Creates a grid of unlit, empty cells, with its top-left corner at the world's origin. `cell_size` is the
    /// side of a cell in world pixels and must be positive. `columns` and `rows` must not be negative.
    LightMap(int columns, int rows, int cell_size);

    /// Returns the side length of a cell in world pixels.
    [[nodiscard]] int cell_size() const { return cell_size_; }
    /// Returns a cell for writing, with no bounds check. The reference is valid until the light map is assigned to
    /// or destroyed.
    [[nodiscard]] LightMapCell& at(int column, int row) {
        return cells_[static_cast<std::size_t>(row) * columns_ + column];
    }
    /// Returns a copy of a cell, or an unlit, empty cell if the coordinates are outside the grid.
    [[nodiscard]] LightMapCell find(int column, int row) const;

private:
    int columns_ = 0;
    int rows_ = 0;
    int cell_size_ = 16;
    std::vector<LightMapCell> cells_;
};

/// Linear interpolation of light: returns `from` when `fraction` is 0 and `to` when it is 1. The fraction is not
/// clamped.
inline LightMap::LightIntensity mix(LightMap::LightIntensity from, LightMap::LightIntensity to, float fraction) {
    return from * (1 - fraction) + to * fraction;
}

} // namespace render

#pragma once

#include "render/geometry.hpp"

#include <vector>

namespace render {

/// The resource that holds a colour of light for each cell of a grid laid over the world. The
/// painter multiplies the ground by it, blended smoothly from cell to cell but never through a wall.
class LightMap {
public:
    /// Each channel runs from 0, black, to 1, the picture's own colour. Past 1 the light glows.
    struct Light {
        float r = 0;
        float g = 0;
        float b = 0;

        Light operator+(Light other) const { return {r + other.r, g + other.g, b + other.b}; }
        Light operator*(float factor) const { return {r * factor, g * factor, b * factor}; }
        [[nodiscard]] float peak() const { return std::max({r, g, b}); }
        [[nodiscard]] Color color() const;
    };

    /// A wall takes light from its neighbours and gives them none. Open ground fades to black
    /// where it meets nothing.
    enum class Kind { open, wall, nothing };

    struct Cell {
        Light light;
        Kind kind = Kind::nothing;
    };

    LightMap() = default;
    /// `cell_size` is in world pixels.
    LightMap(int columns, int rows, int cell_size);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int cell_size() const { return cell_size_; }
    [[nodiscard]] Cell& at(int column, int row) {
        return cells_[static_cast<std::size_t>(row) * columns_ + column];
    }
    /// There is nothing outside the grid.
    [[nodiscard]] Cell find(int column, int row) const;

private:
    int columns_ = 0;
    int rows_ = 0;
    int cell_size_ = 16;
    std::vector<Cell> cells_;
};

inline LightMap::Light mix(LightMap::Light from, LightMap::Light to, float part) {
    return from * (1 - part) + to * part;
}

} // namespace render

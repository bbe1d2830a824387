#include "render/light_map.hpp"

namespace render {

Color LightMap::LightIntensity::color() const {
    const auto channel = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255 + 0.25F);
    };
    return {channel(r), channel(g), channel(b)};
}

LightMap::LightMap(int columns, int rows, int cell_size)
    : columns_{columns}, rows_{rows}, cell_size_{cell_size}, cells_(static_cast<std::size_t>(columns) * rows) {}

LightMap::LightMapCell LightMap::find(int column, int row) const {
    const bool inside = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return inside ? cells_[static_cast<std::size_t>(row) * columns_ + column] : LightMapCell{};
}

} // namespace render

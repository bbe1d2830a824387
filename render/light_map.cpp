#include "render/light_map.hpp"

namespace render {

Color LightMap::Light::color() const {
    const auto channel = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255 + 0.25F);
    };
    return {channel(r), channel(g), channel(b)};
}

LightMap::LightMap(int columns, int rows, int cell_size)
    : columns_{columns}, rows_{rows}, cell_size_{cell_size}, cells_(static_cast<std::size_t>(columns) * rows) {}

LightMap::Cell LightMap::find(int column, int row) const {
    const bool inside = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return inside ? cells_[static_cast<std::size_t>(row) * columns_ + column] : Cell{};
}

LightMap::Light LightMap::corner(int column, int row, int dx, int dy) const {
    const Cell own = find(column, row);
    const Cell across = find(column + dx, row);
    const Cell along = find(column, row + dy);
    const Cell diagonal = find(column + dx, row + dy);
    Light sum = own.light;
    float count = 1;
    const bool open_diagonal = across.kind != Kind::wall || along.kind != Kind::wall;
    for (const auto& [other, reached] : {std::pair{across, true}, {along, true}, {diagonal, open_diagonal}}) {
        if (own.kind == Kind::wall || (reached && other.kind != Kind::wall)) {
            sum = sum + other.light;
            count += other.kind == Kind::nothing && own.kind == Kind::open ? 9 : 1;
        }
    }
    return sum * (1 / count);
}

void LightMap::rasterise(int first_column, int first_row, Image& image) const {
    constexpr int side = texels_per_cell;
    const auto part = [](int texel) { return (static_cast<float>(texel) + 0.5F) / side; };
    for (int y = 0; y < image.height() / side; ++y) {
        for (int x = 0; x < image.width() / side; ++x) {
            const int column = first_column + x;
            const int row = first_row + y;
            const Light own = find(column, row).light;
            const Light top_left = corner(column, row, -1, -1);
            const Light top_right = corner(column, row, 1, -1);
            const Light bottom_left = corner(column, row, -1, 1);
            const Light bottom_right = corner(column, row, 1, 1);
            for (int v = 0; v < side; ++v) {
                const Light left = mix(top_left, bottom_left, part(v));
                const Light right = mix(top_right, bottom_right, part(v));
                for (int u = 0; u < side; ++u) {
                    // The middle leans to the cell's own light, so that one lit cell looks lit.
                    const float middle = 5 * part(u) * (1 - part(u)) * part(v) * (1 - part(v));
                    const Light light = mix(mix(left, right, part(u)), own, middle);
                    const float peak = std::max({light.r, light.g, light.b, 1.0F});
                    image.at(x * side + u, y * side + v) = (light * (1 / peak)).color().faded(0.4F * (peak - 1));
                }
            }
        }
    }
}

} // namespace render

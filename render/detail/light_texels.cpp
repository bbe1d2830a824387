#include "render/detail/light_texels.hpp"

#include <optional>

namespace render::detail {
namespace {

using Light = LightMap::Light;
using Kind = LightMap::Kind;

/// The light at one corner of a cell, as that cell has it. `dx` and `dy` are -1 or 1.
Light corner(const LightMap& map, int column, int row, int dx, int dy) {
    const LightMap::Cell own = map.find(column, row);
    const LightMap::Cell across = map.find(column + dx, row);
    const LightMap::Cell along = map.find(column, row + dy);
    const LightMap::Cell diagonal = map.find(column + dx, row + dy);
    if (own.kind == Kind::wall) {
        // It has the light of the darkest floor that it touches, so it has none to spill on that.
        std::optional<Light> darkest;
        for (const auto& [x, y] : {std::pair{dx, 0}, {0, dy}, {dx, dy}}) {
            if (map.find(column + x, row + y).kind == Kind::open) {
                const Light theirs = corner(map, column + x, row + y, x == 0 ? dx : -dx, y == 0 ? dy : -dy);
                darkest = darkest && darkest->peak() < theirs.peak() ? darkest : theirs;
            }
        }
        return darkest.value_or((own.light + across.light + along.light + diagonal.light) * 0.2F);
    }
    Light sum = own.light;
    float count = 1;
    const bool open_diagonal = across.kind != Kind::wall || along.kind != Kind::wall;
    for (const auto& [other, reached] : {std::pair{across, true}, {along, true}, {diagonal, open_diagonal}}) {
        if (reached && other.kind != Kind::wall) {
            sum = sum + other.light;
            count += other.kind == Kind::nothing && own.kind == Kind::open ? 9 : 1;
        }
    }
    return sum * (1 / count);
}

} // namespace

void rasterise(const LightMap& map, int first_column, int first_row, Image& image) {
    constexpr int side = texels_per_cell;
    for (int y = 0; y < image.height() / side; ++y) {
        for (int x = 0; x < image.width() / side; ++x) {
            const int column = first_column + x;
            const int row = first_row + y;
            const auto [own, kind] = map.find(column, row);
            // The outer texels of a wall are just as its corners, since they are blended with what lies beyond.
            const auto part = [wall = kind == Kind::wall](int texel) {
                return wall ? static_cast<float>(texel) / (side - 1) : (static_cast<float>(texel) + 0.5F) / side;
            };
            const float lean = kind == Kind::wall ? 12 : 5;
            const Light top_left = corner(map, column, row, -1, -1);
            const Light top_right = corner(map, column, row, 1, -1);
            const Light bottom_left = corner(map, column, row, -1, 1);
            const Light bottom_right = corner(map, column, row, 1, 1);
            for (int v = 0; v < side; ++v) {
                const Light left = mix(top_left, bottom_left, part(v));
                const Light right = mix(top_right, bottom_right, part(v));
                for (int u = 0; u < side; ++u) {
                    // The middle leans to the cell's own light, so that one lit cell looks lit.
                    const float middle = lean * part(u) * (1 - part(u)) * part(v) * (1 - part(v));
                    const Light light = mix(mix(left, right, part(u)), own, middle);
                    const float peak = std::max(light.peak(), 1.0F);
                    image.at(x * side + u, y * side + v) = (light * (1 / peak)).color().faded(0.4F * (peak - 1));
                }
            }
        }
    }
}

} // namespace render::detail

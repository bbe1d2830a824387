#pragma once

#include "ecs/describe.hpp"

#include <algorithm>
#include <array>
#include <compare>

namespace game {

/// A square of the map, or the way from one to another. The top left is {0, 0}.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int times) const { return {x * times, y * times}; }

    static constexpr ecs::About about{"cell", "A square of the map."};
    static void fields(auto& list) {
        list.field(&Cell::x, "x", "The column.", {-9999, 9999});
        list.field(&Cell::y, "y", "The row.", {-9999, 9999});
    }
};

inline constexpr Cell north{0, -1};
inline constexpr Cell east{1, 0};
inline constexpr Cell south{0, 1};
inline constexpr Cell west{-1, 0};

inline constexpr std::array cardinal_directions{north, east, south, west};
/// Clockwise from north.
inline constexpr std::array compass_directions{north, north + east, east, south + east,
                                               south, south + west, west, north + west};
inline constexpr std::array compass_names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

constexpr int absolute(int number) {
    return number < 0 ? -number : number;
}

/// In moves, where a diagonal is one.
constexpr int distance(Cell a, Cell b) {
    return std::max(absolute(a.x - b.x), absolute(a.y - b.y));
}

constexpr int distance_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Whether `b` is in the disc around `a`. The half cell to spare keeps the disc's sides from ending in points.
constexpr bool within_radius(Cell a, Cell b, int radius) {
    return distance_squared(a, b) <= radius * (radius + 1);
}

/// The compass direction that is nearest to the way from one cell to another.
constexpr Cell direction_to(Cell from, Cell to) {
    const Cell offset = to - from;
    const auto part = [](int along, int across) {
        return 5 * absolute(along) < 2 * absolute(across) ? 0 : std::clamp(along, -1, 1);
    };
    return {part(offset.x, offset.y), part(offset.y, offset.x)};
}

/// A heading turned clockwise by eighths of a circle.
constexpr Cell rotated(Cell direction, int eighths) {
    const auto number = std::ranges::find(compass_directions, direction) - compass_directions.begin();
    return compass_directions[static_cast<std::size_t>((number + eighths + 8) % 8)];
}

} // namespace game

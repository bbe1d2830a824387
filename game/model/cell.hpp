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

inline constexpr std::array sides{north, east, south, west};
/// Clockwise from north.
inline constexpr std::array compass{north, north + east, east, south + east,
                                    south, south + west, west, north + west};
inline constexpr std::array compass_names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

constexpr int magnitude(int number) {
    return number < 0 ? -number : number;
}

/// In moves, where a diagonal is one.
constexpr int distance(Cell a, Cell b) {
    return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

constexpr int distance_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Whether `b` is in the disc around `a`. The half cell to spare keeps the disc's sides from ending in points.
constexpr bool within(Cell a, Cell b, int radius) {
    return distance_squared(a, b) <= radius * (radius + 1);
}

/// The compass direction that is nearest to the way from one cell to another.
constexpr Cell heading(Cell from, Cell to) {
    const Cell way = to - from;
    const auto part = [](int along, int across) {
        return 5 * magnitude(along) < 2 * magnitude(across) ? 0 : std::clamp(along, -1, 1);
    };
    return {part(way.x, way.y), part(way.y, way.x)};
}

/// A heading turned clockwise by eighths of a circle.
constexpr Cell turned(Cell direction, int eighths) {
    const auto number = std::ranges::find(compass, direction) - compass.begin();
    return compass[static_cast<std::size_t>((number + eighths + 8) % 8)];
}

} // namespace game

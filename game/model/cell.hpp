#pragma once

#include "ecs/describe.hpp"

#include <algorithm>
#include <array>
#include <compare>

namespace game {

/// The coordinates of a map square, or the offset between two squares. The top left square is {0, 0}.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int times) const { return {x * times, y * times}; }

    static constexpr ecs::About about{"cell", "The coordinates of one square of the map."};
    static void fields(auto& list) {
        list.field(&Cell::x, "x", "The column, from 0 at the left.", {-9999, 9999});
        list.field(&Cell::y, "y", "The row, from 0 at the top.", {-9999, 9999});
    }
};

namespace compass {
inline constexpr Cell north{0, -1};
inline constexpr Cell east{1, 0};
inline constexpr Cell south{0, 1};
inline constexpr Cell west{-1, 0};
} // namespace compass

inline constexpr std::array cardinal_directions{compass::north, compass::east, compass::south, compass::west};
/// The eight directions, clockwise from north.
inline constexpr std::array compass_directions{
    compass::north, compass::north + compass::east, compass::east, compass::south + compass::east,
    compass::south, compass::south + compass::west, compass::west, compass::north + compass::west};
inline constexpr std::array compass_names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

constexpr int absolute(int number) {
    return number < 0 ? -number : number;
}

/// Returns the distance between two cells in moves, where a diagonal step is one move (Chebyshev distance).
constexpr int distance(Cell a, Cell b) {
    return std::max(absolute(a.x - b.x), absolute(a.y - b.y));
}

constexpr int distance_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Returns true if `b` is inside the circle of this radius around `a`. The radius is extended by about half a cell,
/// so that the circle does not have a single protruding cell on each side.
constexpr bool within_radius(Cell a, Cell b, int radius) {
    return distance_squared(a, b) <= radius * (radius + 1);
}

/// Returns the compass direction, out of eight, that best matches the line from `from` to `to`.
constexpr Cell direction_to(Cell from, Cell to) {
    const Cell offset = to - from;
    const auto part = [](int along, int across) {
        return 5 * absolute(along) < 2 * absolute(across) ? 0 : std::clamp(along, -1, 1);
    };
    return {part(offset.x, offset.y), part(offset.y, offset.x)};
}

/// Returns a compass direction rotated clockwise by `eighths` steps of 45 degrees.
constexpr Cell rotated(Cell direction, int eighths) {
    const auto number = std::ranges::find(compass_directions, direction) - compass_directions.begin();
    return compass_directions[static_cast<std::size_t>((number + eighths + 8) % 8)];
}

} // namespace game

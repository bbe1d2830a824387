#pragma once

#include "ecs/describe.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace render {

/// A 2D point or size, in pixels. x grows to the right and y grows downwards.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    /// Multiplies two vectors component by component.
    Vec2 operator*(Vec2 factors) const { return {x * factors.x, y * factors.y}; }
    /// Rounds x and y to the nearest integer. Halves round up, towards positive infinity.
    [[nodiscard]] Vec2 rounded() const { return {std::floor(x + 0.5F), std::floor(y + 0.5F)}; }
    /// Rounds x and y down, towards negative infinity.
    [[nodiscard]] Vec2 floored() const { return {std::floor(x), std::floor(y)}; }

    static constexpr ecs::About about{"vec2", "A point or a size."};
    static void fields(auto& list) {
        list.state(&Vec2::x, "x", "Rightwards.");
        list.state(&Vec2::y, "y", "Downwards.");
    }
};

/// An axis-aligned rectangle in pixels: its top-left corner and its size. The size must not be negative.
struct Rect {
    Vec2 corner;
    Vec2 size;

    bool operator==(const Rect&) const = default;
    /// Returns the bottom-right corner of the rectangle.
    [[nodiscard]] Vec2 bottom_right() const { return corner + size; }
    /// Returns true if the rectangle contains the centre of the pixel whose top-left corner is `point`. With
    /// integer coordinates, the top and left edges count as inside, and the bottom and right edges do not.
    [[nodiscard]] bool contains(Vec2 point) const { return overlaps({point + Vec2{0.5F, 0.5F}, {}}); }
    /// Returns true if the two rectangles intersect. Touching only at an edge does not count.
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return corner.x < other.bottom_right().x && other.corner.x < bottom_right().x &&
               corner.y < other.bottom_right().y && other.corner.y < bottom_right().y;
    }
    /// Returns the smallest rectangle that contains both this rectangle and `other`.
    [[nodiscard]] Rect joined(const Rect& other) const {
        const Vec2 top_left{std::min(corner.x, other.corner.x), std::min(corner.y, other.corner.y)};
        return {top_left, Vec2{std::max(bottom_right().x, other.bottom_right().x),
                               std::max(bottom_right().y, other.bottom_right().y)} -
                              top_left};
    }
    /// Returns the rectangle enlarged by `margin` pixels on every side. A negative margin shrinks it.
    [[nodiscard]] Rect grown(float margin) const {
        return {corner - Vec2{margin, margin}, size + Vec2{margin, margin} * 2};
    }
};

/// A rectangle that extends a billion pixels from the origin in each direction. Use it as a view to turn culling
/// off.
inline constexpr Rect infinite_rect{{-1e9F, -1e9F}, {2e9F, 2e9F}};

/// A rectangular part of the atlas texture, in whole texels. `x` and `y` give its top-left corner.
struct AtlasRegion {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const AtlasRegion&) const = default;
    /// Returns the region's width and height as floats.
    [[nodiscard]] Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
};

/// An 8-bit RGBA colour; alpha is not premultiplied. The default is opaque white, so `Color{}` used as a tint
/// changes nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;

    /// Returns this colour with its alpha replaced by `opacity`, which is clamped to the range from 0 (transparent)
    /// to 1 (opaque).
    [[nodiscard]] Color with_opacity(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(std::clamp(opacity, 0.0F, 1.0F) * 255)};
    }
};

/// Linear interpolation: returns `from` when `fraction` is 0 and `to` when it is 1. The fraction is not clamped.
inline Vec2 mix(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}

/// Exponential smoothing that does not depend on the frame rate. Returns the fraction (0 to 1) of the remaining
/// distance to move in a frame that lasts `seconds`; pass the result to `mix`. `rate` is per second, and a higher
/// rate reaches the target sooner.
inline float smoothing_factor(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

} // namespace render

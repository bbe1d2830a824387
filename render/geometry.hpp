#pragma once

#include "ecs/describe.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace render {

/// A point or a size, in pixels.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    Vec2 operator*(Vec2 factors) const { return {x * factors.x, y * factors.y}; }
    [[nodiscard]] Vec2 rounded() const { return {std::floor(x + 0.5F), std::floor(y + 0.5F)}; }
    [[nodiscard]] Vec2 floored() const { return {std::floor(x), std::floor(y)}; }

    static constexpr ecs::About about{"vec2", "A point or a size."};
    static void fields(auto& list) {
        list.state(&Vec2::x, "x", "Rightwards.");
        list.state(&Vec2::y, "y", "Downwards.");
    }
};

struct Rect {
    Vec2 corner;
    Vec2 size;

    bool operator==(const Rect&) const = default;
    [[nodiscard]] Vec2 far_corner() const { return corner + size; }
    [[nodiscard]] bool contains(Vec2 point) const { return overlaps({point + Vec2{0.5F, 0.5F}, {}}); }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return corner.x < other.far_corner().x && other.corner.x < far_corner().x &&
               corner.y < other.far_corner().y && other.corner.y < far_corner().y;
    }
    /// The least that holds both.
    [[nodiscard]] Rect joined(const Rect& other) const {
        const Vec2 first{std::min(corner.x, other.corner.x), std::min(corner.y, other.corner.y)};
        return {first, Vec2{std::max(far_corner().x, other.far_corner().x),
                            std::max(far_corner().y, other.far_corner().y)} -
                           first};
    }
    [[nodiscard]] Rect grown(float margin) const {
        return {corner - Vec2{margin, margin}, size + Vec2{margin, margin} * 2};
    }
};

inline constexpr Rect everywhere{{-1e9F, -1e9F}, {2e9F, 2e9F}};

/// A rectangle of whole texels in an atlas.
struct Region {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Region&) const = default;
    [[nodiscard]] Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
};

/// White and opaque unless said otherwise, so that `Color{}` as a tint changes nothing.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;

    /// The same colour with an opacity from 0 to 1.
    [[nodiscard]] Color faded(float opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(std::clamp(opacity, 0.0F, 1.0F) * 255)};
    }
};

inline Vec2 mix(Vec2 from, Vec2 to, float part) {
    return from + (to - from) * part;
}

/// The part of the way to go in `seconds` when closing a gap at `rate`, the same at any frame rate.
inline float approach(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

} // namespace render

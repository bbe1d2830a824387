#pragma once

#include "render/geometry.hpp"

namespace render {

/// The resource that says which part of the world fills the screen.
struct Camera {
    /// The point of the world in the middle of the screen.
    Vec2 centre;
    /// Screen pixels to a world pixel. Whole, so that pixel art stays square.
    int zoom = 3;
    Vec2 screen{1280, 720};

    /// The part of the world that is on the screen.
    [[nodiscard]] Rect view() const {
        const Vec2 size = screen * (1 / static_cast<float>(zoom));
        return {centre - size * 0.5F, size};
    }
    [[nodiscard]] Vec2 to_screen(Vec2 point) const { return (point - view().corner) * static_cast<float>(zoom); }
    [[nodiscard]] Vec2 to_world(Vec2 point) const { return view().corner + point * (1 / static_cast<float>(zoom)); }
};

} // namespace render

#pragma once

#include "render/geometry.hpp"

namespace render {

/// The resource that selects which part of the world is shown on the screen. The `ui` layer is not moved or zoomed.
///
///     camera.screen = screen.size();  // each frame, because the window may be resized
///     camera.centre = player_position;
///     const Vec2 target = camera.to_world(mouse * screen.pixel_density());
struct Camera {
    /// The point shown at the centre of the screen, in world pixels.
    Vec2 centre;
    /// Screen pixels per world pixel; must be at least 1. An integer, so that all pixels of the art stay square and
    /// equal in size.
    int zoom = 3;
    /// The size of the screen in screen pixels. The game must keep this equal to `Screen::size()`.
    Vec2 screen{1280, 720};
    /// The number of texels per world pixel with which the world is drawn; must be at least 1. Raise it for sprites
    /// whose `rect` is smaller than their image. `zoom` should be a multiple of it.
    int detail = 1;
    /// Screen pixels per unit of the window system, such as a CSS pixel; see `Screen::pixel_density`. The renderer
    /// does not use it. A game can keep it here, to give things a physical size.
    float density = 1;

    /// Returns the visible rectangle of the world, in world pixels.
    [[nodiscard]] Rect view() const {
        const Vec2 size = screen * (1 / static_cast<float>(zoom));
        return {centre - size * 0.5F, size};
    }
    /// Converts a point from world pixels to screen pixels. The result is not rounded and may be off screen.
    [[nodiscard]] Vec2 to_screen(Vec2 point) const { return (point - view().corner) * static_cast<float>(zoom); }
    /// Converts a point from screen pixels to world pixels. The inverse of `to_screen`.
    [[nodiscard]] Vec2 to_world(Vec2 point) const { return view().corner + point * (1 / static_cast<float>(zoom)); }
};

} // namespace render

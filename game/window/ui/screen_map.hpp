#pragma once

#include "game/window/stage/camera_control.hpp"
#include "game/window/stage/map_markers.hpp"
#include "game/window/ui/widget_components.hpp"

namespace game::window {

/// A system parameter that says where things on the map are on the screen, and which parts of the screen the HUD
/// covers. It uses the position that the camera is moving to, so its answers do not change while the camera moves.
struct ScreenMap {
    using HudParts = ecs::View<const render::Position, const WidgetPixelSize, ecs::With<CoversMap>>;

    const Perception& perception;
    const Catalog& catalog;
    const SpriteAtlas& sprite_atlas;
    const render::Camera& camera;
    const CameraControl& camera_control;
    HudParts hud_parts;

    static ScreenMap gather(const Perception& perception, const Catalog& catalog, const SpriteAtlas& sprite_atlas,
                            const render::Camera& camera, const CameraControl& camera_control, HudParts hud_parts) {
        return {perception, catalog, sprite_atlas, camera, camera_control, hud_parts};
    }

    [[nodiscard]] render::Rect rect_of(CellRect cells) const;
    [[nodiscard]] render::Rect rect_of(Cell cell) const { return rect_of(CellRect::square(cell, 1)); }
    /// The rectangle includes the part of a tall sprite that is above the entity's cells.
    [[nodiscard]] render::Rect rect_of(const KnownEntity& entity) const;
    [[nodiscard]] std::vector<ScreenObstacle> hud_obstacles() const;

    /// Returns what a tooltip or a question should not cover. The hero and the cursor matter most, then the aim,
    /// the marked cells, the enemies, and last the HUD.
    [[nodiscard]] std::vector<ScreenObstacle> obstacles(const MapCursor& cursor = {}) const;
};

/// True if a rectangle is wholly on the screen, and touches no obstacle.
bool is_uncovered(const render::Rect& rect, render::Vec2 screen, std::span<const ScreenObstacle> obstacles);

} // namespace game::window

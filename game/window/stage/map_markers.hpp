#pragma once

#include "game/assist/aim_preview.hpp"
#include "game/window/stage/stage.hpp"

namespace game::window {

/// A resource with the map cell that the player is pointing at. The current scene sets the cursor.
struct MapCursor {
    std::optional<Cell> cell;
    /// The path, area and light to highlight for the cursor. The path is either a missile's flight or a walking
    /// route.
    assist::AimPreview preview{};

    bool operator==(const MapCursor&) const = default;
};

/// A tag for a marker on a cell that an enemy is about to attack, or where the player heard something.
struct DangerMarker {};
/// A tag for a marker that shows the map cursor or its aim preview.
struct CursorMarker {};

/// Marks the cells that enemies are about to attack, the known traps, unlit stairs, and the cells where the player
/// heard something. Darkness does not dim these markers.
void sync_danger_markers(const Perception& perception, const Catalog& catalog, const ThemeColors& colors,
                         const SpriteAtlas& sprite_atlas, ecs::View<ecs::With<DangerMarker>> old_markers,
                         ecs::Commands commands);

void sync_cursor_markers(const MapCursor& cursor, ecs::Local<MapCursor> shown, const ThemeColors& colors,
                         const SpriteAtlas& sprite_atlas, ecs::View<ecs::With<CursorMarker>> old_markers,
                         ecs::Commands commands);

} // namespace game::window

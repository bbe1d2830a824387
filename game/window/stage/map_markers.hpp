#pragma once

#include "game/assist/aim_preview.hpp"
#include "game/window/stage/stage.hpp"

namespace game::window {

/// The resource that says what the player is pointing at. Scenes set it.
struct MapCursor {
    std::optional<Cell> cell;
    /// Its path may be one on foot.
    assist::AimPreview forecast{};

    bool operator==(const MapCursor&) const = default;
};

struct DangerMarker {};
struct CursorMarker {};

/// Where a blow is about to fall, and where something was heard. They are never dimmed.
void sync_danger_markers(const Perception& perception, const ThemeColors& colors, const SpriteAtlas& sprite_atlas,
                         ecs::View<ecs::With<DangerMarker>> old_markers, ecs::Commands commands);

void sync_cursor_markers(const MapCursor& cursor, ecs::Local<MapCursor> shown, const ThemeColors& colors,
                         const SpriteAtlas& sprite_atlas, ecs::View<ecs::With<CursorMarker>> old_markers,
                         ecs::Commands commands);

} // namespace game::window

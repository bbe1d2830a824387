#pragma once

#include "game/window/stage/last_seen.hpp"
#include "game/window/ui/description_pages.hpp"
#include "game/window/ui/hud_parts.hpp"
#include "game/window/ui/menu_navigation.hpp"
#include "game/window/ui/screen_map.hpp"

namespace game::window {

/// The first page of a tooltip has at most eight lines.
inline constexpr PageSize tooltip_size{430, 8, 14};

/// A component for a part of the HUD that has a tooltip.
struct WidgetTooltip {
    messages::EntityDescription description;
};

/// A resource with the page of the tooltip that the player has turned to. It returns to 0 when the tooltip's
/// subject changes.
struct TooltipPage {
    int number = 0;
};

/// What the tooltip on the screen was built from.
struct ShownTooltip {
    std::optional<Cell> cell;
    ecs::Entity widget;
    int page = 0;
    render::Vec2 camera_goal;
    bool is_pointed_at = false;

    bool operator==(const ShownTooltip&) const = default;
};

/// Draws a tooltip for the map cell under the cursor, or else for the part of the HUD under the mouse.
void draw_tooltip(ecs::Reader<WidgetRebuildRequest> rebuilds, const MapCursor& cursor,
                  ecs::Local<ShownTooltip> shown, TooltipPage& page, ScreenMap screen_map,
                  const EnemySightings& enemies, const HudTip& tip, PointerHitTest hit_test,
                  ecs::View<const WidgetTooltip> widgets, WidgetBuilder ui);

} // namespace game::window

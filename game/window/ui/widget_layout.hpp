#pragma once

#include "game/window/ui/widget_components.hpp"

namespace game::window {

using WidgetLayoutView =
    ecs::View<const LayoutBox, WidgetPixelSize, render::Offset, ecs::Maybe<const WidgetText>,
              ecs::Maybe<render::Label>, ecs::Maybe<const WidgetImage>, ecs::Maybe<render::Sprite>>;

/// Sizes each new panel from its leaves up, and then places it from its root down. One that would not fit on the
/// screen is sized again a little smaller, so nothing is ever cut off, whatever the language or the mod. Widgets
/// are painted in the order of the tree, so a child covers its parent.
void lay_out_panels(ecs::View<const PanelAnchor, ecs::Changed<PanelAnchor>> panels, WidgetLayoutView widgets,
                    ecs::Tree tree, UiStyleContext styling, render::Fonts& fonts, ecs::Commands commands);

} // namespace game::window

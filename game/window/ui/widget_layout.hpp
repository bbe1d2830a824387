#pragma once

#include "game/window/ui/widget_components.hpp"

namespace game::window {

using WidgetLayoutView = ecs::View<const LayoutBox, WidgetPixelSize, render::Offset, ecs::Maybe<const WidgetText>,
                                   ecs::Maybe<render::Label>, ecs::Maybe<const WidgetImage>,
                                   ecs::Maybe<render::Sprite>, ecs::Maybe<const ScrollArea>>;

/// Lays out each new panel: measures the widgets from the leaves up, and then positions them from the root down. A
/// panel that does not fit on the screen is measured again at a smaller scale, so nothing is cut off in any
/// language or mod. In the touch layout, text wraps and parts scroll before the scale is reduced. Widgets are
/// painted in tree order, so a child covers its parent.
void lay_out_panels(ecs::View<const PanelRoot, ecs::Changed<PanelRoot>> panels, WidgetLayoutView widgets,
                    ecs::Tree tree, UiStyleContext styling, render::Fonts& fonts, ecs::Commands commands);

} // namespace game::window

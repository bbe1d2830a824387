#pragma once

#include "game/window/input/touch_gestures.hpp"
#include "game/window/ui/menu_navigation.hpp"

namespace game::window {

/// The menu's state when `scroll_areas` last ran.
struct LastScrolledFocus {
    int focus = -1;
    int tab = -1;

    bool operator==(const LastScrolledFocus&) const = default;
};

/// Scrolls each `ScrollArea` by the drags that began in it, and by the wheel. When the focus moves, the list
/// scrolls to show the focused button, and the details return to their top. A glide stops at the end of its area.
void scroll_areas(ecs::Reader<PointerDragged> drags, ecs::Reader<WheelScrolled> wheel, const MousePointer& pointer,
                  ecs::View<const ScrollArea, const render::Position> areas,
                  ecs::View<const WidgetPixelSize, render::Offset, ecs::Maybe<const MenuButton>> widgets,
                  ecs::Tree tree, ecs::Local<LastScrolledFocus> last, MenuFocusState& menu,
                  TouchGestures& gestures);

/// Clips the contents of each `ScrollArea` to the area, and sizes its bar. Runs after the positions are known.
void clip_scroll_areas(ecs::View<ecs::With<ScrollArea>> areas, ecs::View<const ScrollBar, render::Sprite> bars,
                       ecs::View<const WidgetPixelSize, const render::Position> widgets,
                       ecs::View<render::Clip> clips, ecs::Tree tree);

} // namespace game::window

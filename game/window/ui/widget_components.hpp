#pragma once

// Widgets are entities, and a panel is a tree of widgets in the ECS hierarchy. A panel is never edited: when its
// data changes, the panel is destroyed and built again.
//
//     widget_components    the components of widgets; layout sizes are in points
//     ui_style             font sizes, text styles and the UI scale
//     widget_builder       creates widgets
//     widget_layout        converts points to pixels, at the requested scale or the largest scale that fits
//     menu_navigation      moves the focus, and finds the widget under the mouse
//     scrolling            scrolls the parts of a panel that do not fit a small screen
//     touch_pointer        turns taps into clicks, and long presses into hovering
//     screen_map           says where the map's cells are on the screen; `free_space` finds room between them
//     threat_framing       shifts the camera toward threats, and marks at the edge those that stay hidden
//     description_pages    splits a description into pages
//     banners, list_dialog, hud, tooltip, error_notices, transitions    specific panels and overlays

#include "game/window/input/input_events.hpp"
#include "game/window/ui/free_space.hpp"
#include "game/window/ui/ui_style.hpp"
#include "render/layers.hpp"

namespace game::window {

/// A component that says how a widget is sized and how it arranges its children. Every widget has a `LayoutBox`.
struct LayoutBox {
    LayoutDirection flow = LayoutDirection::column;
    float gap = 0;
    render::Vec2 padding{};
    /// The minimum size of the widget. A widget grows beyond this size to fit its contents.
    render::Vec2 min_size{};
    /// The alignment of the children across the layout direction: 0 is the start, 0.5 the centre and 1 the end. If
    /// no alignment is set, the children are stretched.
    std::optional<float> align{};
    /// If true, the widget takes the space that its parent has left along the parent's layout direction.
    bool grows = false;
    /// If set, the widget is not placed in its parent's row or column. Instead it covers this rectangle of the
    /// parent, given in fractions of the parent's size.
    std::optional<render::Rect> overlay_rect{};
    /// If true, a row that is too wide for the touch layout goes on in more lines. Otherwise its widest children
    /// are narrowed.
    bool wraps = false;
    /// If true, the children are centred along the layout direction, unless one of them grows.
    bool centres = false;

    static constexpr ecs::About about{"layout_box", "How a widget is sized and arranges its children."};
    static void fields(auto& list) {
        list.state(&LayoutBox::flow, "flow", "The layout direction: 0 for a column, 1 for a row.");
        list.state(&LayoutBox::gap, "gap", "The space between children, in points.");
        list.state(&LayoutBox::align, "align",
                   "The children's alignment across the layout direction, from 0 to 1.");
    }
};

/// A component with a widget's final size in pixels, as computed by `lay_out_panels`.
struct WidgetPixelSize {
    render::Vec2 size;
    /// The scale at which the widget was laid out, in pixels per point.
    float scale = 1;
    /// The height that the widget can give up, because a part of it scrolls.
    float spare_height = 0;
};

/// A component for a widget that shows a part of its only child, which the player can drag up and down. The widget
/// is as high as its `min_size`, if that is set, or else as its child. It is made lower if the screen has no room.
struct ScrollArea {
    /// A menu has at most one area of each kind, and remembers how far each is scrolled.
    enum class ScrollAreaKind { list, details };

    ScrollAreaKind kind = ScrollAreaKind::list;
};

/// A component for the bar that shows which part of a `ScrollArea` is in view.
struct ScrollBar {
    ecs::Entity area;
};

/// A component with a widget's text and text style. The layout system turns the text into a `render::Label`.
struct WidgetText {
    std::string text;
    TextStyle style;
};

/// A component for a widget whose sprite is centred and scaled by a whole number, close to `zoom` times the UI
/// scale. Without this component, a widget's sprite is stretched to fill the widget.
struct WidgetImage {
    float zoom = 1;
    /// See `SpriteAtlas::pixel_size`.
    float pixel_size = 1;
};

/// The layers of the user interface, in painting order. Panels are cleared one whole layer at a time.
enum class UiLayer { transition, hud, edge_markers, dimmer, dialog, tooltip, notice, inspector };

inline render::Order render_order_of(UiLayer layer) {
    return {render::Layer::ui, static_cast<float>(layer)};
}

/// A component for the root widget of a panel. The point `pivot` of the panel, in fractions of its size, is placed
/// at `position` on the screen; the panel is then moved just enough to be fully visible. A panel with no `position`
/// fills the screen.
struct PanelRoot {
    static constexpr bool tracked = true;

    UiLayer layer;
    render::Vec2 pivot{};
    std::optional<render::Vec2> position{};
    /// The panel is moved away from its `position` if it would cover one of these.
    std::vector<ScreenObstacle> obstacles{};
};

/// A tag for a widget that stops clicks from reaching the map or the panels beneath it.
struct BlocksClicks {};

/// A tag for the tip's panel on a touch screen, where a tap dismisses the hint in it.
struct TappableTip {};

/// A tag for a part of the HUD that hides the map beneath it.
struct CoversMap {
    static constexpr bool tracked = true;
};

/// A component for a widget that stands for something on the map. Hovering explains the cell, and a click shows it.
struct PointsAtCell {
    Cell cell;
};

/// A component for a menu button or a list row that can have the focus.
struct MenuButton {
    int index = 0;
    /// If true, hovering does not focus the button: the first click focuses it, and a second click chooses it. A
    /// tap only ever focuses it, so the menu needs another button that chooses.
    bool needs_second_click = false;
};

/// A component for a button that opens one tab of a list.
struct TabButton {
    int index = 0;
};

/// A component for a button that does an action on a list row, such as Drop. The action applies to `row` if that is
/// set, and otherwise to the focused row.
struct RowActionButton {
    int index = 0;
    std::optional<int> row{};
};

/// A component for a button that, when clicked, acts like pressing the key for `action`.
struct ShortcutButton {
    InputAction action;
};

/// A tag for a border that is visible only while its parent widget has the focus.
struct FocusRing {};

/// A tag for the root widget of a dialog. A dialog slides up into place, and the screen behind it is dimmed.
struct DialogPanel {};

} // namespace game::window

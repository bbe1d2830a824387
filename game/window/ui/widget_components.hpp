#pragma once

// Widgets are entities, and a panel is a subtree of the hierarchy. One is never edited: when what it
// shows has changed it is destroyed and built again.
//
//     boxes       their components, all in points
//     widgets     builds them
//     layout      turns points into pixels, as large as is asked for and fits
//     menus       the focus, and what is under the pointer
//     listing, hud, tooltip, notices, curtains      particular panels

#include "game/window/input/input_events.hpp"
#include "game/window/ui/ui_style.hpp"
#include "render/layers.hpp"

namespace game::window {

enum class LayoutDirection { column, row };

/// Every widget has one.
struct LayoutBox {
    LayoutDirection flow = LayoutDirection::column;
    float gap = 0;
    render::Vec2 padding{};
    /// It is as large as what it holds, and at least this.
    render::Vec2 min_size{};
    /// Where children sit across the flow, from 0 to 1. With none they are stretched.
    std::optional<float> align{};
    /// It takes what room its parent has left along the flow.
    bool grows = false;
    /// It is outside the flow, and lies over this much of its parent, in parts of that one's size.
    std::optional<render::Rect> overlay_rect{};

    static constexpr ecs::About about{"box", "How a widget arranges its children."};
    static void fields(auto& list) {
        list.state(&LayoutBox::flow, "flow", "0 for a column, 1 for a row.");
        list.state(&LayoutBox::gap, "gap", "Between children.");
        list.state(&LayoutBox::align, "align", "Across the flow.");
    }
};

/// What `lay_out` made of the box, in pixels.
struct WidgetPixelSize {
    render::Vec2 size;
    /// Pixels to a point.
    float scale = 1;
};

/// Its label says this.
struct WidgetText {
    std::string text;
    TextStyle style;
};

/// Its sprite is in its middle, at the whole zoom that is nearest under this. Any other sprite covers its box.
struct WidgetImage {
    float zoom = 1;
};

/// What is on the screen is painted in this order, and panels are cleared a tier at a time.
enum class UiLayer { transition, hud, dimmer, dialog, tooltip, notice, inspector };

inline render::Order render_order_of(UiLayer layer) {
    return {render::Layer::ui, static_cast<float>(layer)};
}

/// The root of a panel. The point `pivot` of it, in parts of its size, is put at `at` on the screen; then it is
/// moved as little as keeps it all in view. With no `at` it is as large as the screen.
struct PanelAnchor {
    static constexpr bool tracked = true;

    UiLayer layer;
    render::Vec2 pivot{};
    std::optional<render::Vec2> position{};
};

/// A click on it is not a click on what lies beneath.
struct BlocksClicks {};

/// A line of a menu.
struct MenuButton {
    int index = 0;
    /// It takes the focus only when clicked, and is chosen by a second click.
    bool needs_second_click = false;
};

/// A button for one of the things that can be done with a line: that which has the focus, unless it names one.
struct RowActionButton {
    int index = 0;
    std::optional<int> row{};
};

/// A click on it is the same as a key.
struct ShortcutButton {
    InputAction action;
};

/// It is shown while its parent has the focus.
struct FocusRing {};

/// The root of a dialog. It rises into place, and a veil is drawn over what is behind it.
struct DialogPanel {};

} // namespace game::window

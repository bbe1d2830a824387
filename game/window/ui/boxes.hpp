#pragma once

// Widgets are entities, and a panel is a subtree of the hierarchy. One is never edited: when what it
// shows has changed it is destroyed and built again.
//
//     boxes       their components, all in points
//     widgets     builds them
//     layout      turns points into pixels, as large as is asked for and fits
//     menus       the focus, and what is under the pointer
//     listing, hud, tooltip, notices, curtains      particular panels

#include "game/window/input/events.hpp"
#include "game/window/ui/style.hpp"
#include "render/layers.hpp"

namespace game::window {

enum class Flow { column, row };

/// Every widget has one.
struct Box {
    Flow flow = Flow::column;
    float gap = 0;
    render::Vec2 padding{};
    /// It is as large as what it holds, and at least this.
    render::Vec2 least{};
    /// Where children sit across the flow, from 0 to 1. With none they are stretched.
    std::optional<float> align{};
    /// It takes what room its parent has left along the flow.
    bool grows = false;
    /// It is outside the flow, and lies over this much of its parent, in parts of that one's size.
    std::optional<render::Rect> over{};

    static constexpr ecs::About about{"box", "How a widget arranges its children."};
    static void fields(auto& list) {
        list.state(&Box::flow, "flow", "0 for a column, 1 for a row.");
        list.state(&Box::gap, "gap", "Between children.");
        list.state(&Box::align, "align", "Across the flow.");
    }
};

/// What `lay_out` made of the box, in pixels.
struct Extent {
    render::Vec2 size;
    /// Pixels to a point.
    float scale = 1;
};

/// Its label says this.
struct Lettering {
    std::string text;
    Style style;
};

/// Its sprite is in its middle, at the whole zoom that is nearest under this. Any other sprite covers its box.
struct Illustration {
    float zoom = 1;
};

/// What is on the screen is painted in this order, and panels are cleared a tier at a time.
enum class Tier { curtain, hud, veil, dialog, tooltip, notice, inspector };

inline render::Order order_of(Tier tier) {
    return {render::Layer::ui, static_cast<float>(tier)};
}

/// The root of a panel. The point `pivot` of it, in parts of its size, is put at `at` on the screen; then it is
/// moved as little as keeps it all in view. With no `at` it is as large as the screen.
struct Pinned {
    static constexpr bool tracked = true;

    Tier tier;
    render::Vec2 pivot{};
    std::optional<render::Vec2> at{};
};

/// A click on it is not a click on what lies beneath.
struct Solid {};

/// A line of a menu.
struct Button {
    int number = 0;
    /// It takes the focus only when clicked, and is chosen by a second click.
    bool deliberate = false;
};

/// A button for one of the things that can be done with a line: that which has the focus, unless it names one.
struct Verb {
    int number = 0;
    std::optional<int> line{};
};

/// A click on it is the same as a key.
struct Shortcut {
    Action action;
};

/// It is shown while its parent has the focus.
struct Ring {};

/// The root of a dialog. It rises into place, and a veil is drawn over what is behind it.
struct Dialog {};

} // namespace game::window

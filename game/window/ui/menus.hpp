#pragma once

#include "game/window/session.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// The resource that says which `Button` has the focus.
struct Menu {
    int focus = 0;
    /// How many there are, if not all are on the screen.
    int length = 0;
    /// A step past one end comes to the other.
    bool wraps = true;
};

/// The event for a button that was clicked, or confirmed while it had the focus.
struct Chosen {
    int number;
};

/// A system parameter that finds what is under the pointer. A dialog covers all beneath it.
struct Pointing {
    using Placed = ecs::View<const render::Position, const Extent, ecs::Maybe<const Pinned>>;

    Placed widgets;
    ecs::Tree tree;

    static Pointing gather(Placed widgets, ecs::Tree tree) { return {widgets, tree}; }

    /// The topmost solid panel there.
    [[nodiscard]] ecs::Entity panel_at(render::Vec2 point) const;
    [[nodiscard]] bool is_under(ecs::Entity widget, const Pointer& pointer) const;
};

/// Notes whether the pointer is over a panel, and turns a click on a shortcut into its key.
void point(ecs::Reader<Clicked> clicks, Pointing pointing, ecs::View<const Shortcut> shortcuts, Pointer& pointer,
           ecs::Writer<Pressed> keys);

/// Moves the focus by the arrows and the pointer, and sends what is chosen.
void navigate(ecs::Reader<Pressed> keys, ecs::Reader<PointerMoved> moves, ecs::Reader<Clicked> clicks,
              const Pointer& pointer, Pointing pointing, ecs::View<const Button> buttons, Menu& menu,
              ecs::Writer<Chosen> chosen, ecs::Writer<Redraw> redraw);

void highlight(
    ecs::View<render::Sprite, ecs::With<Filled>, ecs::Maybe<const Button>, ecs::Maybe<const Shortcut>> widgets,
    Pointing pointing, const Pointer& pointer, const Menu& menu, const Catalog& catalog);

} // namespace game::window

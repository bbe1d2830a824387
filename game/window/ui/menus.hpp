#pragma once

#include "game/window/session.hpp"
#include "game/window/ui/widgets.hpp"

namespace game::window {

/// The resource that says which `Button` has the focus.
struct Menu {
    int focus = 0;
    /// How many there are, if they are the lines of a list, which need not all be on the screen.
    int length = 0;
    /// A step past one end comes to the other.
    bool wraps = true;
    /// How many things can be done with a line, and which of them is meant. Left and right choose.
    int verbs = 0;
    int verb = 0;
};

/// The event for a button that was clicked, or confirmed while it had the focus.
struct Chosen {
    int number;
    int verb = 0;
};

/// A system parameter that finds what is under the pointer. A dialog covers all beneath it.
struct Pointing {
    using Placed = ecs::View<const render::Position, const Extent, ecs::Maybe<const Pinned>>;

    Placed widgets;
    ecs::View<ecs::With<Solid>> solids;
    ecs::Tree tree;
    const Pointer& pointer;

    static Pointing gather(Placed widgets, ecs::View<ecs::With<Solid>> solids, ecs::Tree tree,
                           const Pointer& pointer) {
        return {widgets, solids, tree, pointer};
    }

    [[nodiscard]] render::Rect rect_of(ecs::Entity widget) const;
    /// The topmost panel that is solid there.
    [[nodiscard]] ecs::Entity panel() const;
    /// Where the pointer is, if that is on the map and not on a panel.
    [[nodiscard]] std::optional<render::Vec2> on_map() const { return panel() ? std::nullopt : pointer.at; }
    [[nodiscard]] bool is_over(ecs::Entity widget) const;
    /// Where on the widget, in parts of its size.
    [[nodiscard]] render::Vec2 place_on(ecs::Entity widget) const;

private:
    [[nodiscard]] ecs::Entity root_of(ecs::Entity widget) const;
};

/// Turns a click on a shortcut into its key, and presses what was deferred.
void press_shortcuts(ecs::Reader<Clicked> clicks, Pointing pointing, ecs::View<const Shortcut> shortcuts,
                     Deferred& deferred, ecs::Writer<Pressed> keys);

/// Moves the focus by the arrows, the wheel and the pointer.
void navigate(ecs::Reader<Pressed> keys, ecs::Reader<Wheeled> wheel, ecs::Reader<PointerMoved> moves,
              Pointing pointing, ecs::View<const Button> buttons, const Keymap& keymap, Menu& menu,
              ecs::Writer<Redraw> redraw, ecs::Writer<Signal> signals);

/// Sends what is confirmed or clicked.
void choose(ecs::Reader<Pressed> keys, ecs::Reader<Clicked> clicks, Pointing pointing,
            ecs::View<const Button> buttons, ecs::View<const Verb> verbs, Menu& menu, ecs::Writer<Chosen> chosen,
            ecs::Writer<Redraw> redraw, ecs::Writer<Signal> signals);

void highlight(ecs::View<ecs::With<Ring>> rings,
               ecs::View<render::Sprite, ecs::Maybe<const Button>, ecs::Maybe<const Verb>> controls,
               Pointing pointing, const Menu& menu, const Hues& hues);

} // namespace game::window

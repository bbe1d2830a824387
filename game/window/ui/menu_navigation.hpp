#pragma once

#include "game/window/redraw_request.hpp"
#include "game/window/ui/widget_builder.hpp"

namespace game::window {

/// The resource that says which `Button` has the focus.
struct MenuState {
    int focus = 0;
    /// How many there are, if they are the lines of a list, which need not all be on the screen.
    int row_count = 0;
    /// A step past one end comes to the other.
    bool wraps = true;
    /// How many things can be done with a line, and which of them is meant. Left and right choose.
    int row_action_count = 0;
    int row_action = 0;
};

/// The event for a button that was clicked, or confirmed while it had the focus.
struct MenuChoice {
    int index;
    int row_action = 0;
};

/// A system parameter that finds what is under the pointer. A dialog covers all beneath it.
struct PointerHitTest {
    using WidgetBoundsView =
        ecs::View<const render::Position, const WidgetPixelSize, ecs::Maybe<const PanelAnchor>>;

    WidgetBoundsView widgets;
    ecs::View<ecs::With<BlocksClicks>> click_blockers;
    ecs::Tree tree;
    const MousePointer& pointer;

    static PointerHitTest gather(WidgetBoundsView widgets, ecs::View<ecs::With<BlocksClicks>> click_blockers,
                                 ecs::Tree tree, const MousePointer& pointer) {
        return {widgets, click_blockers, tree, pointer};
    }

    [[nodiscard]] render::Rect rect_of(ecs::Entity widget) const;
    /// The topmost panel that is solid there.
    [[nodiscard]] ecs::Entity panel_under_pointer() const;
    /// Where the pointer is, if that is on the map and not on a panel.
    [[nodiscard]] std::optional<render::Vec2> position_on_map() const {
        return panel_under_pointer() ? std::nullopt : pointer.position;
    }
    [[nodiscard]] bool is_over(ecs::Entity widget) const;
    /// Where on the widget, in parts of its size.
    [[nodiscard]] render::Vec2 relative_position_in(ecs::Entity widget) const;

private:
    [[nodiscard]] ecs::Entity root_of(ecs::Entity widget) const;
};

/// Turns a click on a shortcut into its key, and presses what was deferred.
void press_shortcuts(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                     ecs::View<const ShortcutButton> shortcuts, DeferredAction& deferred,
                     ecs::Writer<ActionPressed> keys);

/// Moves the focus by the arrows, the wheel and the pointer.
void navigate_menu(ecs::Reader<ActionPressed> keys, ecs::Reader<WheelScrolled> wheel,
                   ecs::Reader<PointerMoved> moves, PointerHitTest hit_test, ecs::View<const MenuButton> buttons,
                   const Keymap& keymap, MenuState& menu, ecs::Writer<RedrawRequest> redraw,
                   ecs::Writer<UiSound> ui_sounds);

/// Sends what is confirmed or clicked.
void send_menu_choice(ecs::Reader<ActionPressed> keys, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                      ecs::View<const MenuButton> buttons, ecs::View<const RowActionButton> action_buttons,
                      MenuState& menu, ecs::Writer<MenuChoice> choices, ecs::Writer<RedrawRequest> redraw,
                      ecs::Writer<UiSound> ui_sounds);

void highlight_controls(
    ecs::View<ecs::With<FocusRing>> rings,
    ecs::View<render::Sprite, ecs::Maybe<const MenuButton>, ecs::Maybe<const RowActionButton>> controls,
    PointerHitTest hit_test, const MenuState& menu, const ThemeColors& colors);

} // namespace game::window

#pragma once

#include "game/window/ui/widget_builder.hpp"
#include "game/window/widget_rebuild_request.hpp"

namespace game::window {

/// A resource that says which `MenuButton` has the focus, and how the focus can move.
struct MenuFocusState {
    int focus = 0;
    /// The number of rows if the menu is a list, including rows that are not on the screen. Zero for other menus.
    int row_count = 0;
    /// If true, moving the focus past one end of the menu wraps to the other end.
    bool wraps = true;
    /// The number of actions for the focused row (such as Use and Drop), and the index of the selected action. The
    /// left and right keys change the selection.
    int row_action_count = 0;
    int row_action = 0;
    /// The number of tabs above the list, and the index of the open one. If there are tabs, the left and right keys
    /// change the tab instead of the action.
    int tab_count = 0;
    int tab = 0;
    /// True if all the tabs have the same rows.
    bool keeps_focus_across_tabs = false;
    /// The page of the focused row's description. The key for `look` turns it.
    int description_page = 0;
    /// How far each kind of `ScrollArea` is scrolled, in pixels.
    std::array<float, 2> scrolled{};

    void open_tab(int index) {
        tab = index;
        focus = keeps_focus_across_tabs ? focus : 0;
    }
};

/// An event that is sent when a menu button is clicked, or is confirmed while it has the focus.
struct MenuChoice {
    int index;
    int row_action = 0;
};

/// A system parameter that finds the widget under the mouse pointer. A dialog blocks everything beneath it.
struct PointerHitTest {
    using WidgetBoundsView = ecs::View<const render::Position, const WidgetPixelSize, ecs::Maybe<const PanelRoot>,
                                       ecs::Maybe<const render::Clip>>;

    WidgetBoundsView widgets;
    ecs::View<ecs::With<BlocksClicks>> click_blockers;
    ecs::Tree tree;
    const MousePointer& pointer;

    static PointerHitTest gather(WidgetBoundsView widgets, ecs::View<ecs::With<BlocksClicks>> click_blockers,
                                 ecs::Tree tree, const MousePointer& pointer) {
        return {widgets, click_blockers, tree, pointer};
    }

    [[nodiscard]] render::Rect rect_of(ecs::Entity widget) const;
    /// Returns the topmost panel that blocks clicks at the mouse position, or a null entity if there is none.
    [[nodiscard]] ecs::Entity panel_under_pointer() const;
    /// Returns the mouse position on the screen if the mouse is over the map, and `nullopt` if it is over a panel.
    [[nodiscard]] std::optional<render::Vec2> position_on_map() const {
        return panel_under_pointer() ? std::nullopt : pointer.position;
    }
    [[nodiscard]] bool is_over(ecs::Entity widget) const;
    /// Returns the mouse position within a widget, from (0, 0) at the top left to (1, 1) at the bottom right.
    [[nodiscard]] render::Vec2 relative_position_in(ecs::Entity widget) const;

private:
    [[nodiscard]] ecs::Entity root_of(ecs::Entity widget) const;
};

/// Sends an `ActionPressed` event for a clicked `ShortcutButton`, and for the action in `DeferredInputAction`.
void press_shortcuts(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                     ecs::View<const ShortcutButton> shortcuts, DeferredInputAction& deferred,
                     ecs::Writer<ActionPressed> keys);

/// Moves the menu focus in response to direction keys, the mouse wheel and mouse movement.
void navigate_menu(ecs::Reader<ActionPressed> keys, ecs::Reader<WheelScrolled> wheel,
                   ecs::Reader<PointerMoved> moves, PointerHitTest hit_test, ecs::View<const MenuButton> buttons,
                   const Keymap& keymap, MenuFocusState& menu, ecs::Writer<WidgetRebuildRequest> rebuild,
                   ecs::Writer<UiSound> ui_sounds);

void open_clicked_tab(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test, ecs::View<const TabButton> tabs,
                      MenuFocusState& menu, ecs::Writer<WidgetRebuildRequest> rebuild);

/// Sends a `MenuChoice` event when the player clicks a menu button or presses the confirm key.
void send_menu_choice(ecs::Reader<ActionPressed> keys, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                      ecs::View<const MenuButton> buttons, ecs::View<const RowActionButton> action_buttons,
                      const Keymap& keymap, MenuFocusState& menu, ecs::Writer<MenuChoice> choices,
                      ecs::Writer<WidgetRebuildRequest> rebuild, ecs::Writer<UiSound> ui_sounds);

/// Highlights the buttons that have the focus or are under the mouse, and shows the focus ring of the focused ones.
void highlight_controls(ecs::View<ecs::With<FocusRing>> rings,
                        ecs::View<render::Sprite, ecs::Maybe<const MenuButton>, ecs::Maybe<const RowActionButton>,
                                  ecs::Maybe<const TabButton>>
                            controls,
                        PointerHitTest hit_test, const MenuFocusState& menu, const ThemeColors& colors);

} // namespace game::window

#include "game/window/ui/menu_navigation.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// Returns the index of the nearest button in the given direction from the focused button, if there is one.
std::optional<int> find_adjacent_button(const PointerHitTest& hit_test, const ecs::View<const MenuButton>& buttons,
                                        int focus, Cell direction) {
    render::Rect from;
    for (const auto [widget, button] : buttons) {
        from = button.index == focus ? hit_test.rect_of(widget) : from;
    }
    std::optional<std::pair<float, int>> nearest;
    for (const auto [widget, button] : buttons) {
        const render::Rect to = hit_test.rect_of(widget);
        const Vec2 before = from.corner - to.bottom_right();
        const Vec2 after = to.corner - from.bottom_right();
        const float forward_distance = direction.y > 0   ? after.y
                                       : direction.y < 0 ? before.y
                                       : direction.x > 0 ? after.x
                                                         : before.x;
        // Measure the gap between the two buttons at a right angle to the direction of movement. Add 1, so that a
        // button that only touches the focused button's row or column ranks below one that overlaps it.
        const float sideways_distance =
            std::max(0.0F, 1 + (direction.y != 0 ? std::max(before.x, after.x) : std::max(before.y, after.y)));
        if (const std::pair rank{forward_distance + 4 * sideways_distance, button.index};
            forward_distance >= 0 && (!nearest || rank < *nearest)) {
            nearest = rank;
        }
    }
    return nearest ? std::optional{nearest->second} : std::nullopt;
}

/// Moves the menu focus in a direction. In a long list, a key for diagonal movement (Page Down is one) moves by a
/// whole page. A diagonal from a gamepad does not, because a stick is often pushed diagonally by accident.
void move_focus(MenuFocusState& menu, Cell direction, InputDevice device, const PointerHitTest& hit_test,
                const ecs::View<const MenuButton>& buttons) {
    constexpr int page_length = 8;
    const int count = std::max(static_cast<int>(buttons.count()), menu.row_count);
    const bool jumps_page =
        device != InputDevice::pad && menu.row_count > page_length && direction.x != 0 && direction.y != 0;
    const int next = menu.focus + direction.y * (jumps_page ? page_length : 1);
    if (direction.y == 0 && menu.tab_count > 0) {
        menu.open_tab((menu.tab + direction.x + menu.tab_count) % menu.tab_count);
    } else if (direction.y == 0 && menu.row_action_count > 0) {
        menu.row_action = (menu.row_action + direction.x + menu.row_action_count) % menu.row_action_count;
    } else if (const auto adjacent = menu.row_count == 0
                                         ? find_adjacent_button(hit_test, buttons, menu.focus, direction)
                                         : std::nullopt) {
        menu.focus = *adjacent;
    } else if (direction.y != 0 && count > 0) {
        menu.focus = menu.wraps && !jumps_page ? (next + count) % count : std::clamp(next, 0, count - 1);
        menu.row_action = 0;
    }
}

} // namespace

render::Rect PointerHitTest::rect_of(ecs::Entity widget) const {
    return {widgets.get<const render::Position>(widget).at, widgets.get<const WidgetPixelSize>(widget).size};
}

ecs::Entity PointerHitTest::panel_under_pointer() const {
    ecs::Entity top;
    click_blockers.each([&](ecs::Entity widget) {
        const auto layer_of = [&](ecs::Entity root) { return widgets.get<const PanelRoot>(root).layer; };
        if (pointer.position && rect_of(widget).contains(*pointer.position) &&
            (!top || layer_of(root_of(widget)) >= layer_of(top))) {
            top = root_of(widget);
        }
    });
    return top;
}

bool PointerHitTest::is_over(ecs::Entity widget) const {
    const auto* clip = widgets.find<const render::Clip>(widget);
    return pointer.position && rect_of(widget).contains(*pointer.position) &&
           (clip == nullptr || clip->rect.contains(*pointer.position)) && root_of(widget) == panel_under_pointer();
}

Vec2 PointerHitTest::relative_position_in(ecs::Entity widget) const {
    const auto [corner, size] = rect_of(widget);
    return (pointer.position.value_or(corner) - corner) * Vec2{1 / size.x, 1 / size.y};
}

ecs::Entity PointerHitTest::root_of(ecs::Entity widget) const {
    while (tree.parent(widget)) {
        widget = tree.parent(widget);
    }
    return widget;
}

void press_shortcuts(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                     ecs::View<const ShortcutButton> shortcuts, DeferredInputAction& deferred,
                     ecs::Writer<ActionPressed> keys) {
    if (const std::optional<InputAction> action = std::exchange(deferred.action, std::nullopt)) {
        keys.send({*action});
    }
    if (!clicks.skip()) {
        return;
    }
    for (const auto [widget, shortcut] : shortcuts) {
        if (hit_test.is_over(widget)) {
            keys.send({shortcut.action});
        }
    }
}

void navigate_menu(ecs::Reader<ActionPressed> keys, ecs::Reader<WheelScrolled> wheel,
                   ecs::Reader<PointerMoved> moves, PointerHitTest hit_test, ecs::View<const MenuButton> buttons,
                   const Keymap& keymap, MenuFocusState& menu, ecs::Writer<WidgetRebuildRequest> rebuild,
                   ecs::Writer<UiSound> ui_sounds) {
    const MenuFocusState before = menu;
    for (const auto [action, is_repeat] : keys) {
        if (const std::optional<Cell> direction = direction_of(action)) {
            move_focus(menu, *direction, keymap.active_device, hit_test, buttons);
        }
        menu.description_page += action == InputAction::look ? 1 : 0;
    }
    for (const auto [notches] : wheel) {
        menu.focus = menu.row_count > 0 ? std::clamp(menu.focus - notches, 0, menu.row_count - 1) : menu.focus;
    }
    const bool moved = moves.skip();
    for (const auto [widget, button] : buttons) {
        menu.focus = moved && !button.needs_second_click && hit_test.is_over(widget) ? button.index : menu.focus;
    }
    menu.description_page = menu.focus == before.focus && menu.tab == before.tab ? menu.description_page : 0;
    if (menu.focus != before.focus || menu.row_action != before.row_action || menu.tab != before.tab ||
        menu.description_page != before.description_page) {
        rebuild.send({});
        ui_sounds.send(UiSound::focus);
    }
}

void open_clicked_tab(ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test, ecs::View<const TabButton> tabs,
                      MenuFocusState& menu, ecs::Writer<WidgetRebuildRequest> rebuild) {
    const bool clicked = clicks.skip();
    for (const auto [widget, tab] : tabs) {
        if (clicked && hit_test.is_over(widget)) {
            menu.open_tab(tab.index);
            rebuild.send({});
        }
    }
}

void send_menu_choice(ecs::Reader<ActionPressed> keys, ecs::Reader<LeftClicked> clicks, PointerHitTest hit_test,
                      ecs::View<const MenuButton> buttons, ecs::View<const RowActionButton> action_buttons,
                      const Keymap& keymap, MenuFocusState& menu, ecs::Writer<MenuChoice> choices,
                      ecs::Writer<WidgetRebuildRequest> rebuild, ecs::Writer<UiSound> ui_sounds) {
    std::optional<MenuChoice> choice;
    if (was_pressed(keys, InputAction::confirm) && (!buttons.empty() || menu.row_count > 0)) {
        choice = {menu.focus, menu.row_action};
    }
    if (clicks.skip()) {
        for (const auto [widget, button] : buttons) {
            if (hit_test.is_over(widget)) {
                choice = !button.needs_second_click ||
                                 (menu.focus == button.index && keymap.active_device != InputDevice::touch)
                             ? std::optional{MenuChoice{button.index}}
                             : std::nullopt;
                menu.focus = button.index;
                menu.row_action = menu.description_page = 0;
                rebuild.send({});
            }
        }
        for (const auto [widget, action_button] : action_buttons) {
            choice = hit_test.is_over(widget)
                         ? MenuChoice{action_button.row.value_or(menu.focus), action_button.index}
                         : choice;
        }
    }
    if (choice) {
        choices.send(*choice);
        ui_sounds.send(UiSound::choose);
    }
}

void highlight_controls(ecs::View<ecs::With<FocusRing>> rings,
                        ecs::View<render::Sprite, ecs::Maybe<const MenuButton>, ecs::Maybe<const RowActionButton>,
                                  ecs::Maybe<const TabButton>>
                            controls,
                        PointerHitTest hit_test, const MenuFocusState& menu, const ThemeColors& colors) {
    rings.each([&](ecs::Entity ring) {
        const ecs::Entity control = hit_test.tree.parent(ring);
        const auto* button = controls.find<const MenuButton>(control);
        const auto* action_button = controls.find<const RowActionButton>(control);
        const auto* tab = controls.find<const TabButton>(control);
        const bool focused = tab != nullptr      ? tab->index == menu.tab
                             : button != nullptr ? button->index == menu.focus
                                                 : action_button != nullptr && !action_button->row &&
                                                       action_button->index == menu.row_action;
        const float opacity = focused || hit_test.is_over(control)  ? 1
                              : button != nullptr || tab != nullptr ? 0
                                                                    : 0.35F;
        controls.get<render::Sprite>(control).tint = color_of(colors.highlight).with_opacity(opacity);
        controls.get<render::Sprite>(ring).tint = render::Color{}.with_opacity(focused ? 1 : 0);
    });
}

} // namespace game::window

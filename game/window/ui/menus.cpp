#include "game/window/ui/menus.hpp"

namespace game::window {

ecs::Entity Pointing::panel_at(render::Vec2 point) const {
    ecs::Entity top;
    for (const auto [widget, position, extent, pinned] : widgets) {
        if (pinned != nullptr && pinned->solid && render::Rect{position.at, extent.size}.contains(point) &&
            (!top || pinned->tier >= widgets.get<const Pinned>(top).tier)) {
            top = widget;
        }
    }
    return top;
}

bool Pointing::is_under(ecs::Entity widget, const Pointer& pointer) const {
    const render::Rect rect{widgets.get<const render::Position>(widget).at, widgets.get<const Extent>(widget).size};
    if (!pointer.at || !rect.contains(*pointer.at)) {
        return false;
    }
    while (tree.parent(widget)) {
        widget = tree.parent(widget);
    }
    return widget == panel_at(*pointer.at);
}

void point(ecs::Reader<Clicked> clicks, Pointing pointing, ecs::View<const Shortcut> shortcuts, Pointer& pointer,
           ecs::Writer<Pressed> keys) {
    pointer.over_widget = pointer.at && pointing.panel_at(*pointer.at);
    if (!clicks.skip()) {
        return;
    }
    for (const auto [widget, shortcut] : shortcuts) {
        if (pointing.is_under(widget, pointer)) {
            keys.send({shortcut.action});
        }
    }
}

void navigate(ecs::Reader<Pressed> keys, ecs::Reader<PointerMoved> moves, ecs::Reader<Clicked> clicks,
              const Pointer& pointer, Pointing pointing, ecs::View<const Button> buttons, Menu& menu,
              ecs::Writer<Chosen> chosen, ecs::Writer<Redraw> redraw) {
    const int count = std::max(static_cast<int>(buttons.count()), menu.length);
    const int before = menu.focus;
    for (const auto [action, held] : keys) {
        if (const std::optional<Cell> way = direction_of(action); way && count > 0) {
            // In a long list, a diagonal is a page.
            constexpr int page = 8;
            const bool leaps = menu.length > page && way->x != 0 && way->y != 0;
            const int next = menu.focus + (way->y != 0 ? way->y : way->x) * (leaps ? page : 1);
            menu.focus = menu.wraps && !leaps ? (next + count) % count : std::clamp(next, 0, count - 1);
        } else if (action == Action::confirm && !held && count > 0) {
            chosen.send({menu.focus});
        }
    }
    const bool moved = moves.skip();
    const bool clicked = clicks.skip();
    for (const auto [widget, button] : buttons) {
        if ((clicked || (moved && !button.deliberate)) && pointing.is_under(widget, pointer)) {
            if (clicked && (!button.deliberate || menu.focus == button.number)) {
                chosen.send({button.number});
            }
            menu.focus = button.number;
        }
    }
    if (menu.focus != before) {
        redraw.send({});
    }
}

void highlight(
    ecs::View<render::Sprite, ecs::With<Filled>, ecs::Maybe<const Button>, ecs::Maybe<const Shortcut>> widgets,
    Pointing pointing, const Pointer& pointer, const Menu& menu, const Catalog& catalog) {
    for (auto [widget, sprite, button, shortcut] : widgets) {
        if (button != nullptr || shortcut != nullptr) {
            const bool focused = button != nullptr && button->number == menu.focus;
            const bool hovered = pointing.is_under(widget, pointer);
            const float opacity = focused || (hovered && shortcut != nullptr) ? 1
                                  : hovered || shortcut != nullptr            ? 0.45F
                                                                              : 0;
            sprite.tint = color_of(catalog.theme().highlight).faded(opacity);
        }
    }
}

} // namespace game::window

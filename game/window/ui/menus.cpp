#include "game/window/ui/menus.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// The nearest button that lies this way from the one with the focus.
std::optional<int> neighbour(const Pointing& pointing, const ecs::View<const Button>& buttons, int focus,
                             Cell way) {
    render::Rect from;
    for (const auto [widget, button] : buttons) {
        from = button.number == focus ? pointing.rect_of(widget) : from;
    }
    std::optional<std::pair<float, int>> nearest;
    for (const auto [widget, button] : buttons) {
        const render::Rect to = pointing.rect_of(widget);
        const Vec2 before = from.corner - to.far_corner();
        const Vec2 after = to.corner - from.far_corner();
        const float ahead = way.y > 0 ? after.y : way.y < 0 ? before.y : way.x > 0 ? after.x : before.x;
        // Two that only touch at their sides are not in line.
        const float aside =
            std::max(0.0F, 1 + (way.y != 0 ? std::max(before.x, after.x) : std::max(before.y, after.y)));
        if (const std::pair rank{ahead + 4 * aside, button.number}; ahead >= 0 && (!nearest || rank < *nearest)) {
            nearest = rank;
        }
    }
    return nearest ? std::optional{nearest->second} : std::nullopt;
}

/// In a long list a diagonal is a page, but not from a stick, which slants by accident.
void step_focus(Menu& menu, Cell way, Device device, const Pointing& pointing,
                const ecs::View<const Button>& buttons) {
    constexpr int page = 8;
    const int count = std::max(static_cast<int>(buttons.count()), menu.length);
    const bool leaps = device != Device::pad && menu.length > page && way.x != 0 && way.y != 0;
    const int next = menu.focus + way.y * (leaps ? page : 1);
    if (way.y == 0 && menu.verbs > 0) {
        menu.verb = (menu.verb + way.x + menu.verbs) % menu.verbs;
    } else if (const auto beside =
                   menu.length == 0 ? neighbour(pointing, buttons, menu.focus, way) : std::nullopt) {
        menu.focus = *beside;
    } else if (way.y != 0 && count > 0) {
        menu.focus = menu.wraps && !leaps ? (next + count) % count : std::clamp(next, 0, count - 1);
        menu.verb = 0;
    }
}

} // namespace

render::Rect Pointing::rect_of(ecs::Entity widget) const {
    return {widgets.get<const render::Position>(widget).at, widgets.get<const Extent>(widget).size};
}

ecs::Entity Pointing::panel() const {
    ecs::Entity top;
    solids.each([&](ecs::Entity widget) {
        const auto tier_of = [&](ecs::Entity root) { return widgets.get<const Pinned>(root).tier; };
        if (pointer.at && rect_of(widget).contains(*pointer.at) &&
            (!top || tier_of(root_of(widget)) >= tier_of(top))) {
            top = root_of(widget);
        }
    });
    return top;
}

bool Pointing::is_over(ecs::Entity widget) const {
    return pointer.at && rect_of(widget).contains(*pointer.at) && root_of(widget) == panel();
}

Vec2 Pointing::place_on(ecs::Entity widget) const {
    const auto [corner, size] = rect_of(widget);
    return (pointer.at.value_or(corner) - corner) * Vec2{1 / size.x, 1 / size.y};
}

ecs::Entity Pointing::root_of(ecs::Entity widget) const {
    while (tree.parent(widget)) {
        widget = tree.parent(widget);
    }
    return widget;
}

void press_shortcuts(ecs::Reader<Clicked> clicks, Pointing pointing, ecs::View<const Shortcut> shortcuts,
                     Deferred& deferred, ecs::Writer<Pressed> keys) {
    if (const std::optional<Action> action = std::exchange(deferred.action, std::nullopt)) {
        keys.send({*action});
    }
    if (!clicks.skip()) {
        return;
    }
    for (const auto [widget, shortcut] : shortcuts) {
        if (pointing.is_over(widget)) {
            keys.send({shortcut.action});
        }
    }
}

void navigate(ecs::Reader<Pressed> keys, ecs::Reader<Wheeled> wheel, ecs::Reader<PointerMoved> moves,
              Pointing pointing, ecs::View<const Button> buttons, const Keymap& keymap, Menu& menu,
              ecs::Writer<Redraw> redraw, ecs::Writer<Signal> signals) {
    const Menu before = menu;
    for (const auto [action, held] : keys) {
        if (const std::optional<Cell> way = direction_of(action)) {
            step_focus(menu, *way, keymap.device, pointing, buttons);
        }
    }
    for (const auto [notches] : wheel) {
        menu.focus = menu.length > 0 ? std::clamp(menu.focus - notches, 0, menu.length - 1) : menu.focus;
    }
    const bool moved = moves.skip();
    for (const auto [widget, button] : buttons) {
        menu.focus = moved && !button.deliberate && pointing.is_over(widget) ? button.number : menu.focus;
    }
    if (menu.focus != before.focus || menu.verb != before.verb) {
        redraw.send({});
        signals.send(Signal::focus);
    }
}

void choose(ecs::Reader<Pressed> keys, ecs::Reader<Clicked> clicks, Pointing pointing,
            ecs::View<const Button> buttons, ecs::View<const Verb> verbs, Menu& menu, ecs::Writer<Chosen> chosen,
            ecs::Writer<Redraw> redraw, ecs::Writer<Signal> signals) {
    std::optional<Chosen> choice;
    if (was_pressed(keys, Action::confirm) && (!buttons.empty() || menu.length > 0)) {
        choice = {menu.focus, menu.verb};
    }
    if (clicks.skip()) {
        for (const auto [widget, button] : buttons) {
            if (pointing.is_over(widget)) {
                choice = !button.deliberate || menu.focus == button.number ? std::optional{Chosen{button.number}}
                                                                           : std::nullopt;
                menu.focus = button.number;
                menu.verb = 0;
                redraw.send({});
            }
        }
        for (const auto [widget, verb] : verbs) {
            choice = pointing.is_over(widget) ? Chosen{verb.line.value_or(menu.focus), verb.number} : choice;
        }
    }
    if (choice) {
        chosen.send(*choice);
        signals.send(Signal::choose);
    }
}

void highlight(ecs::View<ecs::With<Ring>> rings,
               ecs::View<render::Sprite, ecs::Maybe<const Button>, ecs::Maybe<const Verb>> controls,
               Pointing pointing, const Menu& menu, const Hues& hues) {
    rings.each([&](ecs::Entity ring) {
        const ecs::Entity control = pointing.tree.parent(ring);
        const auto* button = controls.find<const Button>(control);
        const auto* verb = controls.find<const Verb>(control);
        const bool focused = button != nullptr ? button->number == menu.focus
                                               : verb != nullptr && !verb->line && verb->number == menu.verb;
        const float opacity = focused || pointing.is_over(control) ? 1 : button != nullptr ? 0 : 0.35F;
        controls.get<render::Sprite>(control).tint = color_of(hues.highlight).faded(opacity);
        controls.get<render::Sprite>(ring).tint = render::Color{}.faded(focused ? 1 : 0);
    });
}

} // namespace game::window

#include "game/window/ui/scrolling.hpp"

namespace game::window {
namespace {

ecs::Entity contents_of(ecs::Entity area, const ecs::Tree& tree) {
    return *tree.children(area).begin();
}

/// Returns the nearest scroll position that shows the focused button, if that is among `contents`.
float scrolled_to_focus(float scrolled, float visible_height, int focus, ecs::Entity contents, const auto& widgets,
                        const ecs::Tree& tree) {
    for (const ecs::Entity widget : tree.descendants(contents)) {
        if (const auto* button = widgets.template find<const MenuButton>(widget);
            button != nullptr && button->index == focus) {
            float top = 0;
            for (ecs::Entity each = widget; each != contents; each = tree.parent(each)) {
                top += widgets.template get<render::Offset>(each).by.y;
            }
            const float bottom = top + widgets.template get<const WidgetPixelSize>(widget).size.y;
            return std::min(std::max(scrolled, bottom - visible_height), top);
        }
    }
    return scrolled;
}

} // namespace

void scroll_areas(ecs::Reader<PointerDragged> drags, ecs::Reader<WheelScrolled> wheel, const MousePointer& pointer,
                  ecs::View<const ScrollArea, const render::Position> areas,
                  ecs::View<const WidgetPixelSize, render::Offset, ecs::Maybe<const MenuButton>> widgets,
                  ecs::Tree tree, ecs::Local<LastScrolledFocus> last, MenuFocusState& menu,
                  TouchGestures& gestures) {
    const auto scroll_at = [&](render::Vec2 point, auto distance_for) {
        for (const auto [area, scroll_area, position] : areas) {
            if (const auto& pixels = widgets.get<const WidgetPixelSize>(area);
                render::Rect{position.at, pixels.size}.contains(point)) {
                menu.scrolled.at(static_cast<std::size_t>(scroll_area.kind)) -= distance_for(pixels);
            }
        }
    };
    for (const PointerDragged& drag : drags) {
        scroll_at(drag.start, [&](const WidgetPixelSize& /*area*/) { return drag.by.y; });
    }
    for (const WheelScrolled& turn : wheel) {
        scroll_at(pointer.position.value_or(render::Vec2{}), [&](const WidgetPixelSize& area) {
            return static_cast<float>(turn.notches) * min_touch_target * area.scale;
        });
    }
    const LastScrolledFocus now = areas.empty() ? LastScrolledFocus{} : LastScrolledFocus{menu.focus, menu.tab};
    const bool has_focus_moved = std::exchange(*last, now) != now;
    for (const auto [area, scroll_area, position] : areas) {
        const ecs::Entity contents = contents_of(area, tree);
        const float visible_height = widgets.get<const WidgetPixelSize>(area).size.y;
        float& scrolled = menu.scrolled.at(static_cast<std::size_t>(scroll_area.kind));
        if (has_focus_moved) {
            scrolled = scroll_area.kind == ScrollArea::ScrollAreaKind::details
                           ? 0
                           : scrolled_to_focus(scrolled, visible_height, menu.focus, contents, widgets, tree);
        }
        const float end = std::max(0.0F, widgets.get<const WidgetPixelSize>(contents).size.y - visible_height);
        if (scrolled < 0 || scrolled > end) {
            scrolled = std::clamp(scrolled, 0.0F, end);
            gestures.stop_glide();
        }
        widgets.get<render::Offset>(contents).by.y = -std::round(scrolled);
    }
}

void clip_scroll_areas(ecs::View<ecs::With<ScrollArea>> areas, ecs::View<const ScrollBar, render::Sprite> bars,
                       ecs::View<const WidgetPixelSize, const render::Position> widgets,
                       ecs::View<render::Clip> clips, ecs::Tree tree) {
    const auto rect_of = [&](ecs::Entity widget) {
        return render::Rect{widgets.get<const render::Position>(widget).at,
                            widgets.get<const WidgetPixelSize>(widget).size};
    };
    areas.each([&](ecs::Entity area) {
        for (const render::Rect rect = rect_of(area); const ecs::Entity widget : tree.descendants(area)) {
            clips.get<render::Clip>(widget).rect = rect;
        }
    });
    for (auto [entity, bar, sprite] : bars) {
        const render::Rect area = rect_of(bar.area);
        const render::Rect contents = rect_of(contents_of(bar.area, tree));
        const float shown = area.size.y / std::max(contents.size.y, 1.0F);
        const float width = shown < 1 ? std::round(2 * widgets.get<const WidgetPixelSize>(entity).scale) : 0;
        sprite.rect = {{area.size.x - width, (area.corner.y - contents.corner.y) * shown},
                       {width, area.size.y * shown}};
    }
}

} // namespace game::window

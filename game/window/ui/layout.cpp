#include "game/window/ui/layout.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// Turns (x, y) into (along the flow, across it), and back.
Vec2 by_flow(Vec2 vector, Flow flow) {
    return flow == Flow::row ? vector : Vec2{vector.y, vector.x};
}

Vec2 greater(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

struct Compositor {
    const Layable& widgets;
    const ecs::Tree& tree;
    render::Fonts& fonts;
    float scale;

    [[nodiscard]] const Box& box_of(ecs::Entity widget) const { return widgets.get<const Box>(widget); }
    [[nodiscard]] Vec2& size_of(ecs::Entity widget) const { return widgets.get<Extent>(widget).size; }
    [[nodiscard]] float whole_zoom(float zoom) const { return std::max(1.0F, std::floor(zoom * scale + 0.25F)); }

    /// What the children need, along the flow and across it.
    [[nodiscard]] Vec2 contents_of(ecs::Entity widget) const {
        const Box& box = box_of(widget);
        Vec2 contents;
        float gap = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            if (const Vec2 size = by_flow(size_of(child), box.flow); !box_of(child).over) {
                contents = {contents.x + std::exchange(gap, std::round(box.gap * scale)) + size.x,
                            std::max(contents.y, size.y)};
            }
        }
        return contents;
    }

    void measure(ecs::Entity widget) const {
        const Box& box = box_of(widget);
        Vec2 size = by_flow(contents_of(widget), box.flow) + (box.padding * scale).rounded() * 2;
        if (const auto* lettering = widgets.find<const Lettering>(widget)) {
            const Style& style = lettering->style;
            render::Typeset& text = widgets.get<render::Label>(widget).text;
            text = fonts.set(lettering->text, static_cast<int>(style.face),
                             static_cast<int>(std::lround(static_cast<float>(style.size) * scale)),
                             style.width * scale);
            size = text.size;
        }
        widgets.get<Extent>(widget) = {greater(size, (box.least * scale).rounded()), scale};
    }

    void arrange(ecs::Entity widget) const {
        const Box& box = box_of(widget);
        const Vec2 padding = (box.padding * scale).rounded();
        const Vec2 room = by_flow(size_of(widget) - padding * 2, box.flow);
        float growers = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            growers += box_of(child).grows ? 1.0F : 0.0F;
        }
        const float share = growers > 0 ? std::floor((room.x - contents_of(widget).x) / growers) : 0;
        float along = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            Vec2& offset = widgets.get<render::Offset>(child).by;
            if (const std::optional<render::Rect>& over = box_of(child).over) {
                offset = (size_of(widget) * over->corner).rounded();
                size_of(child) = (size_of(widget) * over->far_corner()).rounded() - offset;
                continue;
            }
            Vec2 size = by_flow(size_of(child), box.flow);
            size = {size.x + (box_of(child).grows ? share : 0), box.align ? size.y : room.y};
            size_of(child) = by_flow(size, box.flow);
            offset = (padding + by_flow({along, (room.y - size.y) * box.align.value_or(0)}, box.flow)).rounded();
            along += size.x + std::round(box.gap * scale);
        }
    }

    void fit_sprite(ecs::Entity widget) const {
        if (auto* sprite = widgets.find<render::Sprite>(widget)) {
            const auto* illustration = widgets.find<const Illustration>(widget);
            const Vec2 size =
                illustration != nullptr ? sprite->region.size() * whole_zoom(illustration->zoom) : size_of(widget);
            sprite->rect = {((size_of(widget) - size) * 0.5F).rounded(), size};
            sprite->frame_zoom = static_cast<std::uint8_t>(sprite->frame_zoom > 0 ? whole_zoom(2) : 0);
        }
    }
};

Vec2 corner_of(const Pinned& pinned, Vec2 size, Vec2 screen) {
    const Vec2 wanted = pinned.at.value_or(Vec2{}) - size * pinned.pivot;
    return greater({}, {std::min(wanted.x, screen.x - size.x), std::min(wanted.y, screen.y - size.y)}).rounded();
}

} // namespace

void lay_out(ecs::View<const Pinned, ecs::Changed<Pinned>> panels, Layable widgets, ecs::Tree tree, Styling styling,
             render::Fonts& fonts, ecs::Commands commands) {
    constexpr float smallest_scale = 0.2F;
    const Vec2 screen = styling.camera.screen;
    for (const auto [root, pinned] : panels) {
        std::vector<ecs::Entity> parents_first{root};
        for (const ecs::Entity widget : tree.descendants(root)) {
            parents_first.push_back(widget);
        }
        Compositor compositor{widgets, tree, fonts, styling.scale()};
        Vec2& size = compositor.size_of(root);
        for (bool fits = false; !fits;) {
            std::for_each(parents_first.rbegin(), parents_first.rend(),
                          [&](ecs::Entity widget) { compositor.measure(widget); });
            const float room = std::min(screen.x / std::max(size.x, 1.0F), screen.y / std::max(size.y, 1.0F));
            fits = room >= 1 || compositor.scale < smallest_scale;
            compositor.scale *= fits ? 1 : std::clamp(room, 0.5F, 0.98F);
        }
        size = pinned.at ? size : greater(size, screen);
        widgets.get<render::Offset>(root).by = corner_of(pinned, size, screen);
        for (const ecs::Entity widget : parents_first) {
            compositor.arrange(widget);
            compositor.fit_sprite(widget);
            // Within a tier, equal depths are painted in the order in which they were given.
            commands.add(widget, order_of(pinned.tier));
        }
    }
}

} // namespace game::window

#include "game/window/ui/widget_layout.hpp"

namespace game::window {
namespace {

using render::Vec2;

/// Converts a vector from (x, y) to (along the layout direction, across it). The same call also converts back.
Vec2 to_flow_axes(Vec2 vector, LayoutDirection flow) {
    return flow == LayoutDirection::row ? vector : Vec2{vector.y, vector.x};
}

Vec2 max_per_axis(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

/// Computes the sizes and positions of one panel's widgets at a given scale.
struct LayoutSolver {
    const WidgetLayoutView& widgets;
    const ecs::Tree& tree;
    render::Fonts& fonts;
    float scale;

    [[nodiscard]] const LayoutBox& box_of(ecs::Entity widget) const { return widgets.get<const LayoutBox>(widget); }
    [[nodiscard]] Vec2& size_of(ecs::Entity widget) const { return widgets.get<WidgetPixelSize>(widget).size; }
    [[nodiscard]] float integer_zoom(float zoom) const { return std::max(1.0F, std::floor(zoom * scale + 0.25F)); }

    /// A sprite with a large tile size is shrunk if it would not fit otherwise.
    [[nodiscard]] float image_zoom(const WidgetImage& image) const {
        const float zoom = integer_zoom(image.zoom) * image.pixel_size;
        return zoom > 1 ? std::floor(zoom) : zoom;
    }

    /// Returns the space that a widget's children need, as (along the layout direction, across it).
    [[nodiscard]] Vec2 content_size_of(ecs::Entity widget) const {
        const LayoutBox& box = box_of(widget);
        Vec2 contents;
        float gap = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            if (const Vec2 size = to_flow_axes(size_of(child), box.flow); !box_of(child).overlay_rect) {
                contents = {contents.x + std::exchange(gap, std::round(box.gap * scale)) + size.x,
                            std::max(contents.y, size.y)};
            }
        }
        return contents;
    }

    void measure(ecs::Entity widget) const {
        const LayoutBox& box = box_of(widget);
        Vec2 size = to_flow_axes(content_size_of(widget), box.flow) + (box.padding * scale).rounded() * 2;
        if (const auto* widget_text = widgets.find<const WidgetText>(widget)) {
            const TextStyle& style = widget_text->style;
            render::TextLayout& text = widgets.get<render::Label>(widget).text;
            text = fonts.set(widget_text->text, static_cast<int>(style.font),
                             static_cast<int>(std::lround(static_cast<float>(style.size) * scale)),
                             style.wrap_width * scale);
            size = text.size;
        }
        widgets.get<WidgetPixelSize>(widget) = {max_per_axis(size, (box.min_size * scale).rounded()), scale};
    }

    void arrange(ecs::Entity widget) const {
        const LayoutBox& box = box_of(widget);
        const Vec2 padding = (box.padding * scale).rounded();
        const Vec2 inner_size = to_flow_axes(size_of(widget) - padding * 2, box.flow);
        float growing_children = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            growing_children += box_of(child).grows ? 1.0F : 0.0F;
        }
        const float extra_per_child =
            growing_children > 0 ? std::floor((inner_size.x - content_size_of(widget).x) / growing_children) : 0;
        float along = 0;
        for (const ecs::Entity child : tree.children(widget)) {
            Vec2& offset = widgets.get<render::Offset>(child).by;
            if (const std::optional<render::Rect>& overlay_rect = box_of(child).overlay_rect) {
                offset = (size_of(widget) * overlay_rect->corner).rounded();
                size_of(child) = (size_of(widget) * overlay_rect->bottom_right()).rounded() - offset;
                continue;
            }
            Vec2 size = to_flow_axes(size_of(child), box.flow);
            size = {size.x + (box_of(child).grows ? extra_per_child : 0), box.align ? size.y : inner_size.y};
            size_of(child) = to_flow_axes(size, box.flow);
            offset = (padding + to_flow_axes({along, (inner_size.y - size.y) * box.align.value_or(0)}, box.flow))
                         .rounded();
            along += size.x + std::round(box.gap * scale);
        }
    }

    void fit_sprite(ecs::Entity widget) const {
        if (auto* sprite = widgets.find<render::Sprite>(widget)) {
            const auto* image = widgets.find<const WidgetImage>(widget);
            const Vec2 size = image != nullptr ? sprite->region.size() * image_zoom(*image) : size_of(widget);
            sprite->rect = {((size_of(widget) - size) * 0.5F).rounded(), size};
            sprite->nine_slice_scale =
                static_cast<std::uint8_t>(sprite->nine_slice_scale > 0 ? integer_zoom(2) : 0);
        }
    }
};

} // namespace

void lay_out_panels(ecs::View<const PanelRoot, ecs::Changed<PanelRoot>> panels, WidgetLayoutView widgets,
                    ecs::Tree tree, UiStyleContext styling, render::Fonts& fonts, ecs::Commands commands) {
    constexpr float min_scale = 0.2F;
    const Vec2 screen = styling.camera.screen;
    for (const auto [root, anchor] : panels) {
        std::vector<ecs::Entity> parents_first{root};
        for (const ecs::Entity widget : tree.descendants(root)) {
            parents_first.push_back(widget);
        }
        LayoutSolver solver{widgets, tree, fonts, styling.scale()};
        Vec2& size = solver.size_of(root);
        for (bool fits = false; !fits;) {
            std::for_each(parents_first.rbegin(), parents_first.rend(),
                          [&](ecs::Entity widget) { solver.measure(widget); });
            const float fit_ratio = std::min(screen.x / std::max(size.x, 1.0F), screen.y / std::max(size.y, 1.0F));
            fits = fit_ratio >= 1 || solver.scale < min_scale;
            solver.scale *= fits ? 1 : std::clamp(fit_ratio, 0.5F, 0.98F);
        }
        size = anchor.position ? size : max_per_axis(size, screen);
        widgets.get<render::Offset>(root).by = find_free_position(
            {anchor.position.value_or(Vec2{}) - size * anchor.pivot, size}, screen, anchor.obstacles);
        for (const ecs::Entity widget : parents_first) {
            solver.arrange(widget);
            solver.fit_sprite(widget);
            // All widgets of a UI layer have the same depth, so they are painted in the order in which they get
            // their `render::Order`: parents first.
            commands.add(widget, render_order_of(anchor.layer));
        }
    }
}

} // namespace game::window

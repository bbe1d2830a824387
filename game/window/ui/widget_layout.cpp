#include "game/window/ui/widget_layout.hpp"

#include <limits>

namespace game::window {
namespace {

using render::Vec2;

constexpr float unlimited = std::numeric_limits<float>::infinity();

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
    const UiStyleContext& styling;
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

    /// Children that are placed one after another. Only a row that wraps has more than one line.
    struct LayoutLine {
        std::vector<ecs::Entity> children;
        /// The space that the children need, as (along the layout direction, across it).
        Vec2 size;
    };

    [[nodiscard]] float gap_of(ecs::Entity widget) const { return std::round(box_of(widget).gap * scale); }
    [[nodiscard]] Vec2 padding_of(ecs::Entity widget) const { return (box_of(widget).padding * scale).rounded(); }
    [[nodiscard]] float& spare_height_of(ecs::Entity widget) const {
        return widgets.get<WidgetPixelSize>(widget).spare_height;
    }

    [[nodiscard]] std::vector<LayoutLine> lines_of(ecs::Entity widget, float inner_width) const {
        const LayoutBox& box = box_of(widget);
        std::vector<LayoutLine> lines;
        for (const ecs::Entity child : tree.children(widget)) {
            if (box_of(child).overlay_rect) {
                continue;
            }
            const Vec2 size = to_flow_axes(size_of(child), box.flow);
            if (lines.empty() || (box.wraps && lines.back().size.x + gap_of(widget) + size.x > inner_width)) {
                lines.push_back({{}, {-gap_of(widget), 0}});
            }
            LayoutLine& line = lines.back();
            line.children.push_back(child);
            line.size = {line.size.x + gap_of(widget) + size.x, std::max(line.size.y, size.y)};
        }
        return lines;
    }

    /// Makes a row fit. Its narrow children keep their widths, and the others share the rest equally.
    void narrow_children(ecs::Entity row, float inner_width) const {
        std::vector<ecs::Entity> children = lines_of(row, inner_width).front().children;
        std::ranges::stable_sort(children, {}, [&](ecs::Entity child) { return size_of(child).x; });
        float room = inner_width - gap_of(row) * static_cast<float>(children.size() - 1);
        for (auto left = static_cast<float>(children.size()); const ecs::Entity child : children) {
            if (const float share = std::floor(room / left--); size_of(child).x > share) {
                measure(child, share);
            }
            room -= size_of(child).x;
        }
    }

    /// Returns the size that a widget's children need, and sets the widget's spare height.
    [[nodiscard]] Vec2 measure_children(ecs::Entity widget, float inner_width) const {
        const LayoutBox& box = box_of(widget);
        for (const ecs::Entity child : tree.children(widget)) {
            measure(child, inner_width);
        }
        std::vector<LayoutLine> lines = lines_of(widget, inner_width);
        if (box.flow == LayoutDirection::row && lines.size() == 1 && lines.front().size.x > inner_width) {
            narrow_children(widget, inner_width);
            lines = lines_of(widget, inner_width);
        }
        Vec2 contents;
        float gap = 0;
        for (const LayoutLine& line : lines) {
            contents = {std::max(contents.x, line.size.x),
                        contents.y + std::exchange(gap, gap_of(widget)) + line.size.y};
        }
        contents = to_flow_axes(contents, box.flow);
        float least_height = contents.y;
        if (lines.size() == 1) {
            least_height = box.flow == LayoutDirection::row ? 0 : least_height;
            for (const ecs::Entity child : lines.front().children) {
                least_height = box.flow == LayoutDirection::row
                                   ? std::max(least_height, size_of(child).y - spare_height_of(child))
                                   : least_height - spare_height_of(child);
            }
        }
        spare_height_of(widget) = contents.y - least_height;
        return contents;
    }

    /// Sets the size of a widget and of its descendants. Text wraps and rows are narrowed to keep within
    /// `max_width`.
    void measure(ecs::Entity widget, float max_width) const {
        const LayoutBox& box = box_of(widget);
        const Vec2 padding = padding_of(widget);
        Vec2 size = measure_children(widget, max_width - 2 * padding.x) + padding * 2;
        if (const auto* widget_text = widgets.find<const WidgetText>(widget)) {
            const TextStyle& style = widget_text->style;
            const float wrap_width =
                std::min(style.wrap_width > 0 ? style.wrap_width * scale : unlimited, max_width);
            render::TextLayout& text = widgets.get<render::Label>(widget).text;
            text = fonts.set(widget_text->text, static_cast<int>(style.font), styling.to_pixels(style.size, scale),
                             wrap_width == unlimited ? 0 : std::max(wrap_width, 1.0F));
            size = text.size;
        }
        const Vec2 min_size = (box.min_size * scale).rounded();
        auto& pixels = widgets.get<WidgetPixelSize>(widget);
        if (widgets.find<const ScrollArea>(widget) != nullptr) {
            size.y = min_size.y > 0 ? min_size.y : size.y;
            pixels.spare_height = std::max(0.0F, size.y - std::round(min_touch_target * scale));
        }
        pixels.size = max_per_axis(size, {std::min(min_size.x, max_width), min_size.y});
        pixels.scale = scale;
    }

    /// Places the children of one line, in a space whose corner and size are (along the layout direction, across
    /// it). Space that is left over goes to the children that grow, and height that is lacking comes from those
    /// that scroll.
    void arrange_line(ecs::Entity widget, const LayoutLine& line, render::Rect space) const {
        const LayoutBox& box = box_of(widget);
        const bool is_row = box.flow == LayoutDirection::row;
        const bool scrolls = widgets.find<const ScrollArea>(widget) != nullptr;
        const float extra = std::max(0.0F, space.size.x - line.size.x);
        const float lacking = is_row || scrolls ? 0 : std::max(0.0F, line.size.x - space.size.x);
        const auto growing = static_cast<float>(
            std::ranges::count_if(line.children, [&](ecs::Entity child) { return box_of(child).grows; }));
        float along = space.corner.x + (box.centres && growing == 0 ? extra / 2 : 0);
        for (const ecs::Entity child : line.children) {
            Vec2 size = to_flow_axes(size_of(child), box.flow);
            size.x += box_of(child).grows ? std::floor(extra / growing) : 0;
            size.x -= lacking > 0
                          ? std::ceil(lacking * spare_height_of(child) / std::max(spare_height_of(widget), 1.0F))
                          : 0;
            size.y = box.align ? std::min(size.y, space.size.y) : space.size.y;
            size_of(child) = to_flow_axes(size, box.flow);
            const float across = space.corner.y + (space.size.y - size.y) * box.align.value_or(0);
            widgets.get<render::Offset>(child).by = to_flow_axes({along, across}, box.flow).rounded();
            along += size.x + gap_of(widget);
        }
    }

    void arrange(ecs::Entity widget) const {
        const LayoutDirection flow = box_of(widget).flow;
        render::Rect space{to_flow_axes(padding_of(widget), flow),
                           to_flow_axes(size_of(widget) - padding_of(widget) * 2, flow)};
        const std::vector<LayoutLine> lines = lines_of(widget, space.size.x);
        for (const LayoutLine& line : lines) {
            space.size.y = lines.size() > 1 ? line.size.y : space.size.y;
            arrange_line(widget, line, space);
            space.corner.y += space.size.y + gap_of(widget);
        }
        for (const ecs::Entity child : tree.children(widget)) {
            if (const std::optional<render::Rect>& overlay_rect = box_of(child).overlay_rect) {
                const Vec2 offset = (size_of(widget) * overlay_rect->corner).rounded();
                widgets.get<render::Offset>(child).by = offset;
                size_of(child) = (size_of(widget) * overlay_rect->bottom_right()).rounded() - offset;
            }
        }
    }

    [[nodiscard]] bool is_in_scroll_area(ecs::Entity widget) const {
        return widget &&
               (widgets.find<const ScrollArea>(widget) != nullptr || is_in_scroll_area(tree.parent(widget)));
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
        LayoutSolver solver{widgets, tree, styling, fonts, styling.scale()};
        Vec2& size = solver.size_of(root);
        for (bool fits = false; !fits;) {
            solver.measure(root, styling.has_touch_layout() ? screen.x : unlimited);
            size.y = std::clamp(screen.y, size.y - solver.spare_height_of(root), size.y);
            const float fit_ratio = std::min(screen.x / std::max(size.x, 1.0F), screen.y / std::max(size.y, 1.0F));
            fits = fit_ratio >= 1 || solver.scale < min_scale;
            solver.scale *= fits ? 1 : std::clamp(fit_ratio, 0.5F, 0.98F);
        }
        size = anchor.position ? size : max_per_axis(size, screen);
        widgets.get<render::Offset>(root).by = find_free_position(
            {anchor.position.value_or(Vec2{}) - size * anchor.pivot, size}, screen, anchor.obstacles);
        for (const ecs::Entity widget : parents_first) {
            solver.arrange(widget);
            if (solver.is_in_scroll_area(tree.parent(widget))) {
                commands.add(widget, render::Clip{});
            }
            solver.fit_sprite(widget);
            // All widgets of a UI layer have the same depth, so they are painted in the order in which they get
            // their `render::Order`: parents first.
            commands.add(widget, render_order_of(anchor.layer));
        }
    }
}

} // namespace game::window

#include "game/window/ui/widget_builder.hpp"

#include "game/content/unicode.hpp"
#include "game/window/stage/glyph_labels.hpp"

namespace game::window {
namespace {

using content::MessageTone;
using render::Vec2;

auto make_widget_components(LayoutBox layout) {
    return std::tuple{layout, WidgetPixelSize{}, render::Offset{}, render::Position{}};
}

} // namespace

void WidgetBuilder::clear_layer(UiLayer layer) const {
    for (const auto [root, panel_anchor] : panels) {
        if (panel_anchor.layer == layer) {
            commands.destroy(root);
        }
    }
}

ecs::Entity WidgetBuilder::create_panel(UiLayer layer, Vec2 anchor, LayoutBox layout) const {
    const Vec2 inset = Vec2{8, 8} * scale();
    return create_panel({layer, anchor, inset + (camera.screen - inset * 2) * anchor}, layout);
}

ecs::Entity WidgetBuilder::create_panel(PanelRoot panel_anchor, LayoutBox layout) const {
    return commands.create(make_widget_components(layout), std::move(panel_anchor));
}

ecs::Entity WidgetBuilder::create_dialog(const std::string& title) const {
    clear_layer(UiLayer::dialog);
    const ecs::Entity root = create_panel({UiLayer::dialog}, {.padding = {2, 2}, .align = 0.5F});
    commands.add(root, DialogPanel{}, BlocksClicks{});
    add_spacer(root);
    const ecs::Entity inside =
        add_framed_box(root, WidgetFrameStyle::dialog,
                       has_touch_layout() ? LayoutBox{.gap = 6, .padding = {12, 11}, .align = 0.5F}
                                          : LayoutBox{.gap = 10, .padding = {22, 17}, .align = 0.5F});
    add_spacer(root);
    if (!title.empty() && has_touch_layout()) {
        add_text(inside, title,
                 {.size = font_size::large + 2, .tone = MessageTone::notable, .font = FontRole::heading});
    } else if (!title.empty()) {
        const ecs::Entity header = add_box(inside, {.align = 0.5F});
        add_text(header, title,
                 {.size = font_size::title, .tone = MessageTone::notable, .font = FontRole::heading});
        add_image(header, sprite_atlas.find_sprite("icon_rule"), 2);
    }
    return inside;
}

ecs::Entity WidgetBuilder::add_box(ecs::Entity parent, LayoutBox layout) const {
    const ecs::Entity child = commands.create(make_widget_components(layout));
    commands.attach(child, parent);
    return child;
}

ecs::Entity WidgetBuilder::add_box(ecs::Entity parent, LayoutBox layout, render::Color fill_color) const {
    const ecs::Entity child = add_box(parent, layout);
    set_background(child, fill_color);
    return child;
}

ecs::Entity WidgetBuilder::add_scrolling_box(ecs::Entity parent, LayoutBox layout, float height,
                                             ScrollArea::ScrollAreaKind kind) const {
    if (!has_touch_layout()) {
        return add_box(parent, layout);
    }
    const ecs::Entity area = add_box(parent, {.padding = {4, 0}, .min_size = {0, screen_size().y * height}});
    commands.add(area, ScrollArea{kind});
    const ecs::Entity contents = add_box(area, layout);
    commands.add(add_box(area, {.overlay_rect = render::Rect{{}, {1, 1}}}, color_of(colors.faint)),
                 ScrollBar{area});
    return contents;
}

LayoutBox WidgetBuilder::sized_for_fingers(LayoutBox layout) const {
    if (has_touch_layout()) {
        layout.min_size = {std::max(layout.min_size.x, min_touch_target),
                           std::max(layout.min_size.y, min_touch_target)};
        layout.centres = layout.flow == LayoutDirection::column;
        layout.align = layout.align.value_or(0.5F);
    }
    return layout;
}

ecs::Entity WidgetBuilder::add_framed_box(ecs::Entity parent, WidgetFrameStyle frame, LayoutBox layout) const {
    const ecs::Entity child =
        add_box(parent, layout, color_of(frame == WidgetFrameStyle::slot ? colors.darkness : colors.panel));
    add_border(child, frame);
    return child;
}

ecs::Entity WidgetBuilder::add_text(ecs::Entity parent, std::string_view line, TextStyle style) const {
    const float opacity = settings.high_contrast ? 1 : style.opacity;
    const ecs::Entity child = add_box(parent, {});
    commands.add(child, WidgetText{std::string{line}, style},
                 render::Label{{},
                               color(style.tone).with_opacity(opacity),
                               render::Color{0, 0, 0}.with_opacity(style.has_shadow ? opacity : 0)});
    return child;
}

ecs::Entity WidgetBuilder::add_image(ecs::Entity parent, Ref<SpriteArt> art, float zoom, LayoutBox layout,
                                     float opacity) const {
    const Vec2 size = sprite_atlas.world_size(art);
    // If the image is too large for its box, reduce the zoom in whole steps, but not below 1.
    while (zoom > 1 && layout.min_size != Vec2{} &&
           (size.x * zoom > layout.min_size.x + 4 || size.y * zoom > layout.min_size.y + 4)) {
        --zoom;
    }
    layout.min_size = layout.min_size == Vec2{} ? size * zoom : layout.min_size;
    const ecs::Entity child = add_box(parent, layout);
    commands.add(child, WidgetImage{zoom, sprite_atlas.pixel_size(art)},
                 render::Sprite{sprite_atlas.frame(art), {}, render::Color{}.with_opacity(opacity)},
                 LoopingSprite{art});
    return child;
}

void WidgetBuilder::add_portrait(ecs::Entity parent, Ref<Prototype> kind, float zoom, Vec2 min_size,
                                 float opacity) const {
    const Prototype& prototype = localizer.catalog()[kind];
    if (prototype.sprite && !settings.glyphs) {
        add_image(parent, prototype.sprite, zoom, {.min_size = min_size}, opacity);
        return;
    }
    const ecs::Entity container = add_box(parent, {.min_size = min_size, .align = 0.5F});
    add_spacer(container);
    commands.add(add_text(container, content::encode_utf8(prototype.glyph),
                          {.size = static_cast<int>(11 * zoom), .font = FontRole::glyph}),
                 render::Label{{}, color_of(legible_color(prototype.color)).with_opacity(opacity)});
    add_spacer(container);
}

void WidgetBuilder::add_silhouette(ecs::Entity parent, Ref<SpriteArt> art, float zoom, Vec2 min_size) const {
    const ecs::Entity background = add_box(parent, {}, color_of(colors.border));
    commands.add(add_image(background, art, zoom, {.min_size = min_size}),
                 render::Sprite{sprite_atlas.frame(art), {}, render::Color{0, 0, 0}});
}

ecs::Entity WidgetBuilder::add_progress_bar(ecs::Entity parent, Vec2 size, float fraction, Rgb fill_color,
                                            std::string_view caption) const {
    const ecs::Entity track = add_box(parent,
                                      {.flow = LayoutDirection::row,
                                       .padding = {caption.empty() ? 0.0F : 8.0F, 0},
                                       .min_size = size,
                                       .align = 0.5F},
                                      color_of(caption.empty() ? colors.border : colors.darkness));
    const float clamped_fraction = std::clamp(fraction, 0.0F, 1.0F);
    add_box(track, {.overlay_rect = render::Rect{{}, {clamped_fraction, 1}}}, color_of(fill_color));
    if (!caption.empty()) {
        add_box(track, {.overlay_rect = render::Rect{{0, 0.72F}, {clamped_fraction, 0.28F}}},
                render::Color{0, 0, 0}.with_opacity(0.22F));
        add_border(track, WidgetFrameStyle::slot);
        add_text(track, caption, {.size = font_size::small, .has_shadow = true});
    }
    return track;
}

void WidgetBuilder::add_menu(ecs::Entity parent, const std::vector<std::string_view>& text_keys, float width,
                             LayoutDirection flow) const {
    const ecs::Entity list = add_box(parent, {.flow = flow, .gap = 5});
    int index = 0;
    for (const std::string_view key : text_keys) {
        add_text(
            add_control(list, MenuButton{index++}, {.padding = {14, 6}, .min_size = {width, 0}, .align = 0.5F}),
            localizer(key), {.size = font_size::large});
    }
}

void WidgetBuilder::add_explanation(ecs::Entity parent, const messages::EntityDescription& contents,
                                    float width) const {
    const ecs::Entity section = add_box(parent, {.gap = 3});
    add_text(
        section, contents.title,
        {.size = font_size::large, .tone = MessageTone::notable, .font = FontRole::heading, .wrap_width = width});
    for (const auto& lines : {contents.lines, contents.notes}) {
        for (const auto& [line, tone] : lines) {
            add_text(section, line, {.size = font_size::small, .tone = tone, .wrap_width = width});
        }
    }
}

void WidgetBuilder::set_background(ecs::Entity target, render::Color fill_color) const {
    commands.add(target, render::Sprite{sprite_atlas.white(), {}, fill_color});
}

ecs::Entity WidgetBuilder::add_border(ecs::Entity target, WidgetFrameStyle frame) const {
    const ecs::Entity border = add_box(target, {.overlay_rect = render::Rect{{}, {1, 1}}});
    commands.add(border, render::Sprite{.region = sprite_atlas.frame(
                                            sprite_atlas.find_sprite(content::text_key_for("frame", frame))),
                                        .rect = {},
                                        .nine_slice_scale = 1});
    return border;
}

} // namespace game::window

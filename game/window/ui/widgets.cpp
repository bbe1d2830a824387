#include "game/window/ui/widgets.hpp"

#include "game/content/unicode.hpp"
#include "game/window/stage/glyphs.hpp"

namespace game::window {
namespace {

using content::Tone;
using render::Vec2;

auto widget(Box layout) {
    return std::tuple{layout, Extent{}, render::Offset{}, render::Position{}};
}

} // namespace

void Widgets::clear(Tier tier) const {
    for (const auto [root, pinned] : panels) {
        if (pinned.tier == tier) {
            commands.destroy(root);
        }
    }
}

ecs::Entity Widgets::panel(Tier tier, Vec2 anchor, Box layout) const {
    const Vec2 inset = Vec2{8, 8} * scale();
    return panel({tier, anchor, inset + (camera.screen - inset * 2) * anchor}, layout);
}

ecs::Entity Widgets::panel(Pinned pinned, Box layout) const {
    return commands.create(widget(layout), pinned);
}

ecs::Entity Widgets::dialog(const std::string& title) const {
    clear(Tier::dialog);
    const ecs::Entity root = panel({Tier::dialog}, {.padding = {2, 2}, .align = 0.5F});
    commands.add(root, Dialog{}, Solid{});
    spring(root);
    const ecs::Entity inside = framed(root, Frame::dialog, {.gap = 10, .padding = {22, 17}, .align = 0.5F});
    spring(root);
    if (!title.empty()) {
        const ecs::Entity head = box(inside, {.align = 0.5F});
        text(head, title, {.size = type::title, .tone = Tone::notable, .face = Face::heading});
        picture(head, artwork.named("icon_rule"), 2);
    }
    return inside;
}

ecs::Entity Widgets::box(ecs::Entity parent, Box layout) const {
    const ecs::Entity child = commands.create(widget(layout));
    commands.attach(child, parent);
    return child;
}

ecs::Entity Widgets::box(ecs::Entity parent, Box layout, render::Color fill) const {
    const ecs::Entity child = box(parent, layout);
    this->fill(child, fill);
    return child;
}

ecs::Entity Widgets::framed(ecs::Entity parent, Frame frame, Box layout) const {
    const ecs::Entity child = box(parent, layout, color_of(frame == Frame::slot ? hues.darkness : hues.panel));
    edge(child, frame);
    return child;
}

ecs::Entity Widgets::text(ecs::Entity parent, std::string_view line, Style style) const {
    const float opacity = settings.high_contrast ? 1 : style.opacity;
    const ecs::Entity child = box(parent, {});
    commands.add(child, Lettering{std::string{line}, style},
                 render::Label{{},
                               color(style.tone).faded(opacity),
                               render::Color{0, 0, 0}.faded(style.shadowed ? opacity : 0)});
    return child;
}

ecs::Entity Widgets::picture(ecs::Entity parent, Ref<Art> art, float zoom, Box room, float opacity) const {
    const render::Region region = artwork.frame(art);
    // One that is too large for its room is drawn smaller, as long as that is still a whole zoom.
    while (zoom > 1 && room.least != Vec2{} &&
           (region.size().x * zoom > room.least.x + 4 || region.size().y * zoom > room.least.y + 4)) {
        --zoom;
    }
    room.least = room.least == Vec2{} ? region.size() * zoom : room.least;
    const ecs::Entity child = box(parent, room);
    commands.add(child, Illustration{zoom}, render::Sprite{region, {}, render::Color{}.faded(opacity)},
                 Animated{art});
    return child;
}

void Widgets::portrait(ecs::Entity parent, Ref<Prototype> kind, float zoom, Vec2 room, float opacity) const {
    const Prototype& thing = words.catalog()[kind];
    if (thing.sprite && !settings.glyphs) {
        picture(parent, thing.sprite, zoom, {.least = room}, opacity);
        return;
    }
    const ecs::Entity frame = box(parent, {.least = room, .align = 0.5F});
    spring(frame);
    commands.add(
        text(frame, content::encode(thing.glyph), {.size = static_cast<int>(11 * zoom), .face = Face::glyph}),
        render::Label{{}, color_of(legible(thing.color)).faded(opacity)});
    spring(frame);
}

ecs::Entity Widgets::bar(ecs::Entity parent, Vec2 size, float part, Rgb fill, std::string_view caption) const {
    const ecs::Entity trough = box(
        parent, {.flow = Flow::row, .padding = {caption.empty() ? 0.0F : 8.0F, 0}, .least = size, .align = 0.5F},
        color_of(caption.empty() ? hues.border : hues.darkness));
    const float level = std::clamp(part, 0.0F, 1.0F);
    box(trough, {.over = render::Rect{{}, {level, 1}}}, color_of(fill));
    if (!caption.empty()) {
        box(trough, {.over = render::Rect{{0, 0.72F}, {level, 0.28F}}}, render::Color{0, 0, 0}.faded(0.22F));
        edge(trough, Frame::slot);
        text(trough, caption, {.size = type::small, .shadowed = true});
    }
    return trough;
}

void Widgets::menu(ecs::Entity parent, const std::vector<std::string_view>& keys, float width, Flow flow) const {
    const ecs::Entity list = box(parent, {.flow = flow, .gap = 5});
    int number = 0;
    for (const std::string_view key : keys) {
        text(control(list, Button{number++}, {.padding = {14, 6}, .least = {width, 0}, .align = 0.5F}), words(key),
             {.size = type::large});
    }
}

void Widgets::explanation(ecs::Entity parent, const prose::Explanation& explained, float width) const {
    const ecs::Entity section = box(parent, {.gap = 3});
    text(section, explained.title,
         {.size = type::large, .tone = Tone::notable, .face = Face::heading, .width = width});
    for (const auto& [line, tone] : explained.lines) {
        text(section, line, {.size = type::small, .tone = tone, .width = width});
    }
}

void Widgets::fill(ecs::Entity widget, render::Color with) const {
    commands.add(widget, render::Sprite{artwork.white(), {}, with});
}

ecs::Entity Widgets::edge(ecs::Entity widget, Frame frame) const {
    const ecs::Entity rim = box(widget, {.over = render::Rect{{}, {1, 1}}});
    commands.add(rim, render::Sprite{.region = artwork.frame(artwork.named(content::key_for("frame", frame))),
                                     .rect = {},
                                     .frame_zoom = 1});
    return rim;
}

} // namespace game::window

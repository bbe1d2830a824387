#include "game/window/ui/widgets.hpp"

#include "game/content/unicode.hpp"
#include "game/window/stage/stage.hpp"

namespace game::window {
namespace {

using content::Tone;
using render::Vec2;

constexpr float margin = 10;

auto widget(Box layout, float scale) {
    layout.gap = std::round(layout.gap * scale);
    layout.padding = (layout.padding * scale).rounded();
    layout.least = (layout.least * scale).rounded();
    return std::tuple{layout, Extent{}, render::Offset{}, render::Position{}};
}

} // namespace

std::string shortened(std::string_view text, std::size_t most) {
    const std::u32string characters = content::decode(text);
    std::string kept;
    for (const char32_t character : characters.size() > most ? characters.substr(0, most - 1) + U'…' : characters) {
        kept += content::encode(character);
    }
    return kept;
}

std::vector<content::Line> lines_of(const content::Problem& problem) {
    content::Problem brief = problem;
    brief.path = std::filesystem::path{problem.path}.filename().string();
    std::vector<content::Line> lines{
        {shortened(brief.headline(), 170), problem.is_error ? Tone::bad : Tone::notable}};
    if (const std::size_t start = problem.excerpt.find_first_not_of(' '); start != std::string::npos) {
        lines.push_back({shortened(problem.excerpt.substr(start), 80), Tone::faint});
    }
    return lines;
}

float Widgets::scale() const {
    return std::max(1.0F, std::floor(std::min(camera.screen.y / 360, camera.screen.x / 480)) / 2);
}

render::Color Widgets::color(Tone tone) const {
    const std::array colors{theme().ink, theme().faint, theme().good, theme().bad, theme().accent};
    return color_of(colors.at(static_cast<std::size_t>(tone)));
}

void Widgets::clear(Tier tier) const {
    for (const auto [root, pinned] : panels) {
        if (pinned.tier == tier) {
            commands.destroy(root);
        }
    }
}

ecs::Entity Widgets::panel(Tier tier, Vec2 anchor, Box layout, bool solid) const {
    const Vec2 inset = Vec2{margin, margin} * scale();
    const Vec2 room = camera.screen - inset * 2;
    return panel({tier, anchor, inset + Vec2{room.x * anchor.x, room.y * anchor.y}, solid}, layout);
}

ecs::Entity Widgets::panel(Pinned pinned, Box layout) const {
    return commands.create(widget(layout, scale()), pinned);
}

ecs::Entity Widgets::dialog(const std::string& title) const {
    clear(Tier::dialog);
    const ecs::Entity veil = panel({Tier::dialog, {}, {}}, {.least = screen(), .align = 0.5F});
    fill(veil, color_of(theme().darkness).faded(0.6F));
    box(veil, {.grows = true});
    const ecs::Entity inside = framed(veil, {.gap = 12, .padding = {24, 18}, .align = 0.5F});
    box(veil, {.grows = true});
    if (!title.empty()) {
        text(inside, title, {.size = 24, .tone = Tone::notable, .face = Face::heading});
    }
    return inside;
}

void Widgets::hint(const std::string& line) const {
    clear(Tier::hint);
    if (!line.empty()) {
        const ecs::Entity strip = panel(Tier::hint, {0.54F, 0}, {.padding = {14, 6}}, false);
        fill(strip, color_of(theme().panel).faded(0.85F));
        text(strip, line, {.size = 14, .width = screen().x - 540});
    }
}

ecs::Entity Widgets::box(ecs::Entity parent, Box layout) const {
    const ecs::Entity child = commands.create(widget(layout, scale()));
    commands.attach(child, parent);
    return child;
}

ecs::Entity Widgets::box(ecs::Entity parent, Box layout, render::Color fill) const {
    const ecs::Entity child = box(parent, layout);
    this->fill(child, fill);
    return child;
}

ecs::Entity Widgets::framed(ecs::Entity parent, Box layout) const {
    const ecs::Entity outline = box(parent, {.padding = {2, 2}}, color_of(theme().darkness));
    return box(box(outline, {.padding = {2, 2}}, color_of(theme().border)), layout, color_of(theme().panel));
}

ecs::Entity Widgets::text(ecs::Entity parent, std::string_view line, Style style) const {
    const auto size = static_cast<int>(std::lround(static_cast<float>(style.size) * scale()));
    render::Typeset set = fonts.set(line, static_cast<int>(style.face), size, style.width * scale());
    const ecs::Entity child = box(parent, {.least = set.size * (1 / scale())});
    commands.add(child, render::Label{std::move(set), color(style.tone).faded(style.opacity),
                                      render::Color{0, 0, 0}.faded(style.opacity)});
    return child;
}

ecs::Entity Widgets::picture(ecs::Entity parent, Ref<Art> art, int zoom, Vec2 room) const {
    const render::Region region = gallery.frame(art);
    const Vec2 size = region.size() * std::floor(static_cast<float>(zoom) * scale());
    const Vec2 whole = room == Vec2{} ? size : room * scale();
    const ecs::Entity child = box(parent, {.least = whole * (1 / scale())});
    commands.add(child, render::Sprite{region, {((whole - size) * 0.5F).rounded(), size}}, Animated{art});
    return child;
}

void Widgets::portrait(ecs::Entity parent, Ref<Prototype> kind, int zoom, Vec2 room) const {
    const Prototype& thing = words.catalog()[kind];
    if (thing.sprite) {
        picture(parent, thing.sprite, zoom, room);
        return;
    }
    const ecs::Entity frame = box(parent, {.least = room, .align = 0.5F});
    box(frame, {.grows = true});
    render::Typeset glyph = fonts.set(content::encode(thing.glyph), static_cast<int>(Face::heading),
                                      static_cast<int>(static_cast<float>(12 * zoom) * scale()));
    const ecs::Entity label = box(frame, {.least = glyph.size * (1 / scale())});
    commands.add(label, render::Label{std::move(glyph), color_of(thing.color), {0, 0, 0}});
    box(frame, {.grows = true});
}

ecs::Entity Widgets::bar(ecs::Entity parent, Vec2 size, float part, Rgb fill, std::string_view caption) const {
    const ecs::Entity trough =
        box(parent, {.flow = Flow::row, .least = size, .align = 0.5F}, color_of(theme().highlight));
    // The level has no size of its own, so that the caption lies over it.
    const Vec2 level = (Vec2{size.x * std::clamp(part, 0.0F, 1.0F), size.y} * scale()).rounded();
    commands.add(box(trough, {}),
                 render::Sprite{gallery.white(), {{0, -std::round(level.y / 2)}, level}, color_of(fill)});
    if (!caption.empty()) {
        text(box(trough, {.padding = {6, 0}}), caption, {.size = 13});
    }
    return trough;
}

ecs::Entity Widgets::button(ecs::Entity parent, Button button, Box layout) const {
    const ecs::Entity child = box(parent, layout, {0, 0, 0, 0});
    commands.add(child, button);
    return child;
}

ecs::Entity Widgets::shortcut(ecs::Entity parent, Action action, Box layout) const {
    const ecs::Entity child = box(parent, layout, {0, 0, 0, 0});
    commands.add(child, Shortcut{action});
    return child;
}

void Widgets::key_button(ecs::Entity parent, Action action, std::string_view verb) const {
    const ecs::Entity button = shortcut(parent, action, {.padding = {8, 5}, .align = 0.5F, .grows = true});
    text(button, verb);
    text(button, keymap.key_for(action), {.size = 12, .tone = Tone::notable});
}

void Widgets::menu(ecs::Entity parent, std::initializer_list<std::string_view> keys, float width, Flow flow) const {
    const ecs::Entity list = box(parent, {.flow = flow, .gap = 4});
    int number = 0;
    for (const std::string_view key : keys) {
        text(button(list, {number++}, {.padding = {16, 7}, .least = {width, 0}, .align = 0.5F}), words(key),
             {.size = 18});
    }
}

void Widgets::explanation(ecs::Entity parent, const content::Explanation& explained, float width) const {
    const ecs::Entity section = box(parent, {.gap = 3});
    text(section, explained.title, {.size = 16, .tone = Tone::notable, .face = Face::heading, .width = width});
    for (const auto& [line, tone] : explained.lines) {
        text(section, line, {.size = 14, .tone = tone, .width = width});
    }
}

void Widgets::fill(ecs::Entity widget, render::Color with) const {
    commands.add(widget, render::Sprite{gallery.white(), {}, with}, Filled{});
}

} // namespace game::window

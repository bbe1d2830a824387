#pragma once

#include "game/prose/explain.hpp"
#include "game/window/input/keymap.hpp"
#include "game/window/ui/boxes.hpp"

namespace game::window {

/// Each is the sprite `frame_` and its name.
enum class Frame { dialog, panel, button, slot, focus };
constexpr auto names(Frame /*tag*/) {
    return std::array{"dialog", "panel", "button", "slot", "focus"};
}

/// A system parameter for building widgets.
struct Widgets : Styling {
    ecs::Commands commands;
    const Artwork& artwork;
    const Keymap& keymap;
    ecs::View<const Pinned> panels;

    static Widgets gather(Styling styling, ecs::Commands commands, const Artwork& artwork, const Keymap& keymap,
                          ecs::View<const Pinned> panels) {
        return {styling, commands, artwork, keymap, panels};
    }

    void clear(Tier tier) const;
    /// A panel at the edge, corner or middle of the screen that `anchor` names, in parts of its size.
    [[nodiscard]] ecs::Entity panel(Tier tier, render::Vec2 anchor, Box layout) const;
    [[nodiscard]] ecs::Entity panel(Pinned pinned, Box layout) const;
    /// A framed panel in the middle of the screen, in place of the last. Returns its inside.
    [[nodiscard]] ecs::Entity dialog(const std::string& title) const;

    // Each of these adds a child, and returns it or its inside.

    ecs::Entity box(ecs::Entity parent, Box layout) const;
    ecs::Entity box(ecs::Entity parent, Box layout, render::Color fill) const;
    /// It takes up the room that is left.
    void spring(ecs::Entity parent) const { box(parent, {.grows = true}); }
    ecs::Entity framed(ecs::Entity parent, Frame frame, Box layout) const;
    ecs::Entity text(ecs::Entity parent, std::string_view line, Style style = {}) const;
    /// At a whole multiple of its size, in the middle of `room`.
    ecs::Entity picture(ecs::Entity parent, Ref<Art> art, float zoom, Box room = {}, float opacity = 1) const;
    /// An entity's picture, or its glyph if it has none.
    void portrait(ecs::Entity parent, Ref<Prototype> kind, float zoom, render::Vec2 room = {},
                  float opacity = 1) const;
    ecs::Entity bar(ecs::Entity parent, render::Vec2 size, float part, Rgb fill,
                    std::string_view caption = {}) const;
    /// `role` is a `Button`, a `Verb` or a `Shortcut`. A button is bare until it has the focus.
    ecs::Entity control(ecs::Entity parent, auto role, Box layout,
                        std::optional<Frame> frame = Frame::button) const {
        const ecs::Entity child = box(parent, layout, {0, 0, 0, 0});
        commands.add(child, role);
        if (frame) {
            edge(child, *frame);
        }
        commands.add(edge(child, Frame::focus), Ring{});
        return child;
    }
    /// A line of a list.
    ecs::Entity row(ecs::Entity parent, Button button, Box layout) const {
        return control(parent, button, layout, std::nullopt);
    }
    /// A control that says what it does, and under that the key for it, if there is one.
    void key_button(ecs::Entity parent, auto role, std::string_view verb, const std::string& key) const {
        const ecs::Entity button = control(parent, role, {.padding = {9, 5}, .align = 0.5F, .grows = true});
        text(button, verb, {.size = type::small});
        text(button, key, {.size = type::tiny, .tone = content::Tone::notable});
    }
    void key_button(ecs::Entity parent, Action action, std::string_view verb) const {
        key_button(parent, Shortcut{action}, verb, keymap.key_for(action));
    }
    /// A button for each text, numbered from 0.
    void menu(ecs::Entity parent, const std::vector<std::string_view>& keys, float width = 280,
              Flow flow = Flow::column) const;
    void explanation(ecs::Entity parent, const prose::Explanation& explained, float width) const;

    void fill(ecs::Entity widget, render::Color with) const;
    /// Lays a frame over it, and returns that.
    ecs::Entity edge(ecs::Entity widget, Frame frame) const;
};

} // namespace game::window
